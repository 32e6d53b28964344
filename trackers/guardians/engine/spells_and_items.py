"""Spells, items and Accessories as they are played, and abilities that are paid for by the use."""

from dataclasses import replace
from itertools import count

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.fighter_status import lift
from trackers.guardians.engine.combat.abilities.instant_effects import take_effect
from trackers.guardians.engine.combat.abilities.restrictions import require_open, require_usable
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.combat.command_cards import DISPELLED, set_dispelled
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import PlayCard, UseAbility
from trackers.guardians.model.state import MOST_ACCESSORIES, MOST_FIGHTERS, Played
from trackers.guardians.parts import abilities as does


def play_card(play: GuardiansPlay, move: PlayCard) -> None:
    card, text = move.card, play.text(move.card)
    why = Reason("ability", card)
    if text.abilities and all(each.roles for each in text.abilities):
        play.report(breach(Rule.MUST_PLAY, card=card, slot="command"))
    play.spend(play.player, sum(price.stones for price in text.each(does.Price)), why)
    play.remind(card)
    if play.card(card).kind == "accessory":
        _place_accessory(play, card)
    elif play.state.combat:
        _play_into_combat(play, move)
    elif any(each.to for each in text.abilities):
        play.refuse(Rule.NO_COMBAT)
    else:
        for stones in text.each(does.Stones):
            play.move_stones(play.player, card, stones)


def use_ability(play: GuardiansPlay, move: UseAbility) -> None:
    usable = [each for each in play.text(move.card).abilities if does.is_paid_by_the_use(each)]
    if not usable:
        play.refuse(Rule.NOTHING_TO_USE, card=move.card)
    ability, why = usable[0], Reason("ability", move.card)
    play.spend(
        play.player, ability.stones if isinstance(ability, does.Price) else ability.cost, why
    )
    play.remind(move.card)
    if isinstance(ability, does.Dispels) and play.state.combat:
        _cancel(play, _dispels_what(play, move.card, ability))
    elif isinstance(ability, does.Ignore):
        blasts = sorted(play.combat.blasts.items())
        keys = {each.card: key for key, each in blasts if key in play.combat.fighters}
        lift(play, _pick(play, move.card, keys), why)


def _place_accessory(play: GuardiansPlay, card: str) -> None:
    is_out = any(card in each.accessories for each in play.state.players.values())
    if is_out and play.text(card).each(does.Limit):
        play.report(breach(Rule.ONE_IN_PLAY, card=card))
    play.set_own("accessories", (*play.me.accessories, card)[-MOST_ACCESSORIES:], SHOWN)


def _play_into_combat(play: GuardiansPlay, move: PlayCard) -> None:
    if len(play.combat.played) >= MOST_FIGHTERS:
        play.refuse(Rule.TOO_MANY_FIGHTERS, most=MOST_FIGHTERS)
    text = play.text(move.card)
    dispels = text.each(does.Dispels)
    require_usable(play, play.card(move.card).kind, *["dispel_magic"] * bool(dispels))
    played = Played(
        player=play.player,
        card=move.card,
        fighter=_joined(play, move),
        cancels=_dispels_what(play, move.card, dispels[0]) if dispels else None,
    )
    key = next(f"c{n}" for n in count(1) if f"c{n}" not in play.combat.played)
    play.set(f"combat.played.{key}", played, SHOWN)
    _set_in_force(play, key)


def _joined(play: GuardiansPlay, move: PlayCard) -> str | None:
    """The creature that a card for one match-up is played on: the newest, unless one is named."""
    abilities = play.text(move.card).abilities
    whom = (who for each in abilities for who in (each.to, each.when.some) if who)
    if not any(who.side in ("ally", "opponent") for who in whom):
        return None
    scene = Scene(play.state, play.combat)
    own = scene.side(play.player) or play.refuse(Rule.NO_MATCH_UP)
    if move.fighter not in (None, *own):
        card = scene.fighters[str(move.fighter)].card
        play.refuse(Rule.NOT_FIGHTING, card=card, player=play.player)
    require_open(play, scene)
    return move.fighter or own[-1]


def _set_in_force(play: GuardiansPlay, key: str) -> None:
    take_effect(play, key)
    pay_out(play, Scene(play.state, play.combat), "shown", key)
    _cancel(play, play.combat.played[key].cancels)


def _dispels_what(play: GuardiansPlay, card: str, dispels: does.Dispels) -> str:
    """The key of a played card, or the seat whose command card it is."""
    keys: dict[str, str] = {}
    command = play.combat.commands.get(play.enemy)
    if command and not command.dispelled:
        is_spell = play.card(command.card).kind == "spell"
        if "command" in dispels.sorts or (is_spell and "spell" in dispels.sorts):
            keys[command.card] = play.enemy
    for key, each in sorted(play.combat.played.items()):
        sort = "spell" if play.card(each.card).kind == "spell" else "item"
        if each.player == play.enemy and not each.dispelled and sort in dispels.sorts:
            keys[each.card] = key
    return _pick(play, card, keys)


def _pick(play: GuardiansPlay, card: str, keys: dict[str, str]) -> str:
    if not keys:
        play.refuse(Rule.NOTHING_TO_CANCEL, card=card)
    return keys[play.ask(Phrase("cancels", {"card": card}), list(keys))]


def _cancel(play: GuardiansPlay, key: str | None, *, is_off: bool = True) -> None:
    """Cancelling a Dispel Magic brings back what that had cancelled."""
    for seat, command in play.combat.commands.items():
        if seat == key and command.dispelled != is_off:
            set_dispelled(play, seat, is_off)
    played = play.combat.played.get(key or "")
    if key is None or played is None or played.dispelled == is_off:
        return
    if is_off and any(each.firm for each in play.text(played.card).abilities):
        play.report(breach(Rule.CANNOT_DISPEL, card=played.card))
    scene = Scene(play.state, play.combat)
    play.set(f"combat.played.{key}", replace(played, dispelled=is_off), DISPELLED)
    if is_off:
        pay_out(play, scene, "shown", key, back=True)
        lift(play, key, DISPELLED)
        _cancel(play, played.cancels, is_off=False)
    else:
        _set_in_force(play, key)
