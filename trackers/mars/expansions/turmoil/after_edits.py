"""Validating the committee after an edit by hand, and updating its derived values."""

from trackers.core.model.shapes import Contradiction, Json
from trackers.core.model.state import value_at, with_value
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.core.rules.seats import require_seat
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.turmoil.committee import (
    committee,
    in_reserve,
    largest_party,
    leader_of,
    outdated_counts,
)
from trackers.mars.expansions.turmoil.shapes import CLOCKWISE, GlobalEvents, Party, turmoil_in
from trackers.mars.expansions.turmoil.solar_phase import find_event
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import NEUTRAL


def clear_opening(state: MarsState, position: Json) -> MarsState:
    """A party's given `delegates` replace the neutral one that an opening event seated."""
    for id in CLOCKWISE:
        given: object = position
        for part in ("turmoil", "parties", id, "delegates"):
            given = given.get(part) if isinstance(given, dict) else None
        if given is not None:
            state = with_value(state, f"turmoil.parties.{id}", Party())
    return state


def check_ids(view: View) -> None:
    state, turmoil = view.state, committee(view.state)
    owners = [("chairman", turmoil.chairman), *(("policy_used", s) for s in turmoil.policy_used)]
    for group in ("lobby", "reserve", "influence"):
        owners += ((f"{group}.{owner}", owner) for owner in getattr(turmoil, group))
    for id in CLOCKWISE:
        party = turmoil.parties[id]
        owners += ((f"parties.{id}.delegates.{owner}", owner) for owner in party.delegates)
        owners.append((f"parties.{id}.leader", party.leader or NEUTRAL))
    for key, owner in owners:
        if owner != NEUTRAL:
            require_seat(state, owner, f"turmoil.{key}")
    _check_events(turmoil.events)


def check_totals(state: MarsState) -> None:
    turmoil = committee(state)
    for owner in (*state.players, NEUTRAL):
        if (remaining := in_reserve(turmoil, owner)) < 0:
            name = state.players[owner].name if owner in state.players else owner
            raise Contradiction(
                "turmoil.parties", "too_many_delegates", player=name, over=-remaining
            )
    for place in ("current", "coming", "distant"):
        if turmoil.events.on_the_board.count(getattr(turmoil.events, place)) > 1:
            raise Contradiction(f"turmoil.events.{place}", "repeated")


def _check_events(events: GlobalEvents) -> None:
    for event in events.discarded:
        find_event(event, "turmoil.events.discarded")
    for place in ("current", "coming", "distant"):
        if event := getattr(events, place):
            find_event(event, f"turmoil.events.{place}")


def reconcile(play: MarsPlay, before: MarsState) -> None:
    """Recompute leaders, dominance, reserves and influence. An edit may only break a tie."""
    seats = play.state.seats_from(play.state.active_player or play.state.first_player)

    def set_derived(key: str, value: object, code: str) -> None:
        previous = value_at(before, key) if turmoil_in(before) else None
        if value_at(play.state, key) not in (value, previous, None):
            raise Contradiction(key, code)
        play.set(key, value, ADJUSTMENT)

    turmoil = committee(play.state)
    for id in CLOCKWISE:
        leader = leader_of(turmoil.parties[id], seats)
        set_derived(f"turmoil.parties.{id}.leader", leader, "leader_outnumbered")
    dominant = largest_party(turmoil, turmoil.dominant_party)
    set_derived("turmoil.dominant_party", dominant, "party_outnumbered")
    for key, value in outdated_counts(play):
        set_derived(key, value, "follows_the_delegates")
