"""The keys that Mars's breaches rest on, for partial checks. An expansion adds its own."""

from collections.abc import Iterable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, ClassVar

from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json, join
from trackers.core.model.verdict import Breach, Verdict
from trackers.core.rules.omitted_values import OmittedValues, RestsOn
from trackers.mars.engine.cards.card import Action, Effect
from trackers.mars.engine.cards.measure import Measure
from trackers.mars.engine.payment import bills, fees
from trackers.mars.engine.play import MarsPlay, ResourceSubstitute
from trackers.mars.engine.rulebook.api_types import PHASES
from trackers.mars.engine.rulebook.rulebook import Content
from trackers.mars.model import moves
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import RESOURCES

# Any other choice may start a trade or another card's effect, whose amounts are not known here.
SIMPLE_CHOICES = ("space", "option", "skip", "gain", "add_to_card", "spend_from_card", "remove",
                  "reduce_production")  # fmt: skip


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
        "awards": ("fund_award:overpaid", "fund_unlisted_award:overpaid"),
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
        "tiles": (Rule.NEEDS_GREENERY, Rule.NEEDS_CITIES, Rule.GREENERY_APART, Rule.WRONG_SITE,
                  Rule.NO_LEGAL_SPACE, Rule.NOT_A_NEIGHBOUR),
    }  # fmt: skip

    def __init__(self, content: Content) -> None:
        self._content = content

    def added_tables(self, state: MarsState) -> Iterable[RestsOn]:
        return (expansion.rests_on for expansion in self._content.rulebook(state).expansions)

    def phases(self, state: MarsState) -> Iterable[str]:
        return *PHASES, *self._content.rulebook(state).phases

    def keys_behind(
        self, breach: Breach, move: Move, state: MarsState, verdict: Verdict[Any]
    ) -> Iterable[str]:
        play, facts = MarsPlay(state, move, rulebook := self._content.rulebook(state)), breach.facts
        keys = [*super().keys_behind(breach, move, state, verdict)]
        match breach.code:
            case Rule.MILESTONE_NOT_REACHED | Rule.NEEDS_MORE:
                return _keys_measured(breach, play, verdict)
            case Rule.WRONG_AMOUNT if _is_fixed(play, verdict):
                return []
            # The rules try another payment only for a move that has no other breach.
            case Rule.FEE_UNPAID if fees.is_otherwise_legal(verdict) and _is_fixed(play, verdict):
                changed = {change.key.split(".")[0] for change in verdict.changes}
                on_board = changed & {"tiles", *rulebook.tracks}
                return "turmoil.ruling_party", *on_board, *_currency_keys(play, verdict)
            case Rule.CARD_NOT_PLAYED if facts["card"] in rulebook.deck.ids_of("corporation"):
                keys.append(play.own("corporation"))
            case Rule.NOTHING_TO_COPY if play.me.cards:
                keys.append("players.*.production.*")
            case Rule.UNDERPAID | Rule.OVERPAID | Rule.NOT_ENOUGH:
                keys += _keys_behind_payment(breach, play, verdict)
        return keys

    def implied(self, move: Move, state: MarsState) -> Json:
        """A turn that is under way is the mover's."""
        return {"active_player": move.player} if state.actions_taken and move.player else {}

    def stand_in(self, breach: Breach, move: Move, state: MarsState) -> Json:
        match breach.code:
            case Rule.NO_FIRST_ACTION:
                return {f"players.{move.player}.first_action_owed": True}
            case Rule.CARD_NOT_PLAYED:
                return {f"players.{move.player}.cards.{breach.facts['card']}": {}}
        return super().stand_in(breach, move, state)


def _keys_behind_payment(breach: Breach, play: MarsPlay, verdict: Verdict[Any]) -> Iterable[str]:
    for part in (verdict.move, *verdict.move.choices):
        # A ruling party may raise the worth of titanium, and one action's price depends on tags.
        if "titanium" in (getattr(part, "payment", None) or {}):
            yield "turmoil.ruling_party"
        if type(part) is not moves.PlayCard and getattr(part, "card", "") == "venus_shuttles":
            yield play.own("tags.venus")
    given, paid = (getattr(move, "payment", None) or {} for move in (play.move, verdict.move))
    match breach.facts.get("resource"):
        case "heat" if play.perks(ResourceSubstitute):
            yield play.own("cards.stormcraft_incorporated.resources")
        # The move itself may earn a cost that is not its price.
        case "megacredits" if paid.get("megacredits") != breach.facts["needs"]:
            yield "*"
        case "megacredits" if not given:
            yield from _currency_keys(play, verdict)


def _currency_keys(play: MarsPlay, verdict: Verdict[Any]) -> list[str]:
    ids = [*bills.make_bill(play, 0).accepted]
    for price in (step.facts for step in verdict.workings if step.code in ("price", "trade_fee")):
        ids += price.get("rates", price.keys() & RESOURCES)
    return [play.own(f"stock.{id}" if id in RESOURCES else "cards.*") for id in ids]


def _is_fixed(play: MarsPlay, verdict: Verdict[Any]) -> bool:
    """Whether the move is complete, and gains and takes only printed amounts."""
    move = verdict.move
    if not (verdict.recordable and all(each.kind in SIMPLE_CHOICES for each in move.choices)):
        return False
    if card := play.deck.printed.get(getattr(move, "card", "")):
        return not _has_measure(card.action if move.type == "card_action" else card.on_play)
    return isinstance(move, moves.StandardProject | moves.ConvertHeat | moves.ConvertPlants)


def _has_measure(part: object) -> bool:
    if isinstance(part, Effect | Action | dict):
        part = [*(part if isinstance(part, dict) else vars(part)).values()]
    if isinstance(part, list | tuple):
        return any(map(_has_measure, part))
    return isinstance(part, Measure)


def _keys_measured(breach: Breach, play: MarsPlay, verdict: Verdict[Any]) -> Iterable[str]:
    """Each milestone and requirement measures something else, so record what it reads."""
    milestones, keys = play.rulebook.milestones_and_awards(play.state).milestones, set[str]()
    play.state = _record_reads(play.state, keys)
    if milestone := milestones.get(breach.facts.get("milestone", "")):
        milestone.measure.of(play.view())
        return [*keys, *_currency_keys(play, verdict)] if milestone.after_paying else keys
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
