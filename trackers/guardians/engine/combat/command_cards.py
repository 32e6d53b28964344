"""Command cards, which last for the combat unless they are cancelled."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.core.rules.values import is_given
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.fighter_status import lift
from trackers.guardians.engine.combat.abilities.instant_effects import take_effect
from trackers.guardians.engine.combat.abilities.restrictions import require_allowed, require_usable
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.combat.creature_moves import show
from trackers.guardians.engine.organising import UP_NUMBERS
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import CommandCards, Dispel
from trackers.guardians.model.state import Command
from trackers.guardians.parts import abilities as does

DISPELLED = Reason("dispelled")


def command_cards(play: GuardiansPlay, move: CommandCards) -> None:
    if play.combat.bout:
        play.report(breach(Rule.COMMAND_TOO_LATE))
    require_allowed(play, "command")
    shown = []
    for seat, card in sorted(move.cards.items()):
        if seat in play.combat.commands:
            play.report(breach(Rule.SECOND_COMMAND, player=seat))
        if not play.card(card).command:
            play.report(breach(Rule.NOT_A_COMMAND, card=card))
        play.set(f"combat.commands.{seat}", Command(card=card), SHOWN)
        if play.card(card).kind == "creature":
            shown.append(show(play, seat, card, "command"))
        else:
            _pay_for(play, seat, card)
    commands = (id for id in play.combat.just_shown if play.combat.fighters[id].role == "command")
    play.set("combat.just_shown", (*commands, *shown), SHOWN)
    if len(play.combat.commands) == len(SEATS):
        _set_against_each_other(play, move.contradict)
    enforce_commands(play, SHOWN)
    scene = Scene(play.state, play.combat)
    pay_out(play, scene, "shown", *map(scene.command_key, move.cards))


def dispel(play: GuardiansPlay, move: Dispel) -> None:
    command = play.combat.commands.get(move.owner) or play.refuse(
        Rule.NO_COMMAND, player=move.owner
    )
    require_usable(play, "spell", "dispel_magic")
    set_dispelled(play, move.owner, not command.dispelled)


def set_dispelled(play: GuardiansPlay, owner: SeatId, is_dispelled: bool) -> None:
    for fighter in play.combat.fighters.values():
        if (fighter.player, fighter.role, fighter.fate) == (owner, "command", "bribed"):
            play.report(breach(Rule.OUT_OF_THE_FIGHT, card=fighter.card))
    if is_dispelled and _is_firm(Scene(play.state, play.combat), owner):
        play.report(breach(Rule.CANNOT_DISPEL, card=play.combat.commands[owner].card))
    switch_command(play, owner, is_dispelled, DISPELLED)


def switch_command(play: GuardiansPlay, owner: SeatId, is_off: bool, why: Reason) -> None:
    """The stones that it gave go and come with it."""
    before = Scene(play.state, play.combat)
    play.set(f"combat.commands.{owner}.dispelled", is_off, why)
    scene = before if is_off else Scene(play.state, play.combat)
    pay_out(play, scene, "shown", scene.command_key(owner), back=is_off)
    enforce_commands(play, why)


def enforce_commands(play: GuardiansPlay, why: Reason) -> None:
    """The two cards are shown together, so the order in which they were entered must not matter."""
    scene = Scene(play.state, play.combat)
    keys = {scene.command_key(seat): each for seat, each in sorted(play.combat.commands.items())}
    for key, command in keys.items():
        if command.dispelled or scene.source(key) is None:
            lift(play, key, why)
    take_effect(play, *keys)


def _pay_for(play: GuardiansPlay, seat: SeatId, card: str) -> None:
    play.remind(card)
    scene = Scene(play.state, play.combat)
    source = scene.source(scene.command_key(seat))
    if source is None:
        return
    stones = sum(each.cost for each in source.abilities if scene.holds(each.when, source))
    if play.card(card).kind != "upgrade":
        stones += sum(price.stones for price in source.each(does.Price))
    play.spend(seat, stones, Reason("ability", card))


def _is_firm(scene: Scene, owner: SeatId) -> bool:
    source = scene.source(scene.command_key(owner))
    return source is not None and any(each.firm for each in source.abilities)


def _set_against_each_other(play: GuardiansPlay, contradict: bool | None) -> None:
    scene = Scene(play.state, play.combat)
    losers = {
        enemy_of(source.player): Reason("ability", source.card)
        for source, dispels in scene.each(does.Dispels)
        if dispels.roles
        and scene.holds(dispels.when, source)
        and not _is_firm(scene, enemy_of(source.player))
    }
    is_settled = losers and not is_given(play, "contradict")
    if not is_settled and play.confirms("contradict", contradict):
        ups = {seat: _up_number(play, play.combat.commands[seat].card) for seat in SEATS}
        losers |= {s: Reason("contradicted") for s in SEATS if ups[s] <= ups[enemy_of(s)]}
    for seat, why in sorted(losers.items()):
        play.set(f"combat.commands.{seat}.dispelled", True, why)


def _up_number(play: GuardiansPlay, card: str) -> int:
    return play.ask(Phrase("up_number", {"card": card}), UP_NUMBERS, play.card(card).up)
