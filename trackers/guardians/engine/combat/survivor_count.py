"""The count of the survivors, and the healing that follows it."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.combat_view.printed_bonuses import terrain_bonus
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SEATS, SeatId
from trackers.guardians.parts.abilities import Control, Heal, Worth


def count_survivors(play: GuardiansPlay, view: CombatView) -> SeatId | None:
    """Return the winner. Any survivor beats none, even a sidelined one that adds nothing."""
    ranks = {}
    for seat in SEATS:
        present = filter(view.is_present, view.fighters)
        own_ids = [id for id in present if view.fighters[id].player == seat]
        counted = [id for id in own_ids if view.fighters[id].fate == "standing"]
        total = _side_total(play, view, seat, counted)
        if any(map(view.is_unbeaten, own_ids)):
            ranks[seat] = bool(counted), total, seat == view.defender
    return max(ranks, key=ranks.__getitem__, default=None)


def heal(play: GuardiansPlay, view: CombatView, holder: SeatId | None) -> None:
    """Stacks are hidden, so this changes no stack: it only shows which creatures are healed."""
    healed: set[str] = set()
    for source, healer in view.find_all(Heal):
        is_standing = source.fighter is None or view.fighters[source.fighter].fate == "standing"
        if not (is_standing and (healer.win_or_lose or source.player == holder)):
            continue
        beaten = (
            id
            for id in filter(view.is_present, view.fighters)
            if view.fighters[id].fate == "beaten"
        )
        healable = [id for id in beaten if id not in healed and view.applies(source, healer, id)]
        limit = min(view.amount(healer.amount, source), len(healable))
        if limit and healer.cost:
            limit *= _ask_to_pay(play, source.player, source.card, source.key, healer.cost)
        if limit == len(healable):
            healed.update(healable)
        if limit:
            names = [view.card(id).name for id in healable]
            play.show("heals", card=source.card, player=source.player, most=limit, names=names)


def _ask_to_pay(play: GuardiansPlay, player: SeatId, card: str, key: str, cost: int) -> bool:
    if play.stone_breaches(player, cost):
        return False
    question = Phrase("heal", {"player": player, "card": card, "cost": cost, "key": key})
    pays = play.ask(question, (False, True))
    play.spend(player, cost * pays, Reason("ability", card))
    return pays


def _side_total(play: GuardiansPlay, view: CombatView, seat: SeatId, ids: list[str]) -> int:
    vitality, terrain = sum(map(view.vitality, ids)), sum(terrain_bonus(view, id) for id in ids)
    terms = [term for id in ids for term in _worth_terms(view, id)]
    terms += (
        (source.card, view.amount(control.amount, source))
        for source, control in view.find_all(Control)
        if ids and source.player == seat and view.is_met(control.when, source)
    )
    total = vitality + terrain + sum(amount for _, amount in terms)
    play.show("control", player=seat, vitality=vitality, terrain=terrain, total=total)
    for card, amount in terms:
        play.show("count_term", player=seat, card=card, amount=amount)
    return total


def _worth_terms(view: CombatView, id: str) -> list[tuple[str, int]]:
    """Each card that changes what a survivor adds, and by how much."""
    abilities = view.abilities_on(id, Worth)
    values = [(worth.value, source.card) for source, worth in abilities if worth.value is not None]
    terms = [(source.card, worth.more) for source, worth in abilities if worth.more]
    if not values:
        return terms
    value, card = min(values)
    if value == 0:
        return [(card, -view.vitality(id) - terrain_bonus(view, id))]
    return [(card, value - view.vitality(id)), *terms]
