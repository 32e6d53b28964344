"""Playing Spells, items and Accessories, and abilities that are paid for at each use."""

from dataclasses import replace
from itertools import count

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.engine.combat.abilities.fighter_status import undo_effects
from trackers.guardians.engine.combat.abilities.instant_effects import apply_instant_effects
from trackers.guardians.engine.combat.abilities.restrictions import (
    check_match_up_open,
    check_not_forbidden,
)
from trackers.guardians.engine.combat.abilities.stone_triggers import trigger_stones
from trackers.guardians.engine.combat.command_cards import DISPELLED, set_dispelled
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import PlayCard, UseAbility
from trackers.guardians.model.state import MAX_ACCESSORIES, MAX_FIGHTERS, Played
from trackers.guardians.parts.abilities import (
    Dispels,
    Ignore,
    Limit,
    Price,
    Stones,
    is_paid_per_use,
)


def play_card(play: GuardiansPlay, move: PlayCard) -> None:
    card, text = move.card, play.text(move.card)
    reason = Reason("ability", card)
    if text.abilities and all(ability.roles for ability in text.abilities):
        play.report(breach(Rule.MUST_PLAY, card=card, slot="command"))
    play.spend(play.player, sum(price.stones for price in text.find_all(Price)), reason)
    play.show_reminder(card)
    if play.card(card).kind == "accessory":
        _place_accessory(play, card)
    elif play.state.combat:
        _play_into_combat(play, move)
    elif any(ability.to for ability in text.abilities):
        play.refuse(Rule.NO_COMBAT)
    else:
        for stones in text.find_all(Stones):
            play.apply_stones_ability(play.player, card, stones)


def use_ability(play: GuardiansPlay, move: UseAbility) -> None:
    usable = list(filter(is_paid_per_use, play.text(move.card).abilities))
    if not usable:
        play.refuse(Rule.NOTHING_TO_USE, card=move.card)
    ability, reason = usable[0], Reason("ability", move.card)
    play.spend(play.player, ability.stones if isinstance(ability, Price) else ability.cost, reason)
    play.show_reminder(move.card)
    if isinstance(ability, Dispels) and play.state.combat:
        _set_dispelled_by_key(play, _choose_dispel_target(play, move.card, ability))
    elif isinstance(ability, Ignore):
        blasts = sorted(play.combat.blasts.items())
        keys = {blast.card: key for key, blast in blasts if key in play.combat.fighters}
        undo_effects(play, _ask_which_card(play, move.card, keys), reason)


def _place_accessory(play: GuardiansPlay, card: str) -> None:
    is_in_play = any(card in player.accessories for player in play.state.players.values())
    if is_in_play and play.text(card).find_all(Limit):
        play.report(breach(Rule.ONE_IN_PLAY, card=card))
    play.set_own("accessories", (*play.me.accessories, card)[-MAX_ACCESSORIES:], SHOWN)


def _play_into_combat(play: GuardiansPlay, move: PlayCard) -> None:
    if len(play.combat.played) >= MAX_FIGHTERS:
        play.refuse(Rule.TOO_MANY_FIGHTERS, most=MAX_FIGHTERS)
    text = play.text(move.card)
    dispels = text.find_all(Dispels)
    check_not_forbidden(play, play.card(move.card).kind, *["dispel_magic"] * bool(dispels))
    played = Played(
        player=play.player,
        card=move.card,
        fighter=_target_fighter(play, move),
        cancels=_choose_dispel_target(play, move.card, dispels[0]) if dispels else None,
    )
    key = next(f"c{n}" for n in count(1) if f"c{n}" not in play.combat.played)
    play.set(f"combat.played.{key}", played, SHOWN)
    _activate(play, key)


def _target_fighter(play: GuardiansPlay, move: PlayCard) -> str | None:
    """The creature that the card is played on, if it needs one. The default is the newest."""
    abilities = play.text(move.card).abilities
    selectors = (each for ability in abilities for each in (ability.to, ability.when.some) if each)
    if not any(selector.side in ("ally", "opponent") for selector in selectors):
        return None
    view = play.view()
    own_ids = view.combatants_of(play.player) or play.refuse(Rule.NO_MATCH_UP)
    if move.fighter not in (None, *own_ids):
        card = view.fighters[str(move.fighter)].card
        play.refuse(Rule.NOT_FIGHTING, card=card, player=play.player)
    check_match_up_open(play, view)
    return move.fighter or own_ids[-1]


def _activate(play: GuardiansPlay, key: str) -> None:
    apply_instant_effects(play, key)
    trigger_stones(play, play.view(), "shown", key)
    _set_dispelled_by_key(play, play.combat.played[key].cancels)


def _choose_dispel_target(play: GuardiansPlay, card: str, dispels: Dispels) -> str:
    """Choose what to dispel: the key of a played card, or the seat of a command card."""
    keys: dict[str, str] = {}
    command = play.combat.commands.get(play.enemy)
    if command and not command.dispelled:
        is_spell = play.card(command.card).kind == "spell"
        if "command" in dispels.sorts or (is_spell and "spell" in dispels.sorts):
            keys[command.card] = play.enemy
    for key, played in sorted(play.combat.played.items()):
        kind = "spell" if play.card(played.card).kind == "spell" else "item"
        if played.player == play.enemy and not played.dispelled and kind in dispels.sorts:
            keys[played.card] = key
    return _ask_which_card(play, card, keys)


def _ask_which_card(play: GuardiansPlay, card: str, keys: dict[str, str]) -> str:
    if not keys:
        play.refuse(Rule.NOTHING_TO_CANCEL, card=card)
    return keys[play.ask(Phrase("cancels", {"card": card}), list(keys))]


def _set_dispelled_by_key(
    play: GuardiansPlay, key: str | None, *, is_dispelled: bool = True
) -> None:
    """Dispel or restore a card. Dispelling a Dispel Magic restores its target."""
    for seat, command in play.combat.commands.items():
        if seat == key and command.dispelled != is_dispelled:
            set_dispelled(play, seat, is_dispelled)
    played = play.combat.played.get(key or "")
    if key is None or played is None or played.dispelled == is_dispelled:
        return
    if is_dispelled and any(ability.undispellable for ability in play.text(played.card).abilities):
        play.report(breach(Rule.CANNOT_DISPEL, card=played.card))
    view = play.view()
    play.set(f"combat.played.{key}", replace(played, dispelled=is_dispelled), DISPELLED)
    if is_dispelled:
        trigger_stones(play, view, "shown", key, undo=True)
        undo_effects(play, key, DISPELLED)
        _set_dispelled_by_key(play, played.cancels, is_dispelled=False)
    else:
        _activate(play, key)
