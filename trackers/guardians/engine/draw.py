"""How many cards each player draws."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.ability_sources import count_on_board, permanent_sources
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import lands_of
from trackers.guardians.model.board import LANDS, SeatId, enemy_of
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Draw
from trackers.guardians.parts.abilities import Draws
from trackers.guardians.parts.amounts import CountKind, Per

MAX_DRAW_TERM = 99


def draw_cards(
    play: GuardiansPlay, player: SeatId, *, was_lower: bool, manual_abilities: bool
) -> None:
    guardian = play.card(play.ensure_guardian(player))
    deck = play.state.players[player].deck
    lead = lands_of(play.state, player) - lands_of(play.state, enemy_of(player))
    lands = lands_modifier(guardian, lead)
    up_card = guardian.lowest_up_card * was_lower
    extra = 0 if manual_abilities else min(_extra_draw(play, player, was_lower), MAX_DRAW_TERM)
    cards = max(guardian.base_draw + lands + up_card + extra, 0)
    if deck is not None:
        if deck <= cards:
            play.show("deck_empty", player=player)
        cards = min(cards, deck)
        play.shift(f"players.{player}.deck", -cards, Reason("draw"))
    draw = Draw(base=guardian.base_draw, lands=lands, up_card=up_card, abilities=extra, cards=cards)
    play.set(f"players.{player}.draw", draw, Reason("draw"))
    play.show("draw", player=player, base=draw.base, lands=lands, up_card=up_card, cards=cards)
    if extra:
        play.show("extra_draw", player=player, amount=extra)


def lands_modifier(guardian: Card, lead: int) -> int:
    return guardian.most_lands if lead > 0 else guardian.least_lands if lead < 0 else 0


def _extra_draw(play: GuardiansPlay, player: SeatId, was_lower: bool) -> int:
    extra = 0
    for source in permanent_sources(play.state):
        for draws in source.find_all(Draws) if source.player == player else ():
            if isinstance(draws.amount, Per) and isinstance(draws.amount.unit, int):
                extra += draws.amount.unit * _count_or_ask(play, player, draws.amount.counted)
            elif isinstance(draws.amount, int) and (
                was_lower or draws.when.now != "lowest_up_card"
            ):
                extra += draws.amount
    return extra


def _count_or_ask(play: GuardiansPlay, player: SeatId, counted: CountKind) -> int:
    """A table of counters has no board, so ask. The answer is at most one for each land."""
    if play.state.tracking == "full" or counted == "own_shields_lost":
        return count_on_board(play.state, player, counted)
    return play.ask(Phrase(counted, {"player": player}), range(len(LANDS) + 1))
