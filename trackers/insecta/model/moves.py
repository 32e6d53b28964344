from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.moves import CHOICES_LIMIT, Choice, Move
from trackers.core.model.shapes import Id, PlayerId
from trackers.core.model.state import Key
from trackers.core.rules.values import ValueChoice
from trackers.insecta.model.box import Grant, Space
from trackers.insecta.model.state import Cell
from trackers.insecta.model.vocabulary import Camp, Pile, Researcher, Slot

Seal = Literal["blue", "red"]


class GrantChoice(Grant, Choice):
    """The reward printed at `subject`. Listed answers have one item, but any mix is accepted."""

    kind: Literal["grant"] = "grant"
    subject: Key


class DrawnChoice(Choice):
    """Which season tile or ladder was drawn. An id that the box lacks adds a new one."""

    kind: Literal["drawn"] = "drawn"
    id: Id


class CellChoice(Choice):
    kind: Literal["cell"] = "cell"
    cell: Cell


class GiveBackChoice(Choice):
    """Returns all tiles still in hand to the bottom of their piles."""

    kind: Literal["give_back"] = "give_back"


InsectaChoice = ValueChoice | GrantChoice | DrawnChoice | CellChoice | GiveBackChoice


class InsectaMove(Move):
    # A bare annotation would inherit the base class's default.
    player: PlayerId = field()
    choices: Annotated[tuple[InsectaChoice, ...], CHOICES_LIMIT] = ()


class ChooseResearcher(InsectaMove):
    type: Literal["choose_researcher"] = "choose_researcher"
    researcher: Researcher


class TakeSpace(InsectaMove):
    type: Literal["take_space"] = "take_space"
    space: Space


class Travel(InsectaMove):
    type: Literal["travel"] = "travel"
    camp: Camp


class TakeLetter(InsectaMove):
    type: Literal["take_letter"] = "take_letter"
    seal: Seal
    source: Literal["deck", "display"] = "deck"


class Collect(InsectaMove):
    """`magnifier` is the number of tiles that its icon draws."""

    type: Literal["collect"] = "collect"
    magnifier: Literal[2, 3] | None = None


class Place(InsectaMove):
    """`pile` is where the tile was taken from."""

    type: Literal["place"] = "place"
    pile: Pile


class ScoreLetter(InsectaMove):
    type: Literal["score_letter"] = "score_letter"
    cell: Cell


class ClaimMedal(InsectaMove):
    """With `other_bonus`, the players enter the reward, which replaces the steps' bonuses."""

    type: Literal["claim_medal"] = "claim_medal"
    medal: Slot
    other_bonus: bool = False


class UsePower(InsectaMove):
    type: Literal["use_power"] = "use_power"
    power: Slot


class EndTurn(InsectaMove):
    type: Literal["end_turn"] = "end_turn"


class ValueFragments(InsectaMove):
    """Enters the points for the player's fragments, after their count was edited by hand."""

    type: Literal["value_fragments"] = "value_fragments"
