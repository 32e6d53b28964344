"""What each creature adds to a match-up, term by term."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat.channeling import channeling_cap
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.combat_view.printed_bonuses import (
    gets_off_colour_bonus,
    off_colour_bonus,
    terrain_bonus,
)
from trackers.guardians.model.board import SeatId
from trackers.guardians.model.state import Bout, Note, Sum, Term
from trackers.guardians.parts.abilities import Bonus, Lends
from trackers.guardians.parts.amounts import Per
from trackers.guardians.parts.selectors import Selector

MAX_TOTAL = 99_999


@dataclass
class Contribution:
    """One creature's terms. `assumed_amounts` has those that depend on our readings, by code."""

    terms: Counter[str] = field(default_factory=Counter)
    abilities: list[Term] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    assumed_amounts: Counter[str] = field(default_factory=Counter)

    @property
    def total(self) -> int:
        return self.terms.total()

    def add_ability(self, source: AbilitySource, amount: int) -> None:
        if amount:
            self.terms["effects"] += amount
            self.abilities.append(Term(card=source.card, amount=_clamp(amount)))


def contributions_of(view: CombatView, match_up: Bout) -> dict[str, Contribution]:
    contributions = {id: _combatant_contribution(view, match_up, id) for id in view.combatants}
    contributions |= {
        id: _shooter_contribution(view, id) for id in view.shooters if id not in contributions
    }
    for id, contribution in contributions.items():
        fighter = view.fighters[id]
        if id in view.cancelled_shots and id not in view.combatants:
            note = Note(code="ignores_shot", card=view.cancelled_shots[id])
            contributions[id] = Contribution(notes=[note])
            continue
        contribution.terms["effects"] += fighter.bonus - fighter.shot_bonus * (
            id in view.combatants
        )
        if channeled := match_up.channeled.get(id):
            contribution.terms["channeling"] = min(channeled, channeling_cap(view, id))
    return contributions


def side_total(view: CombatView, contributions: Mapping[str, Contribution], seat: SeatId) -> Sum:
    terms: Counter[str] = Counter()
    by_card: Counter[str] = Counter()
    own = (each for id, each in contributions.items() if view.fighters[id].player == seat)
    for contribution in own:
        terms.update(contribution.terms)
        for term in contribution.abilities:
            by_card[term.card] += term.amount
    return Sum(
        **{name: _clamp(amount) for name, amount in terms.items()},
        abilities=tuple(
            Term(card=card, amount=_clamp(amount)) for card, amount in by_card.items() if amount
        ),
        total=_clamp(terms.total()),
    )


def _clamp(amount: int) -> int:
    return max(-MAX_TOTAL, min(amount, MAX_TOTAL))


def _combatant_contribution(view: CombatView, match_up: Bout, id: str) -> Contribution:
    fighter, card, contribution = view.fighters[id], view.card(id), Contribution()
    printed = {
        "vitality": card.vitality,
        "off_colour": off_colour_bonus(view, id),
        "stronghold": (view.space_card.defence + (fighter.roll or 0))
        * view.defends_own_stronghold(id),
    }
    for term, amount in printed.items():
        if amount and (source := view.ignoring_source(id, term)):
            contribution.notes.append(Note(code=f"ignores_{term}", card=source.card))
        else:
            contribution.terms[term] = amount
    contribution.terms["terrain"] = contribution.assumed_amounts["terrain"] = terrain_bonus(
        view, id
    )
    if gets_off_colour_bonus(view, id) and not view.ignoring_source(id, "off_colour"):
        _apply_modifiers(view, id, contribution, "off_colour")
    for source, amount in view.modifiers(id, "vitality"):
        contribution.add_ability(source, amount)
    if match_up.target not in (None, id) and fighter.fate == "beaten":
        for source, lends in view.abilities_on(id, Lends):
            contribution.add_ability(source, lends.amount - contribution.terms["vitality"])
    for source, amount, reading in _bonuses(view, id, contribution):
        contribution.add_ability(source, amount)
        contribution.assumed_amounts.update({reading: amount} if reading else {})
    # The terrain bonus is printed. Applying it on the enemy's Terrain is our reading.
    terrain = view.state.terrain.get(view.combat.space)
    if terrain is None or terrain.owner == fighter.player:
        del contribution.assumed_amounts["terrain"]
    return contribution


def _bonuses(
    view: CombatView, id: str, contribution: Contribution
) -> Iterator[tuple[AbilitySource, int, str | None]]:
    seen: set[tuple[str, Bonus]] = set()
    for source, bonus in view.abilities_on(id, Bonus):
        if _depends_on_class(bonus) and (blocker := view.ignoring_source(id, "class_bonuses")):
            contribution.notes.append(Note(code="ignores_class_bonuses", card=blocker.card))
            continue
        reading = None
        if bonus.reading:
            reading = bonus.reading
        elif (source.card, bonus) in seen and not source.effect:
            reading = "copies_add_up"
        elif bonus.to and bonus.to.side == "both" and source.player != view.fighters[id].player:
            reading = "both_sides"
        elif bonus.vs and bonus.vs.but and "fearless" in bonus.vs.but.traits:
            reading = "fear"
        seen.add((source.card, bonus))
        yield source, view.amount(bonus.amount, source, id), reading


def _depends_on_class(bonus: Bonus) -> bool:
    def names_class(selector: Selector | None) -> bool:
        return selector is not None and (
            "class" in selector.families or any(map(names_class, selector.either))
        )

    counted = bonus.amount.of if isinstance(bonus.amount, Per) else None
    return any(map(names_class, (bonus.to, bonus.vs, bonus.when.some, counted)))


def _shooter_contribution(view: CombatView, id: str) -> Contribution:
    contribution, ranged_value = Contribution(), view.card(id).ranged
    contribution.terms["ranged"] = ranged_value or 0
    # A ranged value of 0 means an effect, which gets no bonus.
    if ranged_value != 0:
        is_sheltered = view.defends_own_stronghold(id)
        contribution.terms["stronghold"] = view.space_card.ranged_bonus * is_sheltered
        _apply_modifiers(view, id, contribution, "ranged")
    return contribution


def _apply_modifiers(view: CombatView, id: str, contribution: Contribution, term: str) -> None:
    value, amounts = contribution.terms[term], view.modifiers(id, term)
    for source, amount in sorted(amounts, key=lambda pair: -pair[1]):
        contribution.add_ability(source, max(amount, -value))
        value = max(value + amount, 0)
