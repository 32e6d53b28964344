"""Setting the committee up, correcting it by hand, and scoring it."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.game import require_seat
from trackers.core.model.score import Points
from trackers.core.model.shapes import Malformed
from trackers.core.model.state import value_at
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions import colonies, venus
from trackers.mars.expansions.turmoil.committee import (
    committee,
    in_reserve,
    largest,
    leader_of,
    tallies,
)
from trackers.mars.expansions.turmoil.shapes import (
    CLOCKWISE,
    POSTS,
    GlobalEvents,
    Parties,
    Party,
    PartyId,
    Turmoil,
    TurmoilOptions,
    TurmoilSheet,
    TurmoilSheetPlayer,
    TurmoilState,
    turmoil_in,
)
from trackers.mars.expansions.turmoil.step import event_named
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import NEUTRAL


def set_up(state: MarsState, options: MarsOptions) -> MarsState:
    wanted, field = options.as_type(TurmoilOptions), "options.global_events"
    if not wanted.turmoil:
        if wanted.global_events:
            raise Malformed(field, "only_with_turmoil")
        return state
    are_needed = wanted.global_events or options.tracking == "full"
    if are_needed and len(set(wanted.global_events)) != 2:
        raise Malformed(field, "two_events")
    joined = [_dealt(state, id, f"{field}.{at}") for at, id in enumerate(wanted.global_events)]
    parties: dict[str, Party] = {
        id: Party(delegates={NEUTRAL: joined.count(id)}, leader=NEUTRAL) for id in joined
    }
    coming, distant = wanted.global_events or (None, None)
    turmoil = Turmoil(
        dominant_party=joined[0] if joined else Turmoil.dominant_party,
        parties=Parties(**parties),
        lobby=dict.fromkeys(state.players, 1),
        influence=dict.fromkeys(state.players, 0),
        events=GlobalEvents(coming=coming, distant=distant),
    )
    reserve = {owner: in_reserve(turmoil, owner) for owner in (*state.players, NEUTRAL)}
    return replace(state.as_type(TurmoilState), turmoil=replace(turmoil, reserve=reserve))


def _dealt(state: MarsState, id: str, field: str) -> PartyId:
    """The party that this event's first delegate joins."""
    event = event_named(id, field)
    for expansion in (venus.EXPANSION, colonies.EXPANSION):
        if expansion.id in event.needs and not expansion.in_play(state):
            raise Malformed(field, "event_left_out", event=id, expansion=expansion.id)
    return event.revealed


def check_ids(state: MarsState) -> None:
    turmoil = committee(state)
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
    for owner in (*state.players, NEUTRAL):
        if (left := in_reserve(turmoil, owner)) < 0:
            who = state.players[owner].name if owner in state.players else owner
            raise Malformed("turmoil.parties", "too_many_delegates", player=who, over=-left)
    _check_events(turmoil.events)


def _check_events(events: GlobalEvents) -> None:
    for event in events.discarded:
        event_named(event, "turmoil.events.discarded")
    for place in ("current", "coming", "distant"):
        if event := getattr(events, place):
            event_named(event, f"turmoil.events.{place}")
            if events.on_the_board.count(event) > 1:
                raise Malformed(f"turmoil.events.{place}", "repeated")


def reconcile(play: MarsPlay, before: MarsState) -> None:
    """Leaders, dominance and the tallies follow the delegates. An edit may only break a tie."""
    seats = play.state.seats_from(play.state.active_player or play.state.first_player)

    def follow(key: str, value: object, fault: str) -> None:
        was = value_at(before, key) if turmoil_in(before) else None
        if value_at(play.state, key) not in (value, was, None):
            raise Malformed(key, fault)
        play.set(key, value, ADJUSTMENT)

    turmoil = committee(play.state)
    for id in CLOCKWISE:
        leader = leader_of(turmoil.parties[id], seats)
        follow(f"turmoil.parties.{id}.leader", leader, "leader_outnumbered")
    follow("turmoil.dominant_party", largest(turmoil, turmoil.dominant_party), "party_outnumbered")
    for key, figure in tallies(play):
        follow(key, figure, "follows_the_delegates")


def points(view: View) -> Iterator[Points]:
    turmoil = committee(view.state)
    if turmoil.chairman == view.player:
        yield Points(view.player, "politics", 1, "chairman")
    for party in turmoil.led_by(view.player):
        yield Points(view.player, "politics", 1, party)


def from_sheet(state: MarsState, sheet: MarsSheet) -> MarsState:
    posts = [player.as_type(TurmoilSheetPlayer).politics for player in sheet.players]
    if not sheet.as_type(TurmoilSheet).turmoil:
        for at in (at for at, count in enumerate(posts) if count):
            raise Malformed(f"players.{at}.politics", "only_with_turmoil")
        return state
    if sum(posts) > POSTS:
        raise Malformed(f"players.{posts.index(max(posts))}.politics", "too_many_posts", most=POSTS)
    return replace(state.as_type(TurmoilState), turmoil=Turmoil())


def sheet_points(seat: str, player: MarsSheetPlayer) -> Iterator[Points]:
    yield Points(seat, "politics", player.as_type(TurmoilSheetPlayer).politics)
