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

COLLECTING: dict[int | None, Action] = {None: "collect", 2: "magnifier_2", 3: "magnifier_3"}


def travel(play: InsectaPlay, move: Travel) -> None:
    play.spend("travel")
    here = _pawn(play)
    if here == move.camp:
        play.report(breach(Rule.ALREADY_THERE, camp=here))
    elif continent_of(here) != continent_of(move.camp):
        _follow_arrow(play, continent_of(here), continent_of(move.camp))
    play.set_own("camp", move.camp, Reason("travel"))


def collect(play: InsectaPlay, move: Collect) -> None:
    """Top or bottom makes no difference to the books, so it is not asked."""
    play.spend(COLLECTING[move.magnifier])
    camp = _pawn(play)
    play.report(*_if_empty(play, camp))
    if move.magnifier and (stack := play.state.stacks[camp]):
        play.show("magnifier", drawn=min(move.magnifier, stack), camp=camp)
    _take(play, camp, Reason("collect"))


def search(play: InsectaPlay, continent: Continent, why: Reason) -> None:
    camps = {side: camp_in(continent, side) for side in OPENING_STACKS}
    if not any(play.state.stacks[camp] for camp in camps.values()):
        play.show("nothing_to_find", continent=continent)
        return
    question = Phrase("search", {"continent": continent})
    side = ask_value(play, "search", question, list(camps), lambda it: _if_empty(play, camps[it]))
    play.show("search", camp=camps[side])
    _take(play, camps[side], why)


def _pawn(play: InsectaPlay) -> Camp:
    return play.me.camp or play.refuse(Rule.NO_PAWN, player=play.player)


def _follow_arrow(play: InsectaPlay, origin: Continent, continent: Continent) -> None:
    key, route = f"box.arrows.{origin}_{continent}", {"origin": origin, "continent": continent}
    leads_back = play.state.box.arrows.get(f"{continent}_{origin}")
    missing = breach(
        Rule.AGAINST_THE_ARROW if leads_back else Rule.NO_ARROW, Fix(key, True), **route
    )
    printed_value(
        play, key, Phrase("arrow", route), (True, False), lambda leads: [] if leads else [missing]
    )


def _if_empty(play: InsectaPlay, camp: Camp) -> list[Breach]:
    if play.state.stacks[camp]:
        return []
    return [breach(Rule.STACK_EMPTY, Fix(f"stacks.{camp}", 1), camp=camp)]


def _take(play: InsectaPlay, camp: Camp, why: Reason) -> None:
    play.shift(f"stacks.{camp}", -1, why)
    play.hold(camp, 1, why)
