"""Defending against damage, and its results: cards lost, trophies and the King's token."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import of_kind
from trackers.godzilla.engine import card_piles, cards, destruction, turns
from trackers.godzilla.engine.play import GodzillaPlay, opponent_breaches
from trackers.godzilla.model.box import Effects, Face
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import TrophyChoice
from trackers.godzilla.model.moves import Defend, Shock
from trackers.godzilla.model.state import Hit, Resolving

DAMAGE = Reason("damage")
GENERATOR_DAMAGE = 1


def defend(play: GodzillaPlay, move: Defend) -> None:
    """Kaiju that were hit together may defend in any order, since the attacker chooses it."""
    pending_hits = list(play.state.hits)
    hit = next((pending for pending in pending_hits if pending.target == play.player), None)
    if hit is None:
        play.refuse(Rule.NO_DAMAGE, player=play.player)
    pending_hits.remove(hit)
    play.set("hits", tuple(pending_hits), DAMAGE)

    defence = move.bonus
    if move.card:
        cost_rule = None if move.free else Rule.DEFENCE_IS_PAID_FOR
        face = cards.pay_for_card(
            play, move.card, move.face, "defence", _check_has_defence, cost_rule
        )
        if face.cost and not move.free:
            play.show("defence_paid", player=play.player, cost=face.cost)
        cards.add_to_resolving(play, Resolving(player=play.player, card=move.card))
        cards.apply_head_icon(play, move.card, face)
        defence += face.defence
    net_damage = max(hit.damage - defence, 0)
    if defence:
        play.show("defended", attack=hit.damage, defence=defence, through=net_damage)
    if not net_damage:
        _handle_full_block(play, hit, stops_effects=move.stops_effects)
    _take_cards(play, hit, net_damage)
    if net_damage if move.loses_token is None else move.loses_token:
        _take_token(play, hit)
    elif play.state.king == hit.target and move.loses_token is None:
        play.show("token_kept", player=hit.target)


def shock(play: GodzillaPlay, move: Shock) -> None:
    """A generator's damage cannot be reduced, so it applies without a `defend` move."""
    turns.require_game_not_over(play)
    play.report(*destruction.piece_breaches(play.state, ["lightning_generator"]))
    play.report(*opponent_breaches(move.credited, play.player))
    if move.credited is None:
        shock_uncredited(play, play.player, 1)
        return
    hit = Hit(by=move.credited, target=play.player, damage=GENERATOR_DAMAGE)
    _take_cards(play, hit, hit.damage)
    _take_token(play, hit)


def shock_uncredited(play: GodzillaPlay, seat: str, times: int) -> None:
    reason = Reason("hit_by", "lightning_generator")
    for _ in range(times):
        if taken := card_piles.take_from_deck(play, seat, GENERATOR_DAMAGE, reason):
            play.shift(f"players.{seat}.discards", taken, reason)
            play.show("top_card_discarded", player=seat)


def _check_has_defence(face: Face) -> Iterator[Breach]:
    if not face.defence:
        yield breach(Rule.NOT_A_DEFENCE)


def _handle_full_block(play: GodzillaPlay, hit: Hit, *, stops_effects: bool) -> None:
    """Keeps or cancels the other effects of an attack card whose damage was fully blocked."""
    resolving = list(play.state.resolving)
    due = (i for i, card in enumerate(resolving) if card.player == hit.by and card.effects_due)
    index = next(due, None)
    face = None if index is None else play.state.box.cards.get(resolving[index].card)
    if index is None or face is None or not (face.momentum or face.effects != Effects()):
        return
    if not stops_effects:
        play.show("effects_kept", card=resolving[index].card)
        return
    resolving[index] = replace(resolving[index], effects_due=False)
    play.set("resolving", tuple(resolving), DAMAGE)
    if play.state.momentum and play.state.active_player == hit.by:
        turns.give_turn_to_next(play)


def _take_cards(play: GodzillaPlay, hit: Hit, damage: int) -> None:
    taken = card_piles.take_from_deck(play, hit.target, damage, DAMAGE)
    if not taken:
        return
    play.show("cards_taken", attacker=hit.by, player=hit.target, count=taken)
    trophy_count = min(_ask_trophy_count(play, hit, taken), taken)
    pile = play.state.players[hit.by].trophies
    play.set(f"players.{hit.by}.trophies", (*pile, *[hit.target] * trophy_count), DAMAGE)
    play.shift(f"players.{hit.target}.discards", taken - trophy_count, DAMAGE)


def _ask_trophy_count(play: GodzillaPlay, hit: Hit, taken: int) -> int:
    maximum = taken if hit.barrage else 1
    labels = {0: Phrase("no_trophy"), 1: Phrase("one_trophy")}
    return play.pick(
        Phrase("trophies" if hit.barrage else "trophy", {"player": hit.by}),
        {
            TrophyChoice(count=count): labels.get(count, Phrase("trophies", {"count": count}))
            for count in (*range(1, maximum + 1), 0)
        },
        of_kind(TrophyChoice),
        lambda choice: (
            [breach(Rule.TOO_MANY_TROPHIES, most=maximum)] if choice.count > maximum else []
        ),
    ).count


def _take_token(play: GodzillaPlay, hit: Hit) -> None:
    if play.state.king == hit.target:
        play.set("king", hit.by, DAMAGE)
        if play.state.phase == "action":
            play.show("turn_order_kept")
