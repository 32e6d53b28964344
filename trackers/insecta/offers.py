"""The moves worth judging for a player. Whether each is open is for the rules to say."""

from collections.abc import Iterator

from trackers.insecta import collection, moves, scoring, turns
from trackers.insecta.state import InsectaState
from trackers.insecta.terms import CAMPS, RESEARCHERS, SLOTS


def moves_to_try(state: InsectaState, player: str) -> Iterator[moves.InsectaMove]:
    if state.phase == "finished":
        return
    me = state.players[player]
    if not me.researcher:
        for researcher in RESEARCHERS:
            yield moves.ChooseResearcher(player=player, researcher=researcher)
    if player in scoring.unvalued(state):
        yield moves.ValueFragments(player=player)
    if state.phase != "play":
        return
    if me.space:
        yield from _in_a_turn(state, player)
    else:
        for space in turns.spaces_in(state):
            yield moves.TakeSpace(player=player, space=space)
    # Giving back a tile that fits is legal, but nothing to suggest.
    if not any(collection.has_room(state, player, pile) for pile in me.held):
        yield moves.EndTurn(player=player)


def _in_a_turn(state: InsectaState, player: str) -> Iterator[moves.InsectaMove]:
    me = state.players[player]
    for camp in CAMPS if me.actions.travel else ():
        yield moves.Travel(player=player, camp=camp)
    yield moves.TakeLetter(player=player, seal="red", source="display")
    yield moves.TakeLetter(player=player, seal="red")
    yield moves.TakeLetter(player=player, seal="blue")
    for magnifier in None, 2, 3:
        yield moves.Collect(player=player, magnifier=magnifier)
    for pile in sorted(me.held):
        yield moves.Place(player=player, pile=pile)
    for cell, tile in sorted(me.collection.items()):
        if tile.kind == "letter" and tile.points is None:
            yield moves.ScoreLetter(player=player, cell=cell)
    for medal in SLOTS:
        yield moves.ClaimMedal(player=player, medal=medal)
    for power in sorted(me.powers):
        yield moves.UsePower(player=player, power=power)
