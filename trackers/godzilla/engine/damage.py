"""The answer to damage, and what gets through: cards taken, trophies and the King's token."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import of_kind
from trackers.godzilla.engine import card_piles, cards, destruction, turns
from trackers.godzilla.engine.play import GodzillaPlay, must_differ
from trackers.godzilla.model.box import Effects, Face
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import TrophyChoice
from trackers.godzilla.model.moves import Defend, Shock
from trackers.godzilla.model.state import Hit, Resolving

DAMAGE = Reason("damage")
GENERATOR_DAMAGE = 1


def defend(play: GodzillaPlay, move: Defend) -> None:
    """Kaiju that were hit together answer in whichever order the attacker has them."""
    waiting = list(play.state.hits)
    hit = next((each for each in waiting if each.target == play.player), None)
    if hit is None:
        play.refuse(Rule.NO_DAMAGE, player=play.player)
    waiting.remove(hit)
    play.set("hits", tuple(waiting), DAMAGE)

    defence = move.bonus
    if move.card:
        cost_rule = None if move.free else Rule.DEFENCE_IS_PAID_FOR
        face = cards.put_down(play, move.card, move.face, "defence", _in_defence, cost_rule)
        if face.cost and not move.free:
            play.show("defence_paid", player=play.player, cost=face.cost)
        cards.leave_on_table(play, Resolving(player=play.player, card=move.card))
        cards.count_head(play, move.card, face)
        defence += face.defence
    through = max(hit.damage - defence, 0)
    if defence:
        play.show("defended", attack=hit.damage, defence=defence, through=through)
    if not through:
        _block(play, hit, stops_effects=move.stops_effects)
    _take_cards(play, hit, through)
    if through if move.loses_token is None else move.loses_token:
        _take_token(play, hit)
    elif play.state.king == hit.target and move.loses_token is None:
        play.show("token_kept", player=hit.target)


def shock(play: GodzillaPlay, move: Shock) -> None:
    """A generator's damage cannot be reduced, so nobody waits for an answer."""
    turns.require_under_way(play)
    play.report(*destruction.faults(play.state, ["lightning_generator"]))
    play.report(*must_differ(move.credited, play.player))
    if move.credited is None:
        shock_uncredited(play, play.player, 1)
        return
    hit = Hit(by=move.credited, target=play.player, damage=GENERATOR_DAMAGE)
    _take_cards(play, hit, hit.damage)
    _take_token(play, hit)


def shock_uncredited(play: GodzillaPlay, seat: str, times: int) -> None:
    why = Reason("hit_by", "lightning_generator")
    for _ in range(times):
        if taken := card_piles.take_from_deck(play, seat, GENERATOR_DAMAGE, why):
            play.shift(f"players.{seat}.discards", taken, why)
            play.show("top_card_discarded", player=seat)


def _in_defence(face: Face) -> Iterator[Breach]:
    if not face.defence:
        yield breach(Rule.NOT_A_DEFENCE)


def _block(play: GodzillaPlay, hit: Hit, *, stops_effects: bool) -> None:
    """The summary says both that nothing more happens and that the other effects follow."""
    table = list(play.state.resolving)
    at = next((at for at, c in enumerate(table) if c.player == hit.by and c.effects_due), None)
    face = None if at is None else play.state.box.cards.get(table[at].card)
    if at is None or face is None or not (face.momentum or face.effects != Effects()):
        return
    if not stops_effects:
        play.show("effects_kept", card=table[at].card)
        return
    table[at] = replace(table[at], effects_due=False)
    play.set("resolving", tuple(table), DAMAGE)
    if play.state.momentum and play.state.active_player == hit.by:
        turns.hand_over(play)


def _take_cards(play: GodzillaPlay, hit: Hit, damage: int) -> None:
    taken = card_piles.take_from_deck(play, hit.target, damage, DAMAGE)
    if not taken:
        return
    play.show("cards_taken", attacker=hit.by, player=hit.target, count=taken)
    won = min(_trophies_won(play, hit, taken), taken)
    pile = play.state.players[hit.by].trophies
    play.set(f"players.{hit.by}.trophies", (*pile, *[hit.target] * won), DAMAGE)
    play.shift(f"players.{hit.target}.discards", taken - won, DAMAGE)


def _trophies_won(play: GodzillaPlay, hit: Hit, taken: int) -> int:
    most = taken if hit.barrage else 1
    labels = {0: Phrase("no_trophy"), 1: Phrase("one_trophy")}
    return play.pick(
        Phrase("trophies" if hit.barrage else "trophy", {"player": hit.by}),
        {
            TrophyChoice(count=count): labels.get(count, Phrase("trophies", {"count": count}))
            for count in (*range(1, most + 1), 0)
        },
        of_kind(TrophyChoice),
        lambda choice: [breach(Rule.TOO_MANY_TROPHIES, most=most)] if choice.count > most else [],
    ).count


def _take_token(play: GodzillaPlay, hit: Hit) -> None:
    if play.state.king == hit.target:
        play.set("king", hit.by, DAMAGE)
        if play.state.phase == "action":
            play.show("turn_order_kept")
