"""The Turmoil step, which ends the solar phase: the global event, and then a new government."""

from collections.abc import Callable, Iterator

from trackers.core.model.forecast import Forecast
from trackers.core.model.shapes import require_known
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, breach, impossible
from trackers.mars.engine.cards.card import Cause
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import ExtraPhase, Timing
from trackers.mars.engine.rulebook.rulebook import Rulebook
from trackers.mars.expansions.turmoil.committee import (
    add_delegates,
    committee,
    in_reserve,
    largest_party,
    next_clockwise,
    send,
    update_counts,
)
from trackers.mars.expansions.turmoil.global_events import EVENTS, GlobalEvent
from trackers.mars.expansions.turmoil.parties import pay_ruling_bonus
from trackers.mars.expansions.turmoil.shapes import (
    GlobalEvents,
    ResolveEvent,
    RevealEvent,
    TurmoilRule,
)
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import NEUTRAL

REVISION = Reason("rating_revision")
GOVERNMENT = Reason("new_government")
CHANGING_TIMES = Reason("changing_times")


def find_event(id: str, field: str) -> GlobalEvent:
    require_known(EVENTS, field, "unknown_event", event=id)
    return EVENTS[id]


def resolve_event(play: MarsPlay, move: ResolveEvent) -> None:
    current = committee(play.state).events.current
    if move.event and find_event(move.event, "event").id != current:
        fix = Fix("turmoil.events.current", move.event)
        play.report(breach(TurmoilRule.NOT_THE_CURRENT_EVENT, fix, event=move.event))
    _revise_ratings(play)
    if (id := move.event or current) is None:
        return
    play.show("global_event", event=id)
    reason, first = EVENTS[id].reason, play.state.first_player
    play.apply_effects(EVENTS[id].once, Cause(first, reason))
    for player in play.state.seats_from(first):
        play.finish_steps()
        play.apply_effects(EVENTS[id].each, Cause(player, reason))


def _revise_ratings(play: MarsPlay) -> None:
    for player in play.state.players:
        play.raise_rating(player, -1, REVISION)


def forecasts(state: MarsState, create_play: Callable[[str], MarsPlay]) -> Iterator[Forecast]:
    """Forecast each event on the board, as if it followed this generation's TR revision."""
    events = committee(state).events
    resolved = events.current if state.phase == "new_government" else None
    for id in (id for id in events.on_the_board if id != resolved):
        for player in state.players:
            play, reason = create_play(player), EVENTS[id].reason
            play.between_generations = True
            _revise_ratings(play)
            play.changes.clear()
            play.apply_effects(EVENTS[id].each, Cause(player, reason))
            play.finish_steps()
            yield Forecast(reason, player, tuple(play.changes), has_choice=play.guessing)


def reveal_event(play: MarsPlay, move: RevealEvent) -> None:
    event = find_event(move.event, "event")
    play.report(*_reveal_faults(event, committee(play.state).events, play.rulebook))
    _form_government(play)
    _change_times(play, event)


def _form_government(play: MarsPlay) -> None:
    id = committee(play.state).dominant_party
    party = committee(play.state).parties[id]
    play.set("turmoil.ruling_party", id, GOVERNMENT)
    play.show("new_government", party=id)
    pay_ruling_bonus(play, id)
    for owner, count in party.delegates.items():
        add_delegates(play, owner, id, -count, GOVERNMENT)
    play.set(f"turmoil.parties.{id}.leader", None, GOVERNMENT)
    play.set("turmoil.chairman", party.leader or NEUTRAL, GOVERNMENT)
    if party.leader and party.leader != NEUTRAL:
        play.raise_rating(party.leader, 1, Reason("chairman"))
    turmoil = committee(play.state)
    play.set("turmoil.dominant_party", largest_party(turmoil, next_clockwise(id)), GOVERNMENT)
    for player in play.state.players:
        if in_reserve(turmoil, player):
            play.set(f"turmoil.lobby.{player}", 1, GOVERNMENT)
    update_counts(play, GOVERNMENT)


def _change_times(play: MarsPlay, revealed: GlobalEvent) -> None:
    events = committee(play.state).events
    discarded = _discards(events, play.rulebook)
    discarded = tuple(dict.fromkeys((*discarded, *filter(None, [events.current]))))
    moved = GlobalEvents(
        current=events.coming, coming=events.distant, distant=revealed.id, discarded=discarded
    )
    for place, id in vars(moved).items():
        play.set(f"turmoil.events.{place}", id, CHANGING_TIMES)
    if moved.current:
        send(play, NEUTRAL, EVENTS[moved.current].current, 1, CHANGING_TIMES)
    send(play, NEUTRAL, revealed.revealed, 1, CHANGING_TIMES)


def _missing_expansions(event: GlobalEvent, rulebook: Rulebook) -> list[str]:
    in_play = {expansion.id for expansion in rulebook.expansions}
    return [id for id in event.needs if id not in in_play]


def _discards(events: GlobalEvents, rulebook: Rulebook) -> tuple[str, ...]:
    """None are left once the deck is empty, because they are shuffled into a new deck."""
    unseen = EVENTS.keys() - {*events.discarded, *events.on_the_board}
    is_deck_empty = all(_missing_expansions(EVENTS[id], rulebook) for id in unseen)
    return () if is_deck_empty else events.discarded


def _reveal_faults(
    event: GlobalEvent, events: GlobalEvents, rulebook: Rulebook
) -> Iterator[Breach]:
    for expansion in _missing_expansions(event, rulebook)[:1]:
        yield breach(TurmoilRule.EVENT_LEFT_OUT, event=event.id, expansion=expansion)
    if event.id in (events.coming, events.distant):
        yield impossible(TurmoilRule.EVENT_ON_THE_BOARD, event=event.id)
    elif event.id in (events.current, *_discards(events, rulebook)):
        yield breach(TurmoilRule.EVENT_SEEN, event=event.id)


def _reveal_offers(view: View) -> Iterator[RevealEvent]:
    for event in EVENTS.values():
        if not _missing_expansions(event, view.rulebook):
            yield RevealEvent(player=view.player, event=event.id)


def _first_player(play: MarsPlay) -> str:
    return play.state.first_player


GLOBAL_EVENT = ExtraPhase(
    Timing.SOLAR_PHASE,
    "global_event",
    _first_player,
    lambda view: [ResolveEvent(player=view.player)],
    with_counters=_revise_ratings,
)
NEW_GOVERNMENT = ExtraPhase(Timing.SOLAR_PHASE, "new_government", _first_player, _reveal_offers)
