"""The candidate moves for a player. The rules judge which of them are legal."""

from collections.abc import Iterator

from trackers.insecta.engine import scoring, turns
from trackers.insecta.model import moves
from trackers.insecta.model.breaches import Rule, missing_action_rule
from trackers.insecta.model.state import InsectaState, Player
from trackers.insecta.model.vocabulary import ACTIONS, CAMPS, RESEARCHERS, SLOTS, Action, Pile


def moves_to_try(state: InsectaState, player: str) -> Iterator[moves.InsectaMove]:
    """Omits moves that are clearly illegal, unless a house rule waives the breach."""
    me, waived = state.players[player], state.house_rules
    if not me.researcher or Rule.RESEARCHER_CHOSEN in waived:
        for researcher in RESEARCHERS:
            yield moves.ChooseResearcher(player=player, researcher=researcher)
    if player in scoring.players_missing_fragment_points(state):
        yield moves.ValueFragments(player=player)
    if state.phase != "play":
        return
    if not me.space or Rule.SECOND_SPACE in waived:
        for space in turns.season_spaces(state):
            yield moves.TakeSpace(player=player, space=space)
    if not turns.needs_a_space(state, player) or Rule.SPACE_FIRST in waived:
        for action in ACTIONS:
            if me.actions[action] or missing_action_rule(action) in waived:
                yield from _moves_for_action(action, player)
        yield from _moves_needing_no_action(me, player, waived)
    yield moves.EndTurn(player=player)


def _moves_for_action(action: Action, player: str) -> Iterator[moves.InsectaMove]:
    match action:
        case "travel":
            yield from (moves.Travel(player=player, camp=camp) for camp in CAMPS)
        case "red_seal" | "blue_seal":
            for source in "display", "deck":
                seal: moves.Seal = "red" if action == "red_seal" else "blue"
                yield moves.TakeLetter(player=player, seal=seal, source=source)
        case "collect":
            yield moves.Collect(player=player)
        case "magnifier_2":
            yield moves.Collect(player=player, magnifier=2)
        case "magnifier_3":
            yield moves.Collect(player=player, magnifier=3)
        case "medal":
            yield from (moves.ClaimMedal(player=player, medal=medal) for medal in SLOTS)


def _moves_needing_no_action(
    me: Player, player: str, waived: tuple[str, ...]
) -> Iterator[moves.InsectaMove]:
    piles: tuple[Pile, ...] = (*CAMPS, "letters")
    for pile in piles:
        if pile in me.held or Rule.TILE_NOT_HELD in waived:
            yield moves.Place(player=player, pile=pile)
    for cell, tile in sorted(me.collection.items()):
        if tile.kind == "letter" and (tile.points is None or Rule.LETTER_SCORED in waived):
            yield moves.ScoreLetter(player=player, cell=cell)
    for power in SLOTS:
        if power in me.powers or Rule.POWER_COVERED in waived:
            yield moves.UsePower(player=player, power=power)
