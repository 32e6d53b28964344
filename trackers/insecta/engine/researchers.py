"""Choosing a researcher, and her three one-use powers."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, Phrase, breach
from trackers.core.rules.values import BOX, ask_value, printed_value
from trackers.insecta.engine import rewards
from trackers.insecta.engine.box_questions import BONUSES, printed_grant
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import ResearcherTile
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import ChooseResearcher, UsePower
from trackers.insecta.model.state import InsectaState
from trackers.insecta.model.vocabulary import CONTINENTS, SLOTS, Camp, Researcher, camp_in

SETUP = Reason("setup")
POWER = Reason("power")


def choose_researcher(play: InsectaPlay, move: ChooseResearcher) -> None:
    if play.me.researcher:
        play.report(breach(Rule.RESEARCHER_CHOSEN, player=play.player))
    for seat, player in play.state.players.items():
        if seat != play.player and player.researcher == move.researcher:
            play.report(breach(Rule.RESEARCHER_TAKEN, player=seat, researcher=move.researcher))
    play.set_own("researcher", move.researcher, SETUP)
    question = Phrase("start", {"researcher": move.researcher})
    key = f"{_researcher_key(play, move.researcher)}.start"
    start = printed_value(play, key, question, CONTINENTS)
    # In a game entered midway, the pawn may have left its starting camp.
    if play.state.phase == "setup" or not play.me.camp:
        play.set_own("camp", camp_in(start, "a"), SETUP)


def update_starting_camps(play: InsectaPlay, before: InsectaState) -> None:
    """In round 1, correcting a starting continent also moves a pawn that is still there."""
    if play.state.round > 1:
        return
    for seat, player in play.state.players.items():
        if player.camp == before.players[seat].camp == _starting_camp(before, seat):
            play.set(f"players.{seat}.camp", _starting_camp(play.state, seat), SETUP)


def _starting_camp(state: InsectaState, seat: str) -> Camp | None:
    researcher = state.players[seat].researcher
    tile = state.box.researchers.get(researcher) if researcher else None
    return camp_in(tile.start, "a") if tile and tile.start else None


def uncover_power(play: InsectaPlay) -> None:
    if covered_slots := [slot for slot in SLOTS if slot not in play.me.powers]:
        slot = ask_value(play, "marker", Phrase("marker"), covered_slots)
        play.set_own(f"powers.{slot}", "ready", Reason("marker_lifted"))


def use_power(play: InsectaPlay, move: UsePower) -> None:
    researcher = play.me.researcher or play.refuse(Rule.NO_RESEARCHER, player=play.player)
    key, status = play.own(f"powers.{move.power}"), play.me.powers.get(move.power)
    if status != "ready":
        rule = Rule.POWER_USED if status else Rule.POWER_COVERED
        play.report(breach(rule, Fix(key, "ready"), power=move.power))
    play.set(key, "used", POWER)
    question = Phrase("power", {"researcher": researcher, "power": move.power})
    box_key = f"{_researcher_key(play, researcher)}.powers.{move.power}"
    rewards.pay(play, POWER, printed_grant(play, box_key, question, BONUSES))


def _researcher_key(play: InsectaPlay, researcher: Researcher) -> str:
    key = f"box.researchers.{researcher}"
    if researcher not in play.state.box.researchers:
        play.set(key, ResearcherTile(), BOX)
    return key
