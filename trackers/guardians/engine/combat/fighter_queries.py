"""Who stands where in a combat, and against whom."""

from dataclasses import replace
from functools import cached_property

from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine.spaces import keeper_of
from trackers.guardians.model.board import SeatId, enemy_of
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Combat, Fate, GuardiansState

LOST: tuple[Fate, ...] = ("beaten", "destroyed")


def reprieves(combat: Combat) -> dict[str, Fate]:
    """What those whom the current bout has felled would go back to, should it turn."""
    if combat.bout is None:
        return {}
    beaten, fighters = combat.bout.beaten, combat.fighters
    fates: dict[str, Fate] = {}
    if beaten and fighters[beaten].fate == "beaten":
        fates[beaten] = "standing"
    return fates | {
        id: was for id, was in combat.bout.felled.items() if fighters[id].fate in (*LOST, "bribed")
    }


class Lineup:
    """The loser of the current bout may still be helped, so here it stands until `is_settled`."""

    def __init__(self, state: GuardiansState, combat: Combat, *, is_settled: bool = False) -> None:
        self.state, self.combat, self.bout = state, combat, combat.bout
        # The ids are f1, f2 and so on, so this is the order of showing.
        ids = sorted(combat.fighters, key=lambda id: (len(id), id))
        self.place = {id: at for at, id in enumerate(ids)}
        self.fighters = {id: combat.fighters[id] for id in ids}
        for id, fate in () if is_settled else reprieves(combat).items():
            self.fighters[id] = replace(self.fighters[id], fate=fate)

    @cached_property
    def defender(self) -> SeatId:
        return keeper_of(self.state, self.combat.space) or enemy_of(self.combat.attacker)

    @cached_property
    def in_play(self) -> list[str]:
        on_table = filter(self.is_on_table, self.fighters)
        return [id for id in on_table if self.fighters[id].role != "unplayed"]

    @cached_property
    def combatants(self) -> list[str]:
        """Those of the current bout that fight in it. A sidelined target defends itself."""
        if self.bout is None:
            return []
        ids, target = dict.fromkeys(self.bout.fighters), self.bout.target
        return [
            id for id in ids if self.is_on_table(id) or (id == target and self.is_sidelined(id))
        ]

    @cached_property
    def shooters(self) -> list[str]:
        return list(filter(self.is_on_table, self.bout.shooters if self.bout else ()))

    def card(self, id: str) -> Card:
        return card_of(self.state.box, self.fighters[id].card)

    def is_on_table(self, id: str) -> bool:
        """A beaten creature stays until the combat ends, and still lends its strength."""
        return self.fighters[id].fate in ("standing", "beaten")

    def is_sidelined(self, id: str) -> bool:
        return self.fighters[id].fate == "set_aside" and self.fighters[id].cause is not None

    def is_unbeaten(self, id: str) -> bool:
        return self.fighters[id].fate == "standing" or self.is_sidelined(id)

    def is_sheltered(self, id: str) -> bool:
        fighter, keeper = self.fighters[id], keeper_of(self.state, self.combat.space)
        return fighter.role != "guardian" and keeper == fighter.player

    def is_later(self, id: str, than: str) -> bool:
        """The two creatures of a match-up are shown at once."""
        is_pair = self.fighters[id].role == "primary" and self.fighters[id].attackers[:1] == (than,)
        return self.place[id] > self.place[than] and not is_pair

    def side(self, player: SeatId) -> list[str]:
        return [id for id in self.combatants if self.fighters[id].player == player]

    def commander(self, player: SeatId) -> str | None:
        command = self.combat.commands.get(player)
        wanted = player, "command", command and command.card
        ids = (id for id, f in self.fighters.items() if (f.player, f.role, f.card) == wanted)
        return max(ids, key=self.place.__getitem__, default=None)

    def command_key(self, player: SeatId) -> str:
        return self.commander(player) or f"command_{player}"

    def earlier_primaries(self, id: str) -> list[str]:
        """Its own side's, one for each match-up that was settled before it was shown."""
        wanted = self.fighters[id].player, "primary"
        earlier = list(self.fighters.items())[: self.place[id]]
        return [other for other, each in earlier if (each.player, each.role) == wanted]

    def opponent(self, id: str) -> str | None:
        """One that was destroyed still was the opponent. One that left never fought."""
        met = self._met(id)
        if met is None or self.is_sidelined(met):
            return met
        return None if self.fighters[met].fate in ("bribed", "set_aside") else met

    def _met(self, id: str) -> str | None:
        fighter = self.fighters[id]
        if fighter.role in ("primary", "guardian"):
            return next(iter(fighter.attackers), None)
        if fighter.role == "secondary":
            enemies = (other for other, f in self.fighters.items() if f.player != fighter.player)
            return next((other for other in enemies if id in self.fighters[other].attackers), None)
        if self.bout and id in self.bout.shooters:
            enemies = (e for e in self.bout.fighters if self.fighters[e].player != fighter.player)
            return next(enemies, None)
        return None
