"""Travelling between camps, and taking insects from their stacks."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import ask_value, printed_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import Collect, Travel
from trackers.insecta.model.vocabulary import (
    OPENING_STACKS,
    Action,
    Camp,
    Continent,
    camp_in,
    continent_of,
)

ACTION_BY_MAGNIFIER: dict[int | None, Action] = {
    None: "collect",
    2: "magnifier_2",
    3: "magnifier_3",
}


def travel(play: InsectaPlay, move: Travel) -> None:
    play.spend_action("travel")
    origin = _require_camp(play)
    if origin == move.camp:
        play.report(breach(Rule.ALREADY_THERE, camp=origin))
    elif continent_of(origin) != continent_of(move.camp):
        _check_arrow(play, continent_of(origin), continent_of(move.camp))
    play.set_own("camp", move.camp, Reason("travel"))


def collect(play: InsectaPlay, move: Collect) -> None:
    """Top or bottom of the stack is not asked, because the state is the same."""
    play.spend_action(ACTION_BY_MAGNIFIER[move.magnifier])
    camp = _require_camp(play)
    play.report(*_empty_stack_breaches(play, camp))
    if move.magnifier and (stack := play.state.stacks[camp]):
        play.show("magnifier", drawn=min(move.magnifier, stack), camp=camp)
    _take_insect(play, camp, Reason("collect"))


def search(play: InsectaPlay, continent: Continent, reason: Reason) -> None:
    camps = {side: camp_in(continent, side) for side in OPENING_STACKS}
    if not any(play.state.stacks[camp] for camp in camps.values()):
        play.show("nothing_to_find", continent=continent)
        return
    question = Phrase("search", {"continent": continent})
    side = ask_value(
        play, "search", question, list(camps), lambda side: _empty_stack_breaches(play, camps[side])
    )
    play.show("search", camp=camps[side])
    _take_insect(play, camps[side], reason)


def _require_camp(play: InsectaPlay) -> Camp:
    return play.me.camp or play.refuse(Rule.NO_PAWN, player=play.player)


def _check_arrow(play: InsectaPlay, origin: Continent, continent: Continent) -> None:
    key, route = f"box.arrows.{origin}_{continent}", {"origin": origin, "continent": continent}
    has_reverse_arrow = play.state.box.arrows.get(f"{continent}_{origin}")
    rule = Rule.AGAINST_THE_ARROW if has_reverse_arrow else Rule.NO_ARROW
    no_arrow, question = breach(rule, Fix(key, True), **route), Phrase("arrow", route)
    printed_value(play, key, question, (True, False), lambda exists: [] if exists else [no_arrow])


def _empty_stack_breaches(play: InsectaPlay, camp: Camp) -> list[Breach]:
    if play.state.stacks[camp]:
        return []
    return [breach(Rule.STACK_EMPTY, Fix(f"stacks.{camp}", 1), camp=camp)]


def _take_insect(play: InsectaPlay, camp: Camp, reason: Reason) -> None:
    play.shift(f"stacks.{camp}", -1, reason)
    play.shift_held(camp, 1, reason)
