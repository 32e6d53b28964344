"""The count of the survivors, and the healing that follows it."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SEATS, SeatId
from trackers.guardians.parts.abilities import Control, Heal, Worth


def holder_of(play: GuardiansPlay, scene: Scene) -> SeatId | None:
    """Any survivor beats none, even one that was sidelined and adds nothing."""
    ranks = {}
    for seat in SEATS:
        own = [id for id, each in scene.fighters.items() if each.player == seat]
        counted = [id for id in own if scene.fighters[id].fate == "standing"]
        total = _total(play, scene, seat, counted)
        if any(map(scene.is_unbeaten, own)):
            ranks[seat] = bool(counted), total, seat == scene.defender
    return max(ranks, key=ranks.__getitem__, default=None)


def heal(play: GuardiansPlay, scene: Scene, holder: SeatId | None) -> None:
    """Stacks are hidden, so this only tells the table which creatures it keeps."""
    healed: set[str] = set()
    for source, healer in scene.each(Heal):
        is_up = source.fighter is None or scene.fighters[source.fighter].fate == "standing"
        if not (is_up and (healer.win_or_lose or source.player == holder)):
            continue
        beaten = (id for id, each in scene.fighters.items() if each.fate == "beaten")
        patients = [id for id in beaten if id not in healed and scene.applies(source, healer, id)]
        most = min(scene.amount(healer.amount, source), len(patients))
        if most and healer.cost:
            most *= _pays(play, source.player, source.card, source.key, healer.cost)
        if most == len(patients):
            healed.update(patients)
        if most:
            names = [scene.card(id).name for id in patients]
            play.show("heals", card=source.card, player=source.player, most=most, names=names)


def _pays(play: GuardiansPlay, player: SeatId, card: str, key: str, cost: int) -> bool:
    if play.stone_faults(player, cost):
        return False
    question = Phrase("heal", {"player": player, "card": card, "cost": cost, "key": key})
    pays = play.ask(question, (False, True))
    play.spend(player, cost * pays, Reason("ability", card))
    return pays


def _total(play: GuardiansPlay, scene: Scene, seat: SeatId, ids: list[str]) -> int:
    vitality, terrain = sum(map(scene.vitality, ids)), sum(map(scene.terrain_bonus, ids))
    terms = [term for id in ids for term in _worth(scene, id)]
    terms += (
        (source.card, each.amount)
        for source, each in scene.each(Control)
        if ids and source.player == seat and scene.holds(each.when, source)
    )
    total = vitality + terrain + sum(amount for _, amount in terms)
    play.show("control", player=seat, vitality=vitality, terrain=terrain, total=total)
    for card, amount in terms:
        play.show("count_term", player=seat, card=card, amount=amount)
    return total


def _worth(scene: Scene, id: str) -> list[tuple[str, int]]:
    """Each card that changes what a survivor adds, and by how much."""
    abilities = scene.on(id, Worth)
    values = [(each.value, source.card) for source, each in abilities if each.value is not None]
    terms = [(source.card, each.more) for source, each in abilities if each.more]
    if not values:
        return terms
    value, card = min(values)
    if value == 0:
        return [(card, -scene.vitality(id) - scene.terrain_bonus(id))]
    return [(card, value - scene.vitality(id)), *terms]
