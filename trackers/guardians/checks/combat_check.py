"""One match-up, or just command cards, fought by a table's rules on a board made for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, cast

from trackers.core.model.moves import CHOICES_LIMIT
from trackers.core.model.shapes import Id, Malformed
from trackers.core.model.verdict import Breach, CoreRule, Facts, Phrase, Verdict, impossible
from trackers.core.rules.calculators import Calculator, OpenQuestion, PlayedResult, Working
from trackers.core.rules.values import ValueChoice
from trackers.guardians.cards import STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.lookup import FACE_DOWN, card_of, require_card
from trackers.guardians.engine.combat.match_up.lifecycle import close_bout, working_of
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import controller_of
from trackers.guardians.id_checks import PLAYABLE
from trackers.guardians.model import moves
from trackers.guardians.model.board import HOME, LANDS, SeatId, Space, enemy_of
from trackers.guardians.model.card import FEW, Kind, Vice
from trackers.guardians.model.state import (
    Box,
    Fate,
    GuardiansState,
    Player,
    Stack,
    Stronghold,
    Sum,
    Terrain,
)
from trackers.guardians.move_handlers import resolve

Few = Annotated[tuple[Id, ...], FEW]
Party = Literal["attacker", "defender"]
PARTIES: dict[SeatId, Party] = {"p1": "attacker", "p2": "defender"}
# More than the cards of one request can spend.
STONES = 500


@dataclass(frozen=True, kw_only=True)
class Forces:
    """What one side plays, in this order. A Guardian among the `channelers` channels once."""

    command: Id | None = None
    creature: Id | None = None
    bribe: Vice | None = None
    cards: Few = ()
    ranged: Few = ()
    channelers: Few = ()
    guardian: Id | None = None


@dataclass(frozen=True, kw_only=True)
class Clash:
    """`ground` is the defender's Terrain or Stronghold card."""

    attacker: Forces = field(default_factory=Forces)
    defender: Forces = field(default_factory=Forces)
    ground: Id = FACE_DOWN
    contradict: bool | None = None
    choices: Annotated[tuple[ValueChoice, ...], CHOICES_LIMIT] = ()
    box: Box | None = None


@dataclass(frozen=True, kw_only=True)
class Fortunes:
    """`fate` is the creature's, `dispelled` the command card's, and `stones` the gain or loss."""

    sum: Sum | None
    fate: Fate | None
    dispelled: bool
    stones: int


@dataclass(frozen=True, kw_only=True)
class ClashFindings(PlayedResult):
    """`result` is null unless a match-up was fought to its end."""

    result: Literal[Party, "push"] | None
    attacker: Fortunes
    defender: Fortunes


def check_combat(clash: Clash) -> ClashFindings:
    """Fight a Guardians match-up, or play command cards, with no table"""
    box = clash.box or Box()
    sides: dict[SeatId, Forces] = {"p1": clash.attacker, "p2": clash.defender}
    _check_ids(box, sides, clash.ground)
    state, attack = _eve_of(box, sides, clash.ground)
    fight = _Fight(state, list(clash.choices))
    is_over = fight.enter(attack) and all(map(fight.enter, _moves(fight, sides, clash.contradict)))
    if is_over:
        fight.close()
    return _findings(fight, clash.ground, is_over=is_over)


def _check_ids(box: Box, sides: dict[SeatId, Forces], ground: str) -> None:
    require_card(box, ground, "ground", "terrain", "stronghold")
    for seat, own in sides.items():
        fighting: tuple[Kind, ...] = ("creature", "guardian") if seat == "p2" else ("creature",)
        kinds: dict[str, tuple[Kind, ...]] = {
            "command": (),
            "creature": fighting,
            "guardian": ("guardian",),
            "cards": PLAYABLE,
            "ranged": ("creature",),
            "channelers": ("creature", "guardian"),
        }
        for name, allowed in kinds.items():
            where, given = f"{PARTIES[seat]}.{name}", getattr(own, name)
            if isinstance(given, str):
                require_card(box, given, where, *allowed)
            for at, id in enumerate(given) if isinstance(given, tuple) else ():
                require_card(box, id, f"{where}.{at}", *allowed)
        if len(_guardians(box, own)) > 1:
            raise Malformed(PARTIES[seat], "two_guardians")
    if any(own.creature or own.bribe or own.ranged or own.channelers for own in sides.values()):
        for seat, own in sides.items():
            if not own.creature:
                raise Malformed(f"{PARTIES[seat]}.creature", "required")
    elif not any(own.command for own in sides.values()):
        raise Malformed("attacker", "nothing_played")


def _guardians(box: Box, own: Forces) -> set[str]:
    named = filter(None, (own.guardian, own.creature, *own.channelers))
    return {id for id in named if card_of(box, id).kind == "guardian"}


def _eve_of(
    box: Box, sides: dict[SeatId, Forces], ground: str
) -> tuple[GuardiansState, moves.GuardiansMove]:
    """A board with only the two stacks on it, and the move that starts their combat."""
    state = GuardiansState(players={}, phase="movement", box=box)
    stronghold = None
    start: Space = "b2"
    held: Space | None = "b3"
    if (target := sides["p2"].creature) and card_of(box, target).kind == "guardian":
        start, held = "b4", None
        state = replace(state, strongholds={**state.strongholds, start: Stronghold(rubble=True)})
    elif card_of(box, ground).kind == "stronghold":
        stronghold, _, position = ground.rpartition("_")
        # A typed Stronghold stands for its whole set.
        if stronghold not in STRONGHOLD_SETS or position not in POSITIONS:
            stronghold, position = ground, "center"
        held = HOME["p2"][POSITIONS.index(position)]
        start = cast(Space, f"{held[0]}3")
    else:
        state = replace(state, terrain={"b3": Terrain(owner="p2", card=ground)})
    players: dict[str, Player] = {
        seat: Player(
            name=PARTIES[seat],
            guardian=next(iter(_guardians(box, own)), None),
            stronghold=stronghold if seat == "p2" else None,
            stones=STONES,
            stacks={space: Stack()} if space else {},
        )
        for (seat, own), space in zip(sides.items(), (start, held), strict=True)
    }
    state = replace(state, players=players)
    state = replace(state, control={land: controller_of(state, land) for land in LANDS})
    if held:
        return state, moves.March(player="p1", path=(start, held))
    return state, moves.AttackGuardian(player="p1", space=start)


@dataclass
class _Fight:
    """The moves so far. Each takes from `answers` those that it asks for."""

    state: GuardiansState
    answers: list[ValueChoice]
    breaches: list[Breach] = field(default_factory=list)
    workings: list[Phrase] = field(default_factory=list)
    question: OpenQuestion | None = None

    def enter(self, move: moves.GuardiansMove) -> bool:
        """Whether the fight can go on."""
        verdict = self._judge(move, lambda play: resolve(play, move))
        if asked := verdict.question:
            choices = tuple(cast(ValueChoice, each.choice) for each in asked.answers)
            for given in self.answers:
                if given.subject == choices[0].subject:
                    self.answers.remove(given)
                    return self.enter(replace(move, choices=(*move.choices, given)))
            self.question = OpenQuestion(asked.prompt.code, asked.prompt.facts, choices=choices)
        self.breaches += verdict.breaches
        if verdict.recordable:
            self.state = verdict.state
            # Each move shows the sums so far, and only the last are wanted.
            sums = self.sums()
            self.workings += (step for step in verdict.workings if step not in sums)
        return verdict.recordable

    def close(self) -> None:
        """The stones for winning or losing move only once nothing more can join."""
        self.state = self._judge(moves.EndCombat(player="p1"), close_bout).state
        self.breaches += (
            impossible(CoreRule.CHOICE_NOT_ASKED, choice=e.kind) for e in self.answers
        )

    def sums(self) -> list[Phrase]:
        bout = self.state.combat and self.state.combat.bout
        return list(working_of(bout)) if bout else []

    def fighter(self, seat: SeatId) -> str | None:
        fighters = self.state.combat.fighters if self.state.combat else {}
        own = (id for id, each in fighters.items() if each.player == seat)
        return next((id for id in own if fighters[id].role in ("primary", "guardian")), None)

    def _judge(
        self, move: moves.GuardiansMove, rules: Callable[[GuardiansPlay], None]
    ) -> Verdict[GuardiansState]:
        play = GuardiansPlay(self.state, move)
        return play.verdict(lambda: rules(play))


def _moves(
    fight: _Fight, sides: dict[SeatId, Forces], contradict: bool | None
) -> Iterator[moves.GuardiansMove]:
    """Each is made once the one before has been entered, since fighters get their ids then."""

    def is_creature(id: str) -> bool:
        return card_of(fight.state.box, id).kind == "creature"

    if commands := {seat: own.command for seat, own in sides.items() if own.command}:
        yield moves.CommandCards(player="p1", cards=commands, contradict=contradict)
    pair = {seat: own.creature for seat, own in sides.items() if own.creature}
    if pair:
        creatures = {seat: id for seat, id in pair.items() if is_creature(id)}
        yield moves.MatchUp(player="p1", creatures=creatures)
    for seat, own in sides.items():
        if own.bribe and (target := fight.fighter(enemy_of(seat))):
            yield moves.Bribe(player=seat, fighter=target, vice=own.bribe)
    for seat, own in sides.items():
        yield from (moves.PlayCard(player=seat, card=card) for card in own.cards)
    for seat, own in sides.items():
        yield from (moves.RangedAttack(player=seat, card=card) for card in own.ranged)
    for seat, own in sides.items():
        for card in own.channelers:
            channel = moves.Channel(player=seat, fighter=str(fight.fighter(seat)))
            inside = replace(channel, channeler=card, space=HOME[seat][0])
            yield inside if is_creature(card) else channel


def _findings(fight: _Fight, ground: str, *, is_over: bool) -> ClashFindings:
    state, combat = fight.state, fight.state.combat
    bout = combat.bout if combat else None

    def told(facts: Facts) -> Facts:
        """In the request's terms, which has no seats and no spaces."""
        terms = {"player": PARTIES.get(facts.get("player", "")), "space": ground}
        return {name: terms.get(name) or value for name, value in facts.items()}

    def fortunes(seat: SeatId) -> Fortunes:
        id, command = fight.fighter(seat), combat.commands.get(seat) if combat else None
        return Fortunes(
            sum=bout.sums[seat] if bout else None,
            fate=combat.fighters[id].fate if combat and id else None,
            dispelled=bool(command and command.dispelled),
            stones=(state.players[seat].stones or 0) - STONES,
        )

    fighters = combat.fighters.values() if combat else ()
    fallen = [
        Phrase(f"becomes_{f.fate}", {"card": f.card}) for f in fighters if f.fate != "standing"
    ]
    steps = [step for step in fight.workings if not step.code.startswith("becomes_")]
    result: Literal[Party, "push"] | None = None
    if bout and is_over:
        result = "push" if bout.result == "push" else PARTIES[bout.result]
    return ClashFindings(
        breaches=tuple(replace(each, facts=told(each.facts), fix=None) for each in fight.breaches),
        workings=tuple(Working(s.code, told(s.facts)) for s in (*steps, *fight.sums(), *fallen)),
        question=fight.question and replace(fight.question, facts=told(fight.question.facts)),
        result=result,
        attacker=fortunes("p1"),
        defender=fortunes("p2"),
    )


COMBAT_CHECK = Calculator(
    name="combat-checks",
    input_type=Clash,
    output_type=ClashFindings,
    run=check_combat,
    example={
        "attacker": {"creature": "swordsman"},
        "defender": {"creature": "mud_elemental"},
        "ground": "swamp",
    },
)
