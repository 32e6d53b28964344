"""What each creature adds to a match-up, term by term."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from trackers.guardians.engine.ability_sources import Source
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.channeling import cap_of
from trackers.guardians.model.card import Colour
from trackers.guardians.model.state import Bout, Note, Sum, Term
from trackers.guardians.parts.abilities import Bonus, Lends, Modify

EDGE_OVER: dict[Colour | None, Colour] = {
    "mortal": "elemental",
    "elemental": "external",
    "external": "mortal",
}
MOST_TOTAL = 99_999


@dataclass
class Share:
    """`doubts` are the amounts in it that rest on one of our readings, by the reading's code."""

    terms: Counter[str] = field(default_factory=Counter)
    abilities: list[Term] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    doubts: Counter[str] = field(default_factory=Counter)

    @property
    def total(self) -> int:
        return self.terms.total()

    def gain(self, source: Source, amount: int) -> None:
        if amount:
            self.terms["effects"] += amount
            self.abilities.append(Term(card=source.card, amount=_within(amount)))


def shares_of(scene: Scene, bout: Bout) -> dict[str, Share]:
    shares = {id: _of_combatant(scene, bout, id) for id in scene.combatants}
    shares |= {id: _of_shooter(scene, id) for id in scene.shooters if id not in shares}
    for id, share in shares.items():
        share.terms["effects"] += scene.fighters[id].bonus
        if channeled := bout.channeled.get(id):
            share.terms["channeling"] = min(channeled, cap_of(scene, id))
    return shares


def sum_of(shares: Iterable[Share]) -> Sum:
    terms: Counter[str] = Counter()
    by_card: Counter[str] = Counter()
    for share in shares:
        terms.update(share.terms)
        for term in share.abilities:
            by_card[term.card] += term.amount
    return Sum(
        **{name: _within(amount) for name, amount in terms.items()},
        abilities=tuple(Term(card=card, amount=_within(n)) for card, n in by_card.items() if n),
        total=_within(terms.total()),
    )


def _within(amount: int) -> int:
    return max(-MOST_TOTAL, min(amount, MOST_TOTAL))


def _of_combatant(scene: Scene, bout: Bout, id: str) -> Share:
    fighter, card, share = scene.fighters[id], scene.card(id), Share()
    printed = {
        "vitality": card.vitality,
        "off_colour": card.off_colour * _has_edge(scene, id),
        "stronghold": (scene.ground.defence + (fighter.roll or 0)) * scene.is_sheltered(id),
    }
    for term, amount in printed.items():
        if amount and (source := scene.ignores(id, term)):
            share.notes.append(Note(code=f"ignores_{term}", card=source.card))
        else:
            share.terms[term] = amount
    share.terms["terrain"] = share.doubts["terrain"] = scene.terrain_bonus(id)
    if _has_edge(scene, id) and not scene.ignores(id, "off_colour"):
        _modify(scene, id, share, "off_colour")
    if bout.target not in (None, id) and fighter.fate == "beaten":
        for source, lends in scene.on(id, Lends):
            share.gain(source, lends.amount - share.terms["vitality"])
    for source, amount, doubt in _bonuses(scene, id):
        share.gain(source, amount)
        share.doubts.update({doubt: amount} if doubt else {})
    # That a terrain bonus counts is printed. Only that it does on the enemy's Terrain is not.
    terrain = scene.state.terrain.get(scene.combat.space)
    if terrain is None or terrain.owner == fighter.player:
        del share.doubts["terrain"]
    return share


def _bonuses(scene: Scene, id: str) -> Iterator[tuple[Source, int, str | None]]:
    seen: set[tuple[str, Bonus]] = set()
    for source, bonus in scene.on(id, Bonus):
        doubt = None
        if (source.card, bonus) in seen:
            doubt = "copies_add_up"
        elif bonus.to and bonus.to.side == "both" and source.player != scene.fighters[id].player:
            doubt = "both_sides"
        elif bonus.vs and bonus.vs.but and "fearless" in bonus.vs.but.traits:
            doubt = "fear"
        seen.add((source.card, bonus))
        yield source, scene.amount(bonus.amount, source, id), doubt


def _of_shooter(scene: Scene, id: str) -> Share:
    share, shot = Share(), scene.card(id).ranged
    share.terms["ranged"] = shot or 0
    # A shot that is an effect has no number to add to.
    if shot != 0:
        share.terms["stronghold"] = scene.ground.ranged_bonus * scene.is_sheltered(id)
        _modify(scene, id, share, "ranged")
    return share


def _modify(scene: Scene, id: str, share: Share, term: str) -> None:
    value, modifiers = share.terms[term], scene.on(id, Modify)
    amounts = [(s, scene.amount(each.amount, s, id)) for s, each in modifiers if each.term == term]
    for source, amount in sorted(amounts, key=lambda pair: -pair[1]):
        share.gain(source, max(amount, -value))
        value = max(value + amount, 0)


def _has_edge(scene: Scene, id: str) -> bool:
    opponent, weaker = scene.opponent(id), EDGE_OVER.get(scene.card(id).colour)
    return opponent is not None and weaker is not None and weaker == scene.card(opponent).colour
