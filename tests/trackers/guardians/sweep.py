"""Plays one card through a whole turn, and uses its optional ability wherever that is offered."""

from functools import cache, reduce

import pytest

from tests.contract.support import NAMES
from tests.trackers.guardians.scenario import (
    GUARDIANS,
    Table,
    assert_translated,
    position,
    side,
    terrain,
)
from trackers.core.model.shapes import from_json, to_json
from trackers.guardians.cards import PRINTED_CARDS, TEXTS
from trackers.guardians.engine.conditions import is_moment
from trackers.guardians.engine.optional_abilities import cards_to_offer
from trackers.guardians.id_checks import PLAYABLE_KINDS
from trackers.guardians.parts.effects import On, Timing
from trackers.guardians.parts.selectors import opponent
from trackers.guardians.parts.swaps import CallsDefenders

DRAW = {"base": 3, "lands": 0, "up_card": 0, "cards": 3}
# What a card needs that the usual position lacks.
TARGETS = {
    "ancient_tome_of_dispansation": {"terrain.b2": {"owner": "p1", "card": "woods"}},
    "arcane_infusion": {"terrain.c2": {"owner": "p1", "card": "woods"}},
    "castellan_keir": {"strongholds.b1.rubble": True, "players.p1.garrisons": ["b1"]},
    "imhotep_visier_of_djoser": {"players.p2.accessories": ["ankh"]},
    "squibby": {"terrain.c2": {"owner": "p1", "card": "the_dry_heaps"}},
    "summon_loghammers_sapper": {"strongholds.a4.upgrade": "flame_cannon"},
    "voodoo_hat_rack": {"players.p2.accessories": ["ankh", "ankh"]},
}

# The command card or the first primary that a card's condition needs.
COMMANDS = {"standard_of_the_elements": "gnorg_overlord_of_swamps"}
PRIMARIES = {"farmer_brown": "horse", "mayor_mcgreed": "horse"}
# These Upgrades are also on c1, which North enters with no combat.
AGAINST_INTRUDERS = {"pirate_log_platform"}


# Give this mark to every test that calls `run_sweep`, so that one worker plays each sweep once.
shares_sweeps = pytest.mark.xdist_group("sweeps")


@cache
def run_sweep(id, answer_index):
    return Sweep(id, answer_index).run()


class Sweep:
    """South has the card, and attacks a2 from a1. Each question gets its first or last answer.

    Moves are recorded despite any breach. `verdicts` has them all, and `questions` their codes.
    """

    def __init__(self, id, answer_index=0):
        self.id, self.card, self.answer_index = id, PRINTED_CARDS[id], answer_index
        self.verdicts, self.questions, self.is_played = [], set(), False
        is_up_card = any(ability.when.now == "is_up_card" for ability in TEXTS[id].abilities)
        self.up_number = self.card.up if is_up_card else 9
        self.position = self._position()
        self.table = Table(self.position, NAMES[:2])

    def run(self):
        id, card = self.id, self.card
        creature = PRIMARIES.get(id, id if card.kind == "creature" else "zombie")
        command = id if card.command else COMMANDS.get(id, "horse")
        self.act()
        self.step("up_cards", numbers={"p1": self.up_number, "p2": min(self.up_number - 1, 4)})
        self.step("march", path=["a1", "a2"])
        self.step("command_cards", cards={"p1": command, "p2": "seer"})
        self.step("match_up", creatures={"p1": creature, "p2": "wraith"})
        if any(on.on == "wins" for on in TEXTS[id].find_all(On)):
            self.step("card_effect", fighter=self.newest("p1", "primary"), bonus=30)
        self.step("play_card", "p2", card="altar_of_takuli")
        self.step("ranged_attack", card="gunner" if card.ranged is None else id)
        self.step("ranged_attack", "p2", card="archer")
        self.step("channel", "p2", fighter=self.newest("p2", "primary"))
        channeler = {"channeler": "grand_avatar", "space": "b4"}
        self.step("channel", "p2", fighter=self.newest("p2", "primary"), **channeler)
        if any(each.when.some == opponent("losing") for each in TEXTS[id].abilities):
            self.step("match_up", creatures={"p1": creature, "p2": "idiot"})
        self.step("match_up", creatures={"p1": "jibber", "p2": "axeman"})
        self.step("bribe", "p2", fighter=self.newest("p1", "primary"), vice="gold")
        self.step("secondary_attack", card=creature, target=self.newest("p2", "primary"))
        self.step("secondary_attack", card="idiot", target=self.newest("p2", "primary"))
        self.step("end_combat")
        self.step("march", "p2", path=["c3", "b1" if TEXTS[id].find_all(CallsDefenders) else "c2"])
        if card.command and any(each.when.now == "defending" for each in TEXTS[id].abilities):
            self.step("command_cards", cards={"p1": id})
        # A second copy follows a quick combat.
        self.is_played = False
        if any(on.on == "combat_won" and on.roles for on in TEXTS[id].find_all(On)):
            self.step("command_cards", cards={"p1": id})
        self.step("combat_outcome", holder="p1")
        if id in AGAINST_INTRUDERS:
            self.step("march", "p2", path=["b1", "c1"])
        for player in "p1", "p2":
            for space, stack in self.table[f"{player}.stacks"].items():
                if not stack["turned"]:
                    self.step("stay", player, space=space)
        self.step("end_turn")
        return self

    def newest(self, player, role):
        fighters = (self.table["combat"] or {}).get("fighters", {})
        ids = [id for id, it in fighters.items() if (it["player"], it["role"]) == (player, role)]
        return ids[-1] if ids else None

    def step(self, type, player="p1", **fields):
        """A card may end the combat or remove a creature, so a later step may have no meaning."""
        if None not in fields.values():
            self.enter(type, player, **fields)
        self.act()

    def act(self):
        """A Spell or an item is played at the first chance that its moment gives."""
        text, state = TEXTS[self.id], self.table.state
        moments = [timing.at for timing in text.find_all(Timing)]
        moments = moments or ([text.reminder.when] if text.reminder else ["any_time"])
        is_playable = self.card.kind in PLAYABLE_KINDS and not self.card.command
        if is_playable and not self.is_played and is_moment(state, moments[0]):
            self.is_played = self.enter("play_card", "p1", card=self.id)
        for player in "p1", "p2":
            # Judging the offers is slow, and most steps offer only other cards.
            if self.id not in cards_to_offer(self.table.state, player):
                continue
            for offer in GUARDIANS.options(self.table.state, player, types=["use_ability"]):
                if offer.move.card == self.id:
                    self.enter("use_ability", player, card=self.id)

    def enter(self, type, player, **fields):
        move, state = {"type": type, "player": player, **fields}, self.table.state
        while question := (verdict := GUARDIANS.judge(state, GUARDIANS.read_move(move))).question:
            assert_translated(verdict)
            self.questions.add(question.prompt.code)
            answers = [each for each in question.answers if not each.breaches] or question.answers
            move["choices"] = to_json([*verdict.move.choices, answers[self.answer_index].choice])
        assert_translated(verdict)
        if verdict.recordable:
            self.verdicts.append(verdict)
            self.table.state = verdict.state
        return verdict.recordable

    def assert_state_is_valid(self):
        state = self.table.state
        GUARDIANS.check_state(from_json(type(state), to_json(state)))

    def _position(self):
        id, kind = self.id, self.card.kind
        stack = {"shield": "bearer", "bearer": id} if kind == "bearer" else {}
        south = side("c2", stacks={"a1": stack}, deck=40, stones=20, draw=DRAW)
        south |= {"up_card": self.up_number}
        south |= {"guardian": id} if kind == "guardian" else {}
        south |= {"stronghold": id.rpartition("_")[0]} if kind == "stronghold" else {}
        attached = {"upgrade": {"a1": {kind: id}}, "downgrade": {"a4": {kind: id}}}.get(kind, {})
        attached |= {"c1": {kind: id}} if id in AGAINST_INTRUDERS else {}
        lands = terrain("p2", id if kind == "terrain" else "swamp", "a2")
        north = side("a2", "c3", *["b1"] * (id in AGAINST_INTRUDERS), deck=40, draw=DRAW)
        start = position(south, north, phase="organise", terrain=lands, strongholds=attached)
        for key, value in TARGETS.get(id, {}).items():
            *path, name = key.split(".")
            reduce(lambda node, part: node.setdefault(part, {}), path, start)[name] = value
        return start
