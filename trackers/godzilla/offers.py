"""The candidate moves for a player. The rules judge which of them are legal."""

from collections.abc import Iterator, Sequence

from trackers.godzilla.id_checks import require_card
from trackers.godzilla.model import moves
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import END_PHASES


def moves_to_try(
    state: GodzillaState, player: str, cards: Sequence[str]
) -> Iterator[moves.GodzillaMove]:
    for card in cards:
        require_card(state, card, "cards")
    if any(hit.target == player for hit in state.hits):
        yield from (moves.Defend(player=player, card=card) for card in (None, *cards))
    yield from _phase_moves(state, player, cards)
    if state.phase not in END_PHASES:
        for card in dict.fromkeys(state.players[player].enhancements):
            yield moves.DeclareEffect(player=player, discarding=card)
        if "lightning_generators" in state.events:
            for credited in (None, *state.opponents(player)):
                yield moves.Shock(player=player, credited=credited)


def _phase_moves(
    state: GodzillaState, player: str, cards: Sequence[str]
) -> Iterator[moves.GodzillaMove]:
    me = state.players[player]
    match state.phase:
        case "action":
            yield from (moves.PlayCard(player=player, card=card) for card in cards)
            for action in state.box.specials(me.kaiju):
                yield moves.SpecialAction(player=player, action=action)
            is_mid_turn = state.momentum and state.active_player == player
            yield moves.EndTurn(player=player) if is_mid_turn else moves.Pass(player=player)
        case "refresh" if not me.refreshed:
            yield from (moves.Refresh(player=player, discard=n) for n in range(me.hand + 1))
        case "event":
            yield from (moves.ResolveEvent(player=player, event=event) for event in state.events)
        case "end_check":
            yield moves.EndRound(player=player)
        case "scoring" if me.dominance is None:
            yield moves.RevealTrophies(player=player)
