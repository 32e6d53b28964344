"""The arithmetic of a match-up, done afresh whenever anything in it changes."""

from collections import Counter
from dataclasses import replace

from trackers.core.state import Reason
from trackers.guardians.engine.ground import ground_at, keeper_of
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SEATS, SeatId
from trackers.guardians.model.card import Card, Colour
from trackers.guardians.model.state import Bout, Fate, Fighter, Result, Sum

EDGE_OVER: dict[Colour | None, Colour] = {
    "mortal": "elemental",
    "elemental": "external",
    "external": "mortal",
}
MATCH_UP = Reason("match_up")


def is_on_table(fighter: Fighter) -> bool:
    """A beaten creature stays until the combat ends, and still lends its strength."""
    return fighter.fate in ("standing", "beaten")


def is_in_the_fight(play: GuardiansPlay, id: str) -> bool:
    """The loser of the current bout is not out yet: it may still be helped."""
    fate, bout = play.combat.fighters[id].fate, play.combat.bout
    return fate == "standing" or (fate == "beaten" and bout is not None and bout.beaten == id)


def seal_fate(play: GuardiansPlay, id: str, fate: Fate, why: Reason) -> None:
    """A fate that does not come from the sums, so that no recount takes it back."""
    if play.combat.bout and play.combat.bout.beaten == id:
        play.set("combat.bout.beaten", None, why)
        if fate == "standing":
            play.set("combat.bout.stated", "push", why)
    play.set(f"combat.fighters.{id}.fate", fate, why)


def is_sheltered(play: GuardiansPlay, fighter: Fighter) -> bool:
    return fighter.role != "guardian" and keeper_of(play.state, play.combat.space) == fighter.player


def terrain_bonus(play: GuardiansPlay, card: Card) -> int:
    kinds = ground_at(play.state, play.combat.space).counts_as
    return sum(bonus for kind, bonus in card.terrain_bonus.items() if kind in kinds)


def recount(play: GuardiansPlay) -> None:
    combat = play.state.combat
    if combat is None or (bout := combat.bout) is None:
        return
    sums = {seat: _sum(play, bout, seat) for seat in SEATS}
    result = bout.stated or _result(play, bout, sums)
    fates = {id: combat.fighters[id].fate for id in bout.fighters}
    if bout.beaten and fates.get(bout.beaten) == "beaten":
        fates[bout.beaten] = "standing"
    # The target of a secondary attack does not strike back.
    at_risk = (id for id in fates if bout.target in (None, id) and fates[id] == "standing")
    losers = (id for id in at_risk if result not in ("push", combat.fighters[id].player))
    if beaten := next(losers, None):
        fates[beaten] = "beaten"
    play.set("combat.bout", replace(bout, sums=sums, result=result, beaten=beaten), MATCH_UP)
    for id, fate in fates.items():
        play.set(f"combat.fighters.{id}.fate", fate, MATCH_UP)
    if play.state.combat != combat:
        for seat in SEATS:
            play.show("sum", player=seat, **vars(sums[seat]))


def _result(play: GuardiansPlay, bout: Bout, sums: dict[SeatId, Sum]) -> Result:
    is_challenged = all(_side(play, bout.fighters, seat) for seat in SEATS)
    if not is_challenged or sums["p1"].total == sums["p2"].total:
        return "push"
    return max(SEATS, key=lambda seat: sums[seat].total)


def _side(play: GuardiansPlay, ids: tuple[str, ...], player: SeatId) -> dict[str, Fighter]:
    fighters = {id: play.combat.fighters[id] for id in ids}
    return {
        id: each for id, each in fighters.items() if each.player == player and is_on_table(each)
    }


def _sum(play: GuardiansPlay, bout: Bout, player: SeatId) -> Sum:
    ground = ground_at(play.state, play.combat.space)
    terms: Counter[str] = Counter()
    for id, fighter in _side(play, bout.fighters, player).items():
        card = play.card(fighter.card)
        terms.update(
            vitality=card.vitality,
            off_colour=card.off_colour * _has_edge(play, bout, id),
            terrain=terrain_bonus(play, card),
            stronghold=(ground.defence + (fighter.roll or 0)) * is_sheltered(play, fighter),
            effects=fighter.bonus,
            channeling=min(bout.channeled.get(id, 0), max(card.vitality, 0)),
        )
    for shooter in _side(play, bout.shooters, player).values():
        terms["ranged"] += (play.card(shooter.card).ranged or 0) + shooter.bonus
        terms["stronghold"] += ground.ranged_bonus * is_sheltered(play, shooter)
    return Sum(**terms, total=terms.total())


def _has_edge(play: GuardiansPlay, bout: Bout, id: str) -> bool:
    """A secondary attacker is measured against its target, any other against its own match-up."""
    fighters = play.combat.fighters
    fighter = fighters[id]
    matched = fighter.attackers[0] if fighter.role == "primary" and fighter.attackers else None
    opponent = matched if bout.target in (None, id) else bout.target
    # An edge over a creature that was destroyed is kept. One that left never fought.
    if opponent is None or fighters[opponent].fate in ("bribed", "set_aside"):
        return False
    weaker = EDGE_OVER.get(play.card(fighter.card).colour)
    return weaker is not None and weaker == play.card(fighters[opponent].card).colour
