"""The short list of printed effects, and finishing the cards that lie on the table."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.core.rules.ask import of_kind
from trackers.core.rules.values import ask_value
from trackers.godzilla.engine import card_piles, destruction, turns
from trackers.godzilla.engine.play import GodzillaPlay, must_differ
from trackers.godzilla.model.box import Effects
from trackers.godzilla.model.choices import DestroyChoice, OpponentChoice
from trackers.godzilla.model.moves import DeclareEffect
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import HOSTILE_EFFECTS

AMOUNTS = range(10)


def declare(play: GodzillaPlay, move: DeclareEffect) -> None:
    turns.require_under_way(play)
    why = Reason("effect")
    if move.discarding:
        card_piles.discard_enhancement(play, play.player, move.discarding, why)
    carry_out(play, play.player, move.effects, why)


def finish_cards(play: GodzillaPlay) -> None:
    """Once damage is settled, the attack card's other effects happen, and then the defence's."""
    if play.state.hits:
        return
    waiting = play.state.resolving
    for count, each in enumerate(waiting, 1):
        if each.effects_due and (face := play.state.box.cards.get(each.card)):
            carry_out(play, each.player, face.effects, Reason("card", each.card))
        if play.state.hits:
            done = (replace(card, effects_due=False) for card in waiting[:count])
            play.set("resolving", (*done, *waiting[count:]), Reason("damage"))
            return
    put_cards_away(play)


def put_cards_away(play: GodzillaPlay) -> None:
    for each in play.state.resolving:
        why = Reason("card", each.card)
        if each.enhances:
            area = play.state.players[each.player].enhancements
            play.set(f"players.{each.player}.enhancements", (*area, each.card), why)
        else:
            play.shift(f"players.{each.player}.discards", 1, why)
    play.set("resolving", (), turns.TURN)


def carry_out(
    play: GodzillaPlay, seat: str, effects: Effects, why: Reason, *, barrage: bool = False
) -> None:
    if effects.varies:
        effects = _with_amounts_asked(play, seat, effects)
    play.gain_energy(seat, effects.gain_energy, why)
    play.lose_energy(seat, effects.lose_energy, why)
    card_piles.draw(play, seat, effects.draw, why)
    card_piles.transfer(play, seat, effects.discard, "hand", "discards", why)
    card_piles.transfer(play, seat, effects.take_back, "discards", "hand", why)
    card_piles.transfer(play, seat, effects.put_on_deck, "discards", "deck", why)
    for _ in range(effects.destroy):
        if not (piece := _what_is_destroyed(play, seat).piece):
            break
        destruction.destroy(play, seat, piece)
    attack = Reason("attack", why.source)
    for target in _targets(play, seat, effects):
        if effects.damage:
            play.deal(Hit(by=seat, target=target, damage=effects.damage, barrage=barrage))
        play.lose_energy(target, effects.drain, attack)
        card_piles.transfer(play, target, effects.force_discard, "hand", "discards", attack)
        card_piles.strip(play, target, effects.strip, attack)


def _with_amounts_asked(play: GodzillaPlay, seat: str, effects: Effects) -> Effects:
    amounts: dict[str, int] = {
        name: ask_value(play, name, Phrase("amount", {"player": seat, "effect": name}), AMOUNTS)
        for name in effects.amounts()
    }
    return Effects(**amounts, each_opponent=effects.each_opponent, varies=False)


def _what_is_destroyed(play: GodzillaPlay, seat: str) -> DestroyChoice:
    pieces = destruction.pieces_in_play(play.state)
    return play.pick(
        Phrase("destroy", {"player": seat}),
        {DestroyChoice(): Phrase("nothing")}
        | {DestroyChoice(piece=piece): Phrase("piece", {"piece": piece}) for piece in pieces},
        of_kind(DestroyChoice),
        lambda choice: destruction.faults(play.state, [choice.piece] if choice.piece else []),
    )


def _targets(play: GodzillaPlay, seat: str, effects: Effects) -> list[str]:
    if effects.amounts().keys().isdisjoint(HOSTILE_EFFECTS):
        return []
    opponents = play.state.opponents(seat)
    if effects.each_opponent:
        return opponents
    chosen = play.pick(
        Phrase("opponent", {"player": seat}),
        {OpponentChoice(player=each): Phrase("player", {"player": each}) for each in opponents},
        of_kind(OpponentChoice),
        lambda choice: must_differ(choice.player, seat),
    )
    return [chosen.player]
