"""Deciding who loses a match-up, and which of our readings of the rules the result depends on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from trackers.guardians.engine.combat.abilities.fighter_status import fatal_abilities
from trackers.guardians.engine.combat.match_up.totals import Contribution
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.state import Bout, Fate, Note, Reading, Result
from trackers.guardians.parts.abilities import Becomes, Destroys, Margin, Push, WinsPushes
from trackers.guardians.parts.results import Wins

Strengths = Mapping[str, int]


@dataclass(frozen=True)
class Decision:
    result: Result
    notes: tuple[Note, ...] = ()
    fates: Mapping[str, Fate] = field(default_factory=dict)
    reading: Reading | None = None


def decide_match_up(
    view: CombatView, match_up: Bout, contributions: Mapping[str, Contribution]
) -> Decision:
    strengths = {id: contribution.total for id, contribution in contributions.items()}
    if match_up.stated:
        return _with_fates(view, match_up, Decision(match_up.stated), strengths)
    if not all(view.combatants_of(seat) for seat in SEATS):
        return Decision("push")
    if match_up.target and not view.is_on_table(match_up.fighters[-1]):
        return Decision("push", (_note(view, "never_fought", match_up.fighters[-1]),))
    by_totals = _decide_by_totals(view, match_up, strengths)
    by_ability = _decide_by_earlier_fate(view, match_up) or _decide_by_destruction(view, match_up)
    if by_ability:
        decision, code = by_ability
        depends_on_reading = code and by_totals.result != decision.result
        reading = Reading(code, by_totals.result) if depends_on_reading else None
        return replace(decision, reading=reading)
    alternatives = _alternative_results(view, match_up, contributions)
    loser = loser_of(view, match_up, by_totals.result)
    decisive = (each for each in alternatives if loser_of(view, match_up, each.otherwise) != loser)
    reading = next(decisive, None)
    return _with_fates(view, match_up, replace(by_totals, reading=reading), strengths)


def loser_of(view: CombatView, match_up: Bout, result: Result) -> str | None:
    """A secondary attacker cannot lose, since its target does not strike back."""
    at_risk = (id for id in view.combatants if match_up.target in (None, id))
    return next((id for id in at_risk if result not in ("push", view.fighters[id].player)), None)


def _note(view: CombatView, code: str, id: str) -> Note:
    return Note(code=code, card=view.fighters[id].card)


def _total(view: CombatView, strengths: Strengths, player: SeatId) -> int:
    return sum(strength for id, strength in strengths.items() if view.fighters[id].player == player)


def _result_from_losses(view: CombatView, beaten: list[str]) -> Result:
    losers = {view.fighters[id].player for id in beaten}
    return enemy_of(losers.pop()) if len(losers) == 1 else "push"


def _decide_by_earlier_fate(view: CombatView, match_up: Bout) -> tuple[Decision, str] | None:
    """A creature that an ability beat as it was shown does not fight."""
    at_risk = {id: view.fighters[id] for id in view.combatants if match_up.target in (None, id)}
    beaten = [id for id, fighter in at_risk.items() if fighter.fate == "beaten" and fighter.cause]
    if view.has_manual_abilities or not beaten:
        return None
    notes = tuple(_note(view, "already_beaten", id) for id in beaten)
    by_area_attack = any(at_risk[id].cause in view.combat.blasts for id in beaten)
    return Decision(_result_from_losses(view, beaten), notes), "area_first" * by_area_attack


def _decide_by_destruction(view: CombatView, match_up: Bout) -> tuple[Decision, str] | None:
    victims = {}
    for id in view.combatants:
        fighter, victim = view.fighters[id], view.opponent(id)
        strikes = fighter.role in (("secondary",) if match_up.target else ("primary", "command"))
        is_able = strikes and fighter.fate == "standing"
        if not (is_able and victim and view.abilities_on(id, Destroys)):
            continue
        is_safe = view.is_harmless(id, victim) or view.is_immune(victim, "destruction")
        if victim in view.combatants and not is_safe:
            victims[victim] = _note(view, "destroys", id)
    if not victims:
        return None
    fates: dict[str, Fate] = dict.fromkeys(victims, "destroyed")
    decision = Decision(_result_from_losses(view, [*victims]), (*victims.values(),), fates)
    return decision, "destroys_first"


def _forced_result(
    view: CombatView, strengths: Strengths, totals: Mapping[SeatId, int]
) -> Decision | None:
    for id in strengths:
        if view.abilities_on(id, Push):
            return Decision("push", (_note(view, "forces_push", id),))
    for id in view.combatants:
        player, opponent = view.fighters[id].player, view.opponent(id)
        for source, _ in view.abilities_on(id, Wins, totals[enemy_of(player)] - totals[player]):
            if opponent and view.is_harmless(id, opponent):
                return Decision("push", (_note(view, "immune", opponent),))
            return Decision(player, (Note(code="decides", card=source.card),))
    return None


def _decide_by_totals(
    view: CombatView, match_up: Bout, strengths: Strengths, *, ignore_immunity: bool = False
) -> Decision:
    totals = {seat: _total(view, strengths, seat) for seat in SEATS}
    if forced := _forced_result(view, strengths, totals):
        return forced
    winner, notes = max(SEATS, key=totals.__getitem__), []
    if totals["p1"] == totals["p2"]:
        push_winners = {
            view.fighters[id].player: source.card
            for id in view.combatants
            for source, _ in view.abilities_on(id, WinsPushes)
        }
        if len(push_winners) != 1:
            return Decision("push")
        winner, card = push_winners.popitem()
        notes.append(Note(code="wins_push", card=card))
    if (loser := loser_of(view, match_up, winner)) is None:
        return Decision(winner)
    attackers = [id for id in strengths if view.fighters[id].player == winner]
    harmful = [id for id in attackers if ignore_immunity or not view.is_harmless(id, loser)]
    lead = sum(strengths[id] for id in harmful) - totals[enemy_of(winner)]
    if harmful != attackers and (not harmful or lead <= 0):
        return Decision("push", (_note(view, "immune", loser),))
    for source, margin in view.abilities_on(loser, Margin):
        if lead < margin.lead:
            return Decision("push", (Note(code="lead_too_small", card=source.card),))
    return Decision(winner, tuple(notes))


def _alternative_results(
    view: CombatView, match_up: Bout, contributions: Mapping[str, Contribution]
) -> Iterator[Reading]:
    strengths = {id: contribution.total for id, contribution in contributions.items()}
    if match_up.target and view.fighters[match_up.target].was_reset:
        without_bonuses = {
            id: contribution.terms["vitality"] + contribution.terms["channeling"]
            for id, contribution in contributions.items()
        }
        yield Reading("bonuses_stay", _decide_by_totals(view, match_up, without_bonuses).result)
    without_immunity = _decide_by_totals(view, match_up, strengths, ignore_immunity=True)
    yield Reading("immunity", without_immunity.result)
    for code in sorted({code for each in contributions.values() for code in +each.assumed_amounts}):
        without_assumed = {id: c.total - c.assumed_amounts[code] for id, c in contributions.items()}
        yield Reading(code, _decide_by_totals(view, match_up, without_assumed).result)


def _with_fates(
    view: CombatView, match_up: Bout, decision: Decision, strengths: Strengths
) -> Decision:
    loser = loser_of(view, match_up, decision.result)
    if loser is None or not view.is_unbeaten(loser):
        return decision
    losing_seat = view.fighters[loser].player
    lead = _total(view, strengths, enemy_of(losing_seat)) - _total(view, strengths, losing_seat)
    fates: dict[str, Fate] = {loser: "beaten"}
    notes = list(decision.notes)
    for card, fatal in fatal_abilities(view, loser, lead):
        winners = view.combatants_of(enemy_of(losing_seat)) if fatal.mutual else []
        non_guardians = (id for id in winners if view.fighters[id].role != "guardian")
        victims = (id for id in (loser, *non_guardians) if not view.is_immune(id, "destruction"))
        fates |= dict.fromkeys(victims, "destroyed")
        notes.append(Note(code="both_destroyed" if fatal.mutual else "fatal", card=card))
    for source, becomes in view.find_all(Becomes):
        if source.fighter == loser and becomes.on == "loses":
            ids = [id for id in view.in_play if view.applies(source, becomes, id, lead)]
            fates |= dict.fromkeys(ids, becomes.fate)
            notes += (_note(view, f"becomes_{becomes.fate}", id) for id in ids)
    return replace(decision, fates=fates, notes=tuple(notes))
