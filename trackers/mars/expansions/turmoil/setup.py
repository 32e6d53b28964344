"""Setting up the committee and the first two global events."""

from dataclasses import replace

from trackers.core.model.shapes import Malformed
from trackers.mars.expansions import colonies, venus
from trackers.mars.expansions.turmoil.committee import in_reserve
from trackers.mars.expansions.turmoil.shapes import (
    GlobalEvents,
    Parties,
    Party,
    PartyId,
    Turmoil,
    TurmoilOptions,
    TurmoilState,
)
from trackers.mars.expansions.turmoil.solar_phase import find_event
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import NEUTRAL


def set_up(state: MarsState, options: MarsOptions) -> MarsState:
    chosen, field = options.as_type(TurmoilOptions), "options.global_events"
    if not chosen.turmoil:
        if chosen.global_events:
            raise Malformed(field, "only_with_turmoil")
        return state
    needs_events = chosen.global_events or options.tracking == "full"
    if needs_events and len(set(chosen.global_events)) != 2:
        raise Malformed(field, "two_events")
    party_ids = [_party_of(state, id, f"{field}.{i}") for i, id in enumerate(chosen.global_events)]
    parties: dict[str, Party] = {
        id: Party(delegates={NEUTRAL: party_ids.count(id)}, leader=NEUTRAL) for id in party_ids
    }
    coming, distant = chosen.global_events or (None, None)
    turmoil = Turmoil(
        dominant_party=party_ids[0] if party_ids else Turmoil.dominant_party,
        parties=Parties(**parties),
        lobby=dict.fromkeys(state.players, 1),
        influence=dict.fromkeys(state.players, 0),
        events=GlobalEvents(coming=coming, distant=distant),
    )
    reserve = {owner: in_reserve(turmoil, owner) for owner in (*state.players, NEUTRAL)}
    return replace(state.as_type(TurmoilState), turmoil=replace(turmoil, reserve=reserve))


def _party_of(state: MarsState, id: str, field: str) -> PartyId:
    """Validate a starting event, and return the party that gets its first delegate."""
    event = find_event(id, field)
    for expansion in (venus.EXPANSION, colonies.EXPANSION):
        if expansion.id in event.needs and not expansion.in_play(state):
            raise Malformed(field, "event_left_out", event=id, expansion=expansion.id)
    return event.revealed
