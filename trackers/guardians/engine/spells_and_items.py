"""Playing Spells, items and Accessories."""

from itertools import count

from trackers.core.model.verdict import breach
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.card_limits import check_and_record_use, pay_to_play
from trackers.guardians.engine.combat.abilities.restrictions import (
    check_match_up_open,
    check_not_forbidden,
)
from trackers.guardians.engine.dispelling import (
    activate_played_card,
    choose_dispel_target,
    dispel_with,
)
from trackers.guardians.engine.lasting_effects import add_effect
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.engine.triggers import trigger_on_table
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import PlayCard
from trackers.guardians.model.state import MAX_ACCESSORIES, MAX_FIGHTERS, LastingEffect, Played
from trackers.guardians.parts.abilities import (
    Dispels,
    Limit,
    Price,
)
from trackers.guardians.parts.effects import Timing


def play_card(play: GuardiansPlay, move: PlayCard) -> None:
    card, text = move.card, play.text(move.card)
    source = AbilitySource("hand", card, play.player, text.abilities)
    if text.abilities and all(ability.roles for ability in text.abilities):
        play.report(breach(Rule.MUST_PLAY, card=card, slot="command"))
    for timing in text.find_all(Timing):
        check_and_record_use(play, source, timing)
    pay_to_play(play, play.player, card, sum(price.stones for price in text.find_all(Price)))
    play.show_reminder(card)
    if play.card(card).kind == "accessory":
        _place_accessory(play, card)
    elif play.state.combat:
        _play_into_combat(play, move)
    elif any(ability.to for ability in text.abilities):
        play.refuse(Rule.NO_COMBAT)
    else:
        _play_outside_combat(play, source)


def _play_outside_combat(play: GuardiansPlay, source: AbilitySource) -> None:
    abilities = tuple(ability for ability in source.abilities if not ability.roles)
    trigger_on_table(play, "shown", source._replace(abilities=abilities))
    for dispels in source.find_all(Dispels):
        dispel_with(play, source.card, dispels)
    # The app shows the reminder for as long as the card is listed.
    if play.text(source.card).reminder and not uses_older_texts(play.state):
        add_effect(play, LastingEffect(player=play.player, card=source.card, until="turn"))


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
        cancels=choose_dispel_target(play, move.card, dispels[0]) if dispels else None,
    )
    key = next(f"c{n}" for n in count(1) if f"c{n}" not in play.combat.played)
    play.set(f"combat.played.{key}", played, SHOWN)
    activate_played_card(play, key)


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
