"""Queries about the creatures in a combat: their order, their status and their opponents."""

from dataclasses import replace
from functools import cached_property

from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine.spaces import stronghold_owner
from trackers.guardians.model.board import SeatId, enemy_of
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Channeling, Combat, Fate, GuardiansState

LOST: tuple[Fate, ...] = ("beaten", "destroyed")


def fates_before_match_up(combat: Combat) -> dict[str, Fate]:
    """The earlier fates of the creatures that lose the current match-up."""
    if combat.bout is None:
        return {}
    beaten, fighters = combat.bout.beaten, combat.fighters
    fates: dict[str, Fate] = {}
    if beaten and fighters[beaten].fate == "beaten":
        fates[beaten] = "standing"
    felled = combat.bout.felled
    return fates | {id: felled[id] for id in felled if fighters[id].fate in (*LOST, "bribed")}


class FighterQueries:
    """The current match-up can still change, so its loser counts as unbeaten unless `is_final`."""

    def __init__(self, state: GuardiansState, combat: Combat, *, is_final: bool = False) -> None:
        self.state, self.combat, self.match_up = state, combat, combat.bout
        self.is_final = is_final
        # The ids are f1, f2 and so on, so this is the order of showing.
        ids = sorted(combat.fighters, key=lambda id: (len(id), id))
        self.show_order = {id: index for index, id in enumerate(ids)}
        self.fighters = {id: combat.fighters[id] for id in ids}
        for id, fate in () if is_final else fates_before_match_up(combat).items():
            self.fighters[id] = replace(self.fighters[id], fate=fate)

    @cached_property
    def defender(self) -> SeatId:
        return stronghold_owner(self.state, self.combat.space) or enemy_of(self.combat.attacker)

    @cached_property
    def in_play(self) -> list[str]:
        on_table = (id for id in self.fighters if self.is_on_table(id) and self.is_present(id))
        return [id for id in on_table if self.fighters[id].role != "unplayed"]

    @cached_property
    def combatants(self) -> list[str]:
        """The creatures that fight in the current match-up. A sidelined target still defends."""
        if self.match_up is None:
            return []
        ids, target = dict.fromkeys(self.match_up.fighters), self.match_up.target
        return [
            id
            for id in ids
            if (self.is_on_table(id) or (id == target and self.is_sidelined(id)))
            and (id == target or not self.fighters[id].unchallenged_by)
        ]

    @cached_property
    def shooters(self) -> list[str]:
        return list(filter(self.is_on_table, self.match_up.shooters if self.match_up else ()))

    @cached_property
    def just_bribed(self) -> str | None:
        bribe = self.combat.last_bribe
        return bribe.fighter if bribe and self.fighters[bribe.fighter].fate == "bribed" else None

    def card(self, id: str) -> Card:
        return card_of(self.state.box, self.fighters[id].card)

    def is_on_table(self, id: str) -> bool:
        """A beaten creature stays until the combat ends, and still adds to secondary attacks."""
        return self.fighters[id].fate in ("standing", "beaten")

    def is_present(self, id: str) -> bool:
        """False if only its shot is in the combat."""
        return self.fighters[id].shot_only is None

    def is_sidelined(self, id: str) -> bool:
        return self.fighters[id].fate == "set_aside" and self.fighters[id].cause is not None

    def is_unbeaten(self, id: str) -> bool:
        is_standing = self.fighters[id].fate == "standing" or self.is_sidelined(id)
        return is_standing and self.is_present(id)

    def is_in_own_match_up(self, id: str) -> bool:
        """Whether it fights as a primary or as the newest secondary attacker."""
        if self.match_up is None or id not in self.combatants:
            return False
        return self.match_up.target is None or id == self.match_up.fighters[-1]

    def channelings_of(self, player: SeatId) -> list[Channeling]:
        """Those in the current match-up that have not been cancelled."""
        channelings = self.match_up.channelings if self.match_up else ()
        own = (each for each in channelings if self.fighters[each.fighter].player == player)
        return [each for each in own if not each.cancelled_by]

    def is_losing(self, id: str) -> bool:
        if self.match_up is None or id not in self.combatants:
            return False
        is_at_risk = self.match_up.target in (None, id)
        return is_at_risk and self.match_up.result == enemy_of(self.fighters[id].player)

    def defends_own_stronghold(self, id: str) -> bool:
        fighter, owner = self.fighters[id], stronghold_owner(self.state, self.combat.space)
        return fighter.role != "guardian" and owner == fighter.player

    def is_later(self, id: str, than: str) -> bool:
        """The two creatures of a match-up are shown at once, so neither is later."""
        is_pair = self.fighters[id].role == "primary" and self.fighters[id].attackers[:1] == (than,)
        return self.show_order[id] > self.show_order[than] and not is_pair

    def combatants_of(self, player: SeatId) -> list[str]:
        return [id for id in self.combatants if self.fighters[id].player == player]

    def command_creature(self, player: SeatId) -> str | None:
        command = self.combat.commands.get(player)
        wanted = player, "command", command and command.card
        fighters = self.fighters.items()
        ids = (id for id, each in fighters if (each.player, each.role, each.card) == wanted)
        return max(ids, key=self.show_order.__getitem__, default=None)

    def creature_in_command(self, player: SeatId) -> str | None:
        """The creature that is the command card, or that carries the item which is."""
        wanted = player, "command"
        ids = [id for id, each in self.fighters.items() if (each.player, each.role) == wanted]
        return ids[-1] if ids and player in self.combat.commands else None

    def command_key(self, player: SeatId) -> str:
        return self.command_creature(player) or f"command_{player}"

    def earlier_primaries(self, id: str) -> list[str]:
        """The creatures on the same side that fought the earlier match-ups."""
        wanted = self.fighters[id].player, "primary"
        earlier = list(self.fighters.items())[: self.show_order[id]]
        return [
            other
            for other, fighter in earlier
            if (fighter.player, fighter.role) == wanted
            and fighter.attackers
            and fighter.fate != "in_hand"
        ]

    def opponent(self, id: str) -> str | None:
        """A destroyed creature still counts as the opponent. A bribed or removed one does not."""
        opponent = self._paired_enemy(id)
        if opponent is None or self.is_sidelined(opponent):
            return opponent
        has_left = self.fighters[opponent].fate in ("bribed", "set_aside", "in_hand")
        return None if has_left else opponent

    def _paired_enemy(self, id: str) -> str | None:
        fighter = self.fighters[id]
        if fighter.unchallenged_by:
            return None
        if fighter.role in ("primary", "guardian"):
            return next(iter(fighter.attackers), None)
        if fighter.role == "command":
            attackers = fighter.attackers
            return next((it for it in attackers if self.fighters[it].role != "secondary"), None)
        enemies = [other for other, each in self.fighters.items() if each.player != fighter.player]
        if fighter.role == "secondary":
            return next((other for other in enemies if id in self.fighters[other].attackers), None)
        if self.match_up and id in self.match_up.shooters:
            return next((other for other in self.match_up.fighters if other in enemies), None)
        return None
