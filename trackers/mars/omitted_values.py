"""The keys that Mars's breaches rest on, for partial checks. An expansion adds its own."""

from collections.abc import Iterable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, ClassVar

from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json, join
from trackers.core.model.state import value_at
from trackers.core.model.verdict import Breach, Verdict
from trackers.core.rules.omitted_values import OmittedValues, RestsOn
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.api_types import PHASES
from trackers.mars.engine.rulebook.rulebook import Content
from trackers.mars.model import moves
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import RESOURCES

PAYMENT_RULES = Rule.UNDERPAID, Rule.OVERPAID, Rule.NOT_ENOUGH
# These pay their price before anything else happens.
PAID_FIRST = (
    moves.PlayCard, moves.PlayUnknownCard, moves.CardAction, moves.StandardProject,
    moves.BuyCards, moves.ClaimMilestone, moves.FundAward,
)  # fmt: skip


class MarsOmittedValues(OmittedValues):
    absent_unless_given = (
        "players.*.tags.wild", "players.*.passed", "players.*.next_card_bonus",
        "players.*.extra_actions", "players.*.turned_over", "players.*.cards.*.face",
        "players.*.robots", "tiles.*.owner", "claims",
    )  # fmt: skip
    rests_on: ClassVar[RestsOn] = {
        "": (
            Rule.MOVE_NOT_IN_THIS_GAME, Rule.BOX_NOT_IN_PLAY, Rule.PROJECT_NOT_IN_THIS_GAME,
            Rule.CARD_REPLACED, Rule.NOT_IN_SOLO, Rule.BEGINNER_BUYS_NOTHING,
            Rule.TOO_MANY_CARDS, Rule.CARD_HAS_NO_ACTION, Rule.NO_SUCH_OPTION,
            Rule.WRONG_RESOURCE, Rule.AMOUNT_TOO_LARGE, Rule.AMOUNT_TOO_SMALL,
            Rule.NOT_AN_OPPONENT, Rule.SPACE_RESERVED, Rule.NEEDS_LAND, Rule.NEEDS_OCEAN_AREA,
            "not_in_this_game", Rule.CANNOT_PAY_WITH, Rule.UNDERPAID, Rule.OVERPAID,
            # Only a given value can cause these, since a new game has no card or marker.
            Rule.CORPORATION_CHOSEN, Rule.ALREADY_RESEARCHED, Rule.ALREADY_YOURS,
            Rule.PLAYED_BY_ANOTHER, Rule.PROTECTED, Rule.SPACE_TAKEN, Rule.SPACE_CLAIMED,
            Rule.CITY_NEXT_TO_CITY, Rule.MILESTONE_CLAIMED, Rule.MILESTONES_FULL,
            Rule.AWARD_FUNDED, Rule.AWARDS_FULL,
        ),
        "awards": ("fund_award:underpaid", "fund_award:overpaid",
                   "fund_unlisted_award:underpaid", "fund_unlisted_award:overpaid"),
        "actions_taken": (Rule.NO_ACTION_YET,),
        # The action may be that of the player before, whose turn this move ends.
        "actions_taken active_player": (Rule.PASS_AFTER_ACTION,),
        "players.{me}.first_action_owed": (Rule.NO_FIRST_ACTION,),
        # A first action that is impossible is not owed.
        "tiles awards players.{me}.first_action_of": (Rule.FIRST_ACTION_OWED,),
        "players.{me}.cards": (Rule.CARD_NOT_PLAYED, Rule.NO_PRODUCTION_BOX, Rule.CARD_CANNOT_HOLD,
                               Rule.NOTHING_TO_COPY),
        "players.{me}.used_actions": (Rule.ACTION_NOT_USED,),
        "players.{me}.cards.*": (Rule.NOTHING_TO_SPEND,),
        "players.{player}.cards.* players.{player}.stock.*": (Rule.NOT_HELD_THERE,),
        "players.*.cards.* players.*.stock.*": (Rule.NOTHING_TO_TAKE,),
        "players.*.production.{resource}": (Rule.NO_PRODUCTION_TO_REDUCE,),
        "{parameter}": (Rule.CANNOT_BE_RAISED,),
        "tiles": (
            Rule.NEEDS_GREENERY, Rule.NEEDS_CITIES, Rule.GREENERY_APART, Rule.WRONG_SITE,
            Rule.NO_LEGAL_SPACE, Rule.NOT_A_NEIGHBOUR,
        ),
    }  # fmt: skip

    def __init__(self, content: Content) -> None:
        self._content = content

    def tables(self, state: MarsState) -> Iterable[RestsOn]:
        added = (expansion.rests_on for expansion in self._content.rulebook(state).expansions)
        return *super().tables(state), *added

    def phases(self, state: MarsState) -> Iterable[str]:
        return *PHASES, *self._content.rulebook(state).phases

    def keys_behind(
        self, breach: Breach, move: Move, state: MarsState, verdict: Verdict[Any]
    ) -> Iterable[str]:
        rulebook, facts, me = self._content.rulebook(state), breach.facts, f"players.{move.player}"
        if breach.code in (Rule.MILESTONE_NOT_REACHED, Rule.NEEDS_MORE):
            return _keys_measured(breach, MarsPlay(state, move, rulebook))
        keys = [*super().keys_behind(breach, move, state, verdict)]
        match breach.code:
            case Rule.CARD_NOT_PLAYED if facts["card"] in rulebook.deck.ids_of("corporation"):
                keys.append(f"{me}.corporation")
            case Rule.NOTHING_TO_COPY if value_at(state, f"{me}.cards"):
                keys.append("players.*.production.*")
            case Rule.NOT_ENOUGH if facts["resource"] == "megacredits":
                keys += _keys_behind_payment(facts["needs"], move, verdict)
        # A ruling party may raise the worth of titanium.
        payments = (getattr(part, "payment", None) for part in (verdict.move, *move.choices))
        if breach.code in PAYMENT_RULES and any("titanium" in each for each in payments if each):
            keys.append("turmoil.ruling_party")
        return keys

    def implied(self, move: Move, state: MarsState) -> Json:
        """A turn that is under way is the mover's."""
        return {"active_player": move.player} if state.actions_taken and move.player else {}

    def stand_in(self, breach: Breach, move: Move, state: MarsState) -> Json:
        me = f"players.{move.player}"
        match breach.code:
            case Rule.NO_FIRST_ACTION:
                return {f"{me}.first_action_owed": True}
            case Rule.CARD_NOT_PLAYED:
                return {f"{me}.cards.{breach.facts['card']}": {}}
        return super().stand_in(breach, move, state)


def _keys_behind_payment(needs: int, move: Move, verdict: Verdict[Any]) -> list[str]:
    """What else could make up for too few megacredits. The move itself may earn a later cost."""
    price = next((step.facts for step in verdict.workings if step.code == "price"), None)
    given, is_first = getattr(move, "payment", None) or {}, isinstance(move, PAID_FIRST)
    may_place = verdict.question or any(choice.kind == "space" for choice in verdict.move.choices)
    if given.get("megacredits") == needs and (is_first or not may_place):
        return []
    if not (is_first and price and price["payment"].get("megacredits") == needs):
        return ["*"]
    piles = (f"stock.{id}" if id in RESOURCES else "cards.*" for id in price["rates"])
    keys = [f"players.{move.player}.{pile}" for pile in piles]
    return [*keys, "awards"] if isinstance(move, moves.FundAward) else keys


def _keys_measured(breach: Breach, play: MarsPlay) -> Iterable[str]:
    """Each milestone and requirement measures something else, so record what it reads."""
    milestones, keys = play.rulebook.milestones_and_awards(play.state).milestones, set[str]()
    play.state = _record_reads(play.state, keys)
    if milestone := milestones.get(breach.facts.get("milestone", "")):
        milestone.measure.of(play.view())
        return ["*"] if milestone.after_paying else keys
    card = play.deck.printed.get(getattr(play.move, "card", ""))
    return keys if card and card.requires and breach in [*card.requires.unmet(play)] else ["*"]


def _record_reads(node: Any, keys: set[str], key: str = "") -> Any:
    """A copy of a state, or a part of one, that adds each key that is read to `keys`."""
    if type(node) is dict:
        return {id: _record_reads(member, keys, join(key, id)) for id, member in node.items()}
    if not is_dataclass(node):
        return node
    recorder = object.__new__(_recorder_type(node.__class__))
    object.__setattr__(recorder, "source", (vars(node), keys, key))
    return recorder


@cache
def _recorder_type(kind: Any) -> Any:
    def read(self: object, name: str) -> Any:
        fields, keys, key = object.__getattribute__(self, "source")
        if name == "__dict__":
            keys.add(join(key, "*"))
            return fields
        if name not in fields:
            return object.__getattribute__(self, name)
        keys.add(join(key, name))
        return _record_reads(fields[name], keys, join(key, name))

    return type("Recorder", (kind,), {"__getattribute__": read})
