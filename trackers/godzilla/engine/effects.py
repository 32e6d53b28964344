"""Applying printed effects, and finishing played cards once their damage is resolved."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.core.rules.ask import of_kind
from trackers.core.rules.values import ask_value
from trackers.godzilla.engine import card_piles, destruction, turns
from trackers.godzilla.engine.play import GodzillaPlay, opponent_breaches
from trackers.godzilla.model.box import Effects
from trackers.godzilla.model.choices import DestroyChoice, OpponentChoice
from trackers.godzilla.model.moves import DeclareEffect
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import HOSTILE_EFFECTS

AMOUNTS = range(10)


def declare(play: GodzillaPlay, move: DeclareEffect) -> None:
    turns.require_game_not_over(play)
    reason = Reason("effect")
    if move.discarding:
        card_piles.discard_enhancement(play, play.player, move.discarding, reason)
    apply_effects(play, play.player, move.effects, reason)


def finish_cards(play: GodzillaPlay) -> None:
    """After all damage, applies the attack card's other effects and then the defence card's."""
    if play.state.hits:
        return
    resolving = play.state.resolving
    for count, played in enumerate(resolving, 1):
        if played.effects_due and (face := play.state.box.cards.get(played.card)):
            apply_effects(play, played.player, face.effects, Reason("card", played.card))
        if play.state.hits:
            finished = (replace(card, effects_due=False) for card in resolving[:count])
            play.set("resolving", (*finished, *resolving[count:]), Reason("damage"))
            return
    clear_resolving(play)


def clear_resolving(play: GodzillaPlay) -> None:
    for played in play.state.resolving:
        reason = Reason("card", played.card)
        if played.enhances:
            enhancements = play.state.players[played.player].enhancements
            play.set(f"players.{played.player}.enhancements", (*enhancements, played.card), reason)
        else:
            play.shift(f"players.{played.player}.discards", 1, reason)
    play.set("resolving", (), turns.TURN)


def apply_effects(
    play: GodzillaPlay, seat: str, effects: Effects, reason: Reason, *, barrage: bool = False
) -> None:
    if effects.varies:
        effects = _ask_amounts(play, seat, effects)
    play.gain_energy(seat, effects.gain_energy, reason)
    play.lose_energy(seat, effects.lose_energy, reason)
    card_piles.draw(play, seat, effects.draw, reason)
    card_piles.transfer(play, seat, effects.discard, "hand", "discards", reason)
    card_piles.transfer(play, seat, effects.take_back, "discards", "hand", reason)
    card_piles.transfer(play, seat, effects.put_on_deck, "discards", "deck", reason)
    for _ in range(effects.destroy):
        if not (piece := _ask_what_is_destroyed(play, seat).piece):
            break
        destruction.destroy(play, seat, piece)
    attack_reason = Reason("attack", reason.source)
    for target in _choose_targets(play, seat, effects):
        if effects.damage:
            play.deal_damage(Hit(by=seat, target=target, damage=effects.damage, barrage=barrage))
        play.lose_energy(target, effects.drain, attack_reason)
        card_piles.transfer(play, target, effects.force_discard, "hand", "discards", attack_reason)
        card_piles.lose_enhancements(play, target, effects.strip, attack_reason)


def _ask_amounts(play: GodzillaPlay, seat: str, effects: Effects) -> Effects:
    amounts: dict[str, int] = {
        name: ask_value(play, name, Phrase("amount", {"player": seat, "effect": name}), AMOUNTS)
        for name in effects.amounts()
    }
    return Effects(**amounts, each_opponent=effects.each_opponent, varies=False)


def _ask_what_is_destroyed(play: GodzillaPlay, seat: str) -> DestroyChoice:
    pieces = destruction.pieces_in_play(play.state)
    return play.pick(
        Phrase("destroy", {"player": seat}),
        {DestroyChoice(): Phrase("nothing")}
        | {DestroyChoice(piece=piece): Phrase("piece", {"piece": piece}) for piece in pieces},
        of_kind(DestroyChoice),
        lambda choice: destruction.piece_breaches(
            play.state, [choice.piece] if choice.piece else []
        ),
    )


def _choose_targets(play: GodzillaPlay, seat: str, effects: Effects) -> list[str]:
    if effects.amounts().keys().isdisjoint(HOSTILE_EFFECTS):
        return []
    opponents = play.state.opponents(seat)
    if effects.each_opponent:
        return opponents
    choice = play.pick(
        Phrase("opponent", {"player": seat}),
        {
            OpponentChoice(player=opponent): Phrase("player", {"player": opponent})
            for opponent in opponents
        },
        of_kind(OpponentChoice),
        lambda choice: opponent_breaches(choice.player, seat),
    )
    return [choice.player]
