"""Checking one match-up, or only command cards, by playing them on a temporary board."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, cast

from trackers.core.model.moves import CHOICES_LIMIT
from trackers.core.model.shapes import Id, Malformed, Record
from trackers.core.model.verdict import Breach, CoreRule, Facts, Phrase, impossible
from trackers.core.rules.calculators import Calculator, OpenQuestion, PlayedResult, Working
from trackers.core.rules.values import ValueChoice
from trackers.guardians.cards import STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.lookup import FACE_DOWN, card_of, require_card, text_of
from trackers.guardians.engine.combat.creature_moves import unused_compulsory_cards
from trackers.guardians.engine.combat.match_up.lifecycle import close_match_up, match_up_workings
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import controller_of
from trackers.guardians.id_checks import PLAYABLE_KINDS
from trackers.guardians.model import moves
from trackers.guardians.model.board import HOME_SPACES, LANDS, SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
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
from trackers.guardians.parts.cancelling import CancelChanneling
from trackers.guardians.parts.effects import all_parts
from trackers.guardians.parts.shots import PickShot, ReturnShooters

FewIds = Annotated[tuple[Id, ...], FEW]
Side = Literal["attacker", "defender"]
SIDE_NAMES: dict[SeatId, Side] = {"p1": "attacker", "p2": "defender"}
# More than the cards of one request can spend.
STARTING_STONES = 500


class Forces(Record):
    """The cards that one side plays, in this order. A Guardian in `channelers` channels once."""

    command: Id | None = None
    creature: Id | None = None
    bribe: Vice | None = None
    cards: FewIds = ()
    ranged: FewIds = ()
    channelers: FewIds = ()
    guardian: Id | None = None


class Clash(Record):
    """The cards of both sides. `ground` is the defender's Terrain or Stronghold card."""

    attacker: Forces = field(default_factory=Forces)
    defender: Forces = field(default_factory=Forces)
    ground: Id = FACE_DOWN
    contradict: bool | None = None
    choices: Annotated[tuple[ValueChoice, ...], CHOICES_LIMIT] = ()
    box: Box | None = None


class Fortunes(Record):
    """One side's result: its creature's `fate`, and the `stones` that it gains or loses.

    `dispelled` is true if its command card was dispelled.
    """

    sum: Sum | None
    fate: Fate | None
    dispelled: bool
    stones: int


class ClashFindings(PlayedResult):
    """`result` is null unless a match-up was fought to its end."""

    result: Literal[Side, "push"] | None
    attacker: Fortunes
    defender: Fortunes


def check_combat(clash: Clash) -> ClashFindings:
    """Fight a Guardians match-up, or play command cards, with no table"""
    box = clash.box or Box()
    sides: dict[SeatId, Forces] = {"p1": clash.attacker, "p2": clash.defender}
    _check_ids(box, sides, clash.ground)
    state, attack = _set_up_board(box, sides, clash.ground)
    simulation = _Simulation(state, list(clash.choices))
    is_over = simulation.play_move(attack) and all(
        map(simulation.play_move, _moves(simulation, sides, clash.contradict))
    )
    # A card may have ended or restarted the combat, which leaves no match-up to report.
    if is_over and clash.attacker.creature and not simulation.total_workings():
        simulation.breaches.append(impossible(Rule.NO_MATCH_UP))
    elif is_over:
        simulation.close()
    return _findings(simulation, clash.ground, is_over=is_over)


def _check_ids(box: Box, sides: dict[SeatId, Forces], ground: str) -> None:
    require_card(box, ground, "ground", "terrain", "stronghold")
    for seat, forces in sides.items():
        may_be_guardian: tuple[Kind, ...] = ("guardian",) if seat == "p2" else ()
        kinds: dict[str, tuple[Kind, ...]] = {
            "command": (),
            "creature": ("creature", *may_be_guardian),
            "guardian": ("guardian",),
            "cards": PLAYABLE_KINDS,
            "ranged": ("creature",),
            "channelers": ("creature", "guardian"),
        }
        for name, allowed in kinds.items():
            path, value = f"{SIDE_NAMES[seat]}.{name}", getattr(forces, name)
            if isinstance(value, str):
                require_card(box, value, path, *allowed)
            for index, id in enumerate(value) if isinstance(value, tuple) else ():
                require_card(box, id, f"{path}.{index}", *allowed)
        if len(_guardians(box, forces)) > 1:
            raise Malformed(SIDE_NAMES[seat], "two_guardians")
    if any(
        side.creature or side.bribe or side.ranged or side.channelers for side in sides.values()
    ):
        for seat, forces in sides.items():
            if not forces.creature:
                raise Malformed(f"{SIDE_NAMES[seat]}.creature", "required")
    elif not any(forces.command for forces in sides.values()):
        raise Malformed("attacker", "nothing_played")


def _guardians(box: Box, forces: Forces) -> set[str]:
    ids = filter(None, (forces.guardian, forces.creature, *forces.channelers))
    return {id for id in ids if card_of(box, id).kind == "guardian"}


def _set_up_board(
    box: Box, sides: dict[SeatId, Forces], ground: str
) -> tuple[GuardiansState, moves.GuardiansMove]:
    """A board with only the two stacks on it, and the move that starts their combat."""
    state = GuardiansState(players={}, phase="movement", box=box)
    stronghold = None
    start: Space = "b2"
    defended_space: Space | None = "b3"
    if (target := sides["p2"].creature) and card_of(box, target).kind == "guardian":
        start, defended_space = "b4", None
        state = replace(state, strongholds={**state.strongholds, start: Stronghold(rubble=True)})
    elif card_of(box, ground).kind == "stronghold":
        stronghold, _, position = ground.rpartition("_")
        # One typed Stronghold card represents its whole set.
        if stronghold not in STRONGHOLD_SETS or position not in POSITIONS:
            stronghold, position = ground, "center"
        defended_space = HOME_SPACES["p2"][POSITIONS.index(position)]
        start = cast(Space, f"{defended_space[0]}3")
    else:
        state = replace(state, terrain={"b3": Terrain(owner="p2", card=ground)})
    players: dict[str, Player] = {
        seat: Player(
            name=SIDE_NAMES[seat],
            guardian=next(iter(_guardians(box, forces)), None),
            stronghold=stronghold if seat == "p2" else None,
            stones=STARTING_STONES,
            stacks={space: Stack()} if space else {},
        )
        for (seat, forces), space in zip(sides.items(), (start, defended_space), strict=True)
    }
    state = replace(state, players=players)
    state = replace(state, control={land: controller_of(state, land) for land in LANDS})
    if defended_space:
        return state, moves.March(player="p1", path=(start, defended_space))
    return state, moves.AttackGuardian(player="p1", space=start)


@dataclass
class _Simulation:
    """Plays the moves in order, and answers their questions from `answers`."""

    state: GuardiansState
    answers: list[ValueChoice]
    breaches: list[Breach] = field(default_factory=list)
    workings: list[Phrase] = field(default_factory=list)
    question: OpenQuestion | None = None

    def play_move(
        self,
        move: moves.GuardiansMove,
        rules: Callable[[GuardiansPlay, moves.GuardiansMove], None] = resolve,
    ) -> bool:
        """Play a move. Return False if the combat cannot continue."""
        play = GuardiansPlay(self.state, move)
        verdict = play.verdict(lambda: rules(play, move))
        if question := verdict.question:
            choices = tuple(cast(ValueChoice, answer.choice) for answer in question.answers)
            for given_answer in self.answers:
                if given_answer.subject == choices[0].subject:
                    self.answers.remove(given_answer)
                    choices = (*move.choices, given_answer)
                    return self.play_move(replace(move, choices=choices), rules)
            self.question = OpenQuestion(**vars(question.prompt), choices=choices)
        self.breaches += verdict.breaches
        if verdict.recordable:
            self.state = verdict.state
            # Every move repeats the totals. `_findings` adds only the final ones.
            sums = self.total_workings()
            self.workings += (step for step in verdict.workings if step not in sums)
            if isinstance(move, moves.CommandCards):
                # These may start another fight or end the combat, which a reply cannot describe.
                self.workings += (
                    Phrase("reminder", {"card": card, "reminder": "compulsory_command"})
                    for card in unused_compulsory_cards(play)
                )
        return verdict.recordable

    def close(self) -> None:
        """Stones for winning or losing are paid only when the match-up is closed."""
        self.play_move(moves.EndCombat(player="p1"), lambda play, _: close_match_up(play))
        self.breaches += (
            impossible(CoreRule.CHOICE_NOT_ASKED, choice=answer.kind) for answer in self.answers
        )

    def total_workings(self) -> list[Phrase]:
        match_up = self.state.combat and self.state.combat.bout
        return list(match_up_workings(match_up)) if match_up else []

    def fighter_id(self, seat: SeatId) -> str | None:
        fighters = self.state.combat.fighters if self.state.combat else {}
        own_ids = (id for id, fighter in fighters.items() if fighter.player == seat)
        return next((id for id in own_ids if fighters[id].role in ("primary", "guardian")), None)


def _moves(
    simulation: _Simulation, sides: dict[SeatId, Forces], contradict: bool | None
) -> Iterator[moves.GuardiansMove]:
    """Yield lazily: a move needs the fighter ids that the earlier moves create."""

    def is_creature(id: str) -> bool:
        return card_of(simulation.state.box, id).kind == "creature"

    if commands := {seat: forces.command for seat, forces in sides.items() if forces.command}:
        yield moves.CommandCards(player="p1", cards=commands, contradict=contradict)
    pair = {seat: forces.creature for seat, forces in sides.items() if forces.creature}
    if pair:
        creatures = {seat: id for seat, id in pair.items() if is_creature(id)}
        yield moves.MatchUp(player="p1", creatures=creatures)
    for seat, forces in sides.items():
        if forces.bribe and (target := simulation.fighter_id(enemy_of(seat))):
            yield moves.Bribe(player=seat, fighter=target, vice=forces.bribe)
    played: list[moves.PlayCard | moves.RangedAttack] = [
        moves.PlayCard(player=seat, card=card) for seat in sides for card in sides[seat].cards
    ]
    played += (
        moves.RangedAttack(player=seat, card=card) for seat in sides for card in sides[seat].ranged
    )
    box = simulation.state.box
    # These cards act on a shot or a channeling, so come after it. The Eye ends the match-up.
    replies = [move for move in played if _has_part(box, move.card, PickShot, CancelChanneling)]
    replies += (move for move in played if _has_part(box, move.card, ReturnShooters))
    yield from (move for move in played if move not in replies)
    for seat, forces in sides.items():
        for card in forces.channelers:
            channel = moves.Channel(player=seat, fighter=str(simulation.fighter_id(seat)))
            from_stronghold = replace(channel, channeler=card, space=HOME_SPACES[seat][0])
            yield from_stronghold if is_creature(card) else channel
    yield from replies


def _has_part(box: Box, card: str, *kinds: type) -> bool:
    return any(isinstance(part, kinds) for part in all_parts(text_of(box, card).abilities))


def _findings(simulation: _Simulation, ground: str, *, is_over: bool) -> ClashFindings:
    state, combat = simulation.state, simulation.state.combat
    match_up = combat.bout if combat else None

    def in_request_terms(facts: Facts) -> Facts:
        """Replace seats and spaces, which the request does not have, with its own terms."""
        terms = {"player": SIDE_NAMES.get(facts.get("player", "")), "space": ground}
        return {name: terms.get(name) or value for name, value in facts.items()}

    def side_result(seat: SeatId) -> Fortunes:
        id, command = simulation.fighter_id(seat), combat.commands.get(seat) if combat else None
        return Fortunes(
            sum=match_up.sums[seat] if match_up else None,
            fate=combat.fighters[id].fate if combat and id else None,
            dispelled=bool(command and command.dispelled),
            stones=(state.players[seat].stones or 0) - STARTING_STONES,
        )

    fighters = combat.fighters.values() if combat else ()
    affected = (fighter for fighter in fighters if fighter.fate != "standing")
    fate_steps = [Phrase(f"becomes_{each.fate}", {"card": each.card}) for each in affected]
    steps = [step for step in simulation.workings if not step.code.startswith("becomes_")]
    result: Literal[Side, "push"] | None = None
    if match_up and is_over:
        result = "push" if match_up.result == "push" else SIDE_NAMES[match_up.result]
    return ClashFindings(
        breaches=tuple(
            replace(breach, facts=in_request_terms(breach.facts), fix=None)
            for breach in simulation.breaches
        ),
        workings=tuple(
            Working(step.code, in_request_terms(step.facts))
            for step in (*steps, *simulation.total_workings(), *fate_steps)
        ),
        question=simulation.question
        and replace(simulation.question, facts=in_request_terms(simulation.question.facts)),
        result=result,
        attacker=side_result("p1"),
        defender=side_result("p2"),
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
