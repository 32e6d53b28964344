"""Command cards, which last for the combat unless they are cancelled."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.core.rules.values import is_given
from trackers.guardians.engine.card_limits import pay_to_play, timing_breaches
from trackers.guardians.engine.combat.abilities.fighter_status import undo_effects
from trackers.guardians.engine.combat.abilities.instant_effects import apply_instant_effects
from trackers.guardians.engine.combat.abilities.restrictions import (
    check_not_forbidden,
    check_space_allows,
)
from trackers.guardians.engine.combat.creature_moves import ask_creature_in_hand, show_creature
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.conditions import has_fighting_started
from trackers.guardians.engine.organising import UP_NUMBERS
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.engine.triggers import trigger, trigger_on_table
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import CommandCards, Dispel
from trackers.guardians.model.state import Command, Played
from trackers.guardians.parts.abilities import Dispels, Price
from trackers.guardians.parts.effects import May, Timing
from trackers.guardians.parts.side_fights import PlayedWithCreature

DISPELLED = Reason("dispelled")


def command_cards(play: GuardiansPlay, move: CommandCards) -> None:
    if has_fighting_started(play.combat):
        play.report(breach(Rule.COMMAND_TOO_LATE))
    check_space_allows(play, "command")
    before, shown = play.view(), []
    for seat, card in sorted(move.cards.items()):
        if seat in play.combat.commands:
            play.report(breach(Rule.SECOND_COMMAND, player=seat))
        if not play.card(card).command:
            play.report(breach(Rule.NOT_A_COMMAND, card=card))
        command = _play_with_creature(play, seat, card) or card
        play.set(f"combat.commands.{seat}", Command(card=command), SHOWN)
        if play.card(command).kind == "creature":
            shown.append(show_creature(play, seat, command, "command"))
        else:
            _pay_for(play, seat, card)
    commands = (id for id in play.combat.just_shown if play.combat.fighters[id].role == "command")
    play.set("combat.just_shown", (*commands, *shown), SHOWN)
    if len(play.combat.commands) == len(SEATS):
        _resolve_conflict(play, move.contradict)
    apply_commands(play, SHOWN)
    view = play.view()
    trigger(play, view, "shown", *map(view.command_key, move.cards))
    for seat in play.combat.commands.keys() - move.cards.keys():
        is_contradicted = play.combat.commands[seat] != before.combat.commands[seat]
        if is_contradicted and not uses_older_texts(play.state):
            trigger(play, before, "shown", before.command_key(seat), undo=True)
        else:
            _follow_blanking(play, before, seat)
        # A command card that was entered earlier may have just taken the new one's abilities.
        taken = (source for source in view.sources if source.card in move.cards.values())
        key, own_card = view.command_key(seat), play.combat.commands[seat].card
        trigger_on_table(
            play, "shown", *(each for each in taken if each.key == key and each.card != own_card)
        )


def dispel(play: GuardiansPlay, move: Dispel) -> None:
    if (command := play.combat.commands.get(move.owner)) is None:
        play.refuse(Rule.NO_COMMAND, player=move.owner)
    check_not_forbidden(play, "spell", "dispel_magic")
    pay_to_play(play, play.player, "dispel_magic")
    set_dispelled(play, move.owner, not command.dispelled)


def set_dispelled(play: GuardiansPlay, owner: SeatId, is_dispelled: bool) -> None:
    for fighter in play.combat.fighters.values():
        if (fighter.player, fighter.role, fighter.fate) == (owner, "command", "bribed"):
            play.report(breach(Rule.OUT_OF_THE_FIGHT, card=fighter.card))
    if is_dispelled and _is_undispellable(play.view(), owner):
        play.report(breach(Rule.CANNOT_DISPEL, card=play.combat.commands[owner].card))
    toggle_command(play, owner, is_dispelled, DISPELLED)


def toggle_command(play: GuardiansPlay, owner: SeatId, is_dispelled: bool, reason: Reason) -> None:
    """Dispel or restore a command card, along with the stones that it gave."""
    before = play.view()
    play.set(f"combat.commands.{owner}.dispelled", is_dispelled, reason)
    view = before if is_dispelled else play.view()
    trigger(play, view, "shown", view.command_key(owner), undo=is_dispelled)
    _follow_blanking(play, before, enemy_of(owner))
    apply_commands(play, reason)


def _follow_blanking(play: GuardiansPlay, before: CombatView, seat: SeatId) -> None:
    """Start or undo the seat's command, if the enemy's has stopped or started to blank its text."""
    after, key = play.view(), before.command_key(seat)
    if key in before.blanked_fighters - after.blanked_fighters:
        trigger(play, after, "shown", key)
    elif key in after.blanked_fighters - before.blanked_fighters:
        trigger(play, before, "shown", key, undo=True)


def apply_commands(play: GuardiansPlay, reason: Reason) -> None:
    """The two cards are simultaneous, so the order of entering them must not matter."""
    view = play.view()
    commands = {view.command_key(seat): each for seat, each in sorted(play.combat.commands.items())}
    for key, command in commands.items():
        if command.dispelled or view.source(key) is None:
            undo_effects(play, key, reason)
    apply_instant_effects(play, *commands)


def _play_with_creature(play: GuardiansPlay, seat: SeatId, card: str) -> str | None:
    """If this item makes a creature the command card, put the item in play and ask for that one."""
    if not play.text(card).find_all(PlayedWithCreature):
        return None
    pay_to_play(play, seat, card)
    play.set(f"combat.played.item_{seat}", Played(player=seat, card=card), SHOWN)
    question = Phrase("which_card", {"card": card, "player": seat})
    return ask_creature_in_hand(play, seat, question)


def _pay_for(play: GuardiansPlay, seat: SeatId, card: str) -> None:
    play.show_reminder(card)
    view = play.view()
    source = view.source(view.command_key(seat))
    if source is None:
        return
    for timing in source.find_all(Timing):
        play.report(*timing_breaches(play.state, source, timing))
    abilities = (ability for ability in source.abilities if not isinstance(ability, May))
    stones = sum(ability.cost for ability in abilities if view.is_met(ability.when, source))
    if play.card(card).kind != "upgrade":
        stones += sum(price.stones for price in source.find_all(Price))
    pay_to_play(play, seat, card, stones)


def _is_undispellable(view: CombatView, owner: SeatId) -> bool:
    source = view.source(view.command_key(owner))
    return source is not None and any(ability.undispellable for ability in source.abilities)


def _resolve_conflict(play: GuardiansPlay, contradict: bool | None) -> None:
    view = play.view()
    losers = {
        enemy_of(source.player): Reason("ability", source.card)
        for source, dispels in view.find_all(Dispels)
        if dispels.roles
        and dispels.covers_command(
            play.card(play.combat.commands[enemy_of(source.player)].card).kind
        )
        and view.is_met(dispels.when, source)
        and not _is_undispellable(view, enemy_of(source.player))
    }
    is_decided = losers and not is_given(play, "contradict")
    if not is_decided and play.ask_yes_no("contradict", contradict):
        up_numbers = {seat: _up_number(play, play.combat.commands[seat].card) for seat in SEATS}
        lowest = (seat for seat in SEATS if up_numbers[seat] == min(up_numbers.values()))
        losers |= dict.fromkeys(lowest, Reason("contradicted"))
    for seat, reason in sorted(losers.items()):
        play.set(f"combat.commands.{seat}.dispelled", True, reason)


def _up_number(play: GuardiansPlay, card: str) -> int:
    return play.ask(Phrase("up_number", {"card": card}), UP_NUMBERS, play.card(card).up)
