"""A game at any position, and moves as the JSON that a phone sends.

South (p1) has Rak Nam, with CMP 9 and 7 stones. North (p2) has Tes Let, with CMP 7 and 6 stones.
Both have Carreg Amroth, which gives +5.

    a4 b4 c4    North's Strongholds
    a3 b3 c3
    a2 b2 c2
    a1 b1 c1    South's Strongholds
"""

from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import to_json
from trackers.core.model.state import value_at
from trackers.guardians.game import Guardians
from trackers.guardians.setup import GuardiansOptions
from trackers.service.language import Translator

GUARDIANS = Guardians()
RAK_NAM, TES_LET = "rak_nam_leader_of_the_mighty", "tes_let_leader_with_foresight"
TURNED = {"turned": True}


def side(*unturned, stacks=None, **values):
    return {"stacks": {space: {} for space in unturned} | (stacks or {}), **values}


def terrain(owner, card, *spaces):
    return {space: {"owner": owner, "card": card} for space in spaces}


def position(south=None, north=None, **values):
    players = {
        "p1": {"guardian": RAK_NAM, "stronghold": "carreg_amroth", "up_card": 9} | (south or {}),
        "p2": {"guardian": TES_LET, "stronghold": "carreg_amroth", "up_card": 4} | (north or {}),
    }
    return {"players": players, "phase": "movement", "turn": 2} | values


def game(south=None, north=None, **values):
    """The movement phase of turn 2, with South to move."""
    return Table(position(south, north, **values))


def fight(ground="face_down", south=None, north=None, **values):
    """South has just attacked b3 from b2. North can retreat to a3, b4 or c3."""
    lands = terrain("p1", "face_down", "b2") | terrain("p2", ground, "b3")
    lands |= values.pop("terrain", {})
    table = game(south or side("b2"), north or side("b3"), terrain=lands, **values)
    return table.play("march", path=["b2", "b3"])


def fight_with_commands(ground="face_down", **cards):
    """A fight in which these command cards have been played and do not contradict."""
    return fight(ground).play("command_cards", cards=cards, contradict=False)


def stronghold_fight(space="b4", **north):
    """South has just attacked a Stronghold that a Shieldless garrison holds."""
    start = f"{space[0]}3"
    table = game(side(start), side(garrisons=[space], **north))
    return table.play("march", path=[start, space])


def guardian_fight(**south):
    """South has just attacked the Guardian from the rubble on b4."""
    table = game(side("b4", **south), strongholds={"b4": {"rubble": True}})
    return table.play("attack_guardian", space="b4")


class Table:
    def __init__(self, position=None, names=("South", "North")):
        self.state = GUARDIANS.start(names, GuardiansOptions(), position)

    def __getitem__(self, key):
        """A value of the state, where "p1.stones" is short for "players.p1.stones"."""
        return to_json(value_at(self.state, f"players.{key}" if key[:3] in ("p1.", "p2.") else key))

    def judge(self, type, player="p1", answers=(), **fields):
        """Each answer is given to the next question that is asked."""
        move = {"type": type, "player": player, "choices": [], **fields}
        verdict = GUARDIANS.judge(self.state, GUARDIANS.read_move(move))
        for value in answers:
            asked = to_json(verdict.question.answers[0].choice)
            move["choices"] = [*to_json(verdict.move.choices), asked | {"value": value}]
            verdict = GUARDIANS.judge(self.state, GUARDIANS.read_move(move))
        assert_translated(verdict)
        return verdict

    def breaches(self, *move, **fields):
        return [breach.code for breach in self.judge(*move, **fields).breaches]

    def asks(self, *move, **fields):
        question = self.judge(*move, **fields).question
        return question and question.prompt.code

    def play(self, *move, anyway=(), **fields):
        self.last = self.judge(*move, **fields)
        assert [breach.code for breach in self.last.breaches] == list(anyway)
        assert self.last.recordable, self.last.question
        self.state = self.last.state
        GUARDIANS.check_state(self.state)
        return self

    def adjust(self, key, value=None):
        edit = {"op": "remove" if value is None else "set", "key": key, "value": value}
        return self.play("adjust", edits=[edit])

    def match(self, south, north, **rest):
        return self.play("match_up", creatures={"p1": south, "p2": north}, **rest)

    def fighter(self, card):
        return next(
            id for id, fighter in self.state.combat.fighters.items() if fighter.card == card
        )

    def fate(self, card):
        return self.state.combat.fighters[self.fighter(card)].fate

    def shown(self, code):
        """The facts of each working with this code in the last move."""
        return [working.facts for working in self.last.workings if working.code == code]

    @property
    def stones(self):
        return self["p1.stones"], self["p2.stones"]

    @property
    def totals(self):
        return tuple(self.state.combat.bout.sums[seat].total for seat in ("p1", "p2"))

    @property
    def count(self):
        """The survivors' totals in the combat that has just ended."""
        return tuple(
            working.facts["total"] for working in self.last.workings if working.code == "control"
        )

    @property
    def lands(self):
        return tuple(list(self["control"].values()).count(seat) for seat in ("p1", "p2"))

    @property
    def winners(self):
        return GUARDIANS.score(self.state).winners


def assert_translated(verdict):
    phrases = [("breach", breach) for breach in verdict.breaches]
    phrases += (("working", working) for working in verdict.workings)
    phrases += (("caution", caution) for caution in verdict.cautions)
    if question := verdict.question:
        phrases += ("question", question.prompt), ("answer", question.answers[0].label)
    for language in LANGUAGES:
        translator = Translator(language, GUARDIANS, verdict.state)
        for section, phrase in phrases:
            sentence = translator.translate(f"{section}.{phrase.code}", phrase.facts)
            assert "$" not in sentence
            assert not sentence.startswith(f"{section}.")
        changes = (change for change in verdict.changes if change.key != "overruled")
        assert {f"reason.{change.why.code}" for change in changes} <= translator.words.keys()
