"""Who falls in a match-up, and which of our readings decided it, if one did."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.fighter_status import worsened
from trackers.guardians.engine.combat.match_up.totals import Share
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.state import Bout, Fate, Note, Reading, Result
from trackers.guardians.parts import abilities as does

Strengths = Mapping[str, int]


@dataclass(frozen=True)
class Ruling:
    result: Result
    notes: tuple[Note, ...] = ()
    fates: Mapping[str, Fate] = field(default_factory=dict)
    reading: Reading | None = None


def rule_on(scene: Scene, bout: Bout, shares: Mapping[str, Share]) -> Ruling:
    strengths = {id: share.total for id, share in shares.items()}
    if bout.stated:
        return _with_fates(scene, bout, Ruling(bout.stated), strengths)
    if not all(scene.side(seat) for seat in SEATS):
        return Ruling("push")
    if bout.target and not scene.is_on_table(bout.fighters[-1]):
        return Ruling("push", (_note(scene, "never_fought", bout.fighters[-1]),))
    summed = _by_sums(scene, bout, strengths)
    if sudden := _already_down(scene, bout) or _destruction(scene, bout):
        ruling, code = sudden
        is_doubted = code and summed.result != ruling.result
        return replace(ruling, reading=Reading(code, summed.result) if is_doubted else None)
    others = (Reading(code, result) for code, result in _other_readings(scene, bout, shares))
    loser = loser_of(scene, bout, summed.result)
    reading = next((r for r in others if loser_of(scene, bout, r.otherwise) != loser), None)
    return _with_fates(scene, bout, replace(summed, reading=reading), strengths)


def loser_of(scene: Scene, bout: Bout, result: Result) -> str | None:
    """The target of a secondary attack does not strike back."""
    at_risk = (id for id in scene.combatants if bout.target in (None, id))
    return next((id for id in at_risk if result not in ("push", scene.fighters[id].player)), None)


def _note(scene: Scene, code: str, id: str) -> Note:
    return Note(code=code, card=scene.fighters[id].card)


def _total(scene: Scene, strengths: Strengths, player: SeatId) -> int:
    return sum(each for id, each in strengths.items() if scene.fighters[id].player == player)


def _survivor(scene: Scene, fallen: list[str]) -> Result:
    losers = {scene.fighters[id].player for id in fallen}
    return enemy_of(losers.pop()) if len(losers) == 1 else "push"


def _already_down(scene: Scene, bout: Bout) -> tuple[Ruling, str] | None:
    """A creature that an ability beat as it was shown does not get to fight."""
    at_risk = {id: scene.fighters[id] for id in scene.combatants if bout.target in (None, id)}
    down = [id for id, each in at_risk.items() if each.fate == "beaten" and each.cause]
    if scene.by_hand or not down:
        return None
    notes = tuple(_note(scene, "already_beaten", id) for id in down)
    is_blast = any(at_risk[id].cause in scene.combat.blasts for id in down)
    return Ruling(_survivor(scene, down), notes), "area_first" * is_blast


def _destruction(scene: Scene, bout: Bout) -> tuple[Ruling, str] | None:
    victims = {}
    for id in scene.combatants:
        fighter, victim = scene.fighters[id], scene.opponent(id)
        strikes = fighter.role == ("secondary" if bout.target else "primary")
        if not (strikes and fighter.fate == "standing" and victim and scene.on(id, does.Destroys)):
            continue
        is_safe = scene.is_harmless(id, victim) or scene.is_immune(victim, "destruction")
        if victim in scene.combatants and not is_safe:
            victims[victim] = _note(scene, "destroys", id)
    if not victims:
        return None
    fates: dict[str, Fate] = dict.fromkeys(victims, "destroyed")
    return Ruling(_survivor(scene, [*victims]), (*victims.values(),), fates), "destroys_first"


def _by_sums(scene: Scene, bout: Bout, strengths: Strengths, *, plainly: bool = False) -> Ruling:
    """Immunity is left out of a ruling that is made `plainly`."""
    for id in strengths:
        if scene.on(id, does.Push):
            return Ruling("push", (_note(scene, "forces_push", id),))
    totals = {seat: _total(scene, strengths, seat) for seat in SEATS}
    winner, notes = max(SEATS, key=totals.__getitem__), []
    if totals["p1"] == totals["p2"]:
        pushers = {
            scene.fighters[id].player: source.card
            for id in scene.combatants
            for source, _ in scene.on(id, does.WinsPushes)
        }
        if len(pushers) != 1:
            return Ruling("push")
        winner, card = pushers.popitem()
        notes.append(Note(code="wins_push", card=card))
    if (loser := loser_of(scene, bout, winner)) is None:
        return Ruling(winner)
    attackers = [id for id in strengths if scene.fighters[id].player == winner]
    harmful = [id for id in attackers if plainly or not scene.is_harmless(id, loser)]
    lead = sum(strengths[id] for id in harmful) - totals[enemy_of(winner)]
    if harmful != attackers and (not harmful or lead <= 0):
        return Ruling("push", (_note(scene, "immune", loser),))
    for source, margin in scene.on(loser, does.Margin):
        if lead < margin.lead:
            return Ruling("push", (Note(code="lead_too_small", card=source.card),))
    return Ruling(winner, tuple(notes))


def _other_readings(
    scene: Scene, bout: Bout, shares: Mapping[str, Share]
) -> Iterator[tuple[str, Result]]:
    strengths = {id: share.total for id, share in shares.items()}
    if bout.target and scene.fighters[bout.target].was_reset:
        bare = {
            id: each.terms["vitality"] + each.terms["channeling"] for id, each in shares.items()
        }
        yield "bonuses_stay", _by_sums(scene, bout, bare).result
    yield "immunity", _by_sums(scene, bout, strengths, plainly=True).result
    for code in sorted({code for each in shares.values() for code in +each.doubts}):
        less = {id: strengths[id] - each.doubts[code] for id, each in shares.items()}
        yield code, _by_sums(scene, bout, less).result


def _with_fates(scene: Scene, bout: Bout, ruling: Ruling, strengths: Strengths) -> Ruling:
    loser = loser_of(scene, bout, ruling.result)
    if loser is None or not scene.is_unbeaten(loser):
        return ruling
    losing = scene.fighters[loser].player
    lead = _total(scene, strengths, enemy_of(losing)) - _total(scene, strengths, losing)
    fates: dict[str, Fate] = {loser: "beaten"}
    notes = list(ruling.notes)
    for card, fatal in worsened(scene, loser, lead):
        winners = scene.side(enemy_of(losing)) if fatal.mutual else []
        mortal = (id for id in winners if scene.fighters[id].role != "guardian")
        fates |= {
            id: "destroyed" for id in (loser, *mortal) if not scene.is_immune(id, "destruction")
        }
        notes.append(Note(code="both_destroyed" if fatal.mutual else "fatal", card=card))
    for source, becomes in scene.each(does.Becomes):
        if source.fighter == loser and becomes.on == "loses":
            ids = [id for id in scene.in_play if scene.applies(source, becomes, id, lead)]
            fates |= dict.fromkeys(ids, becomes.fate)
            notes += (_note(scene, f"becomes_{becomes.fate}", id) for id in ids)
    return replace(ruling, fates=fates, notes=tuple(notes))
