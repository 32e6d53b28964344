"""Dispelling and restoring Spells, items and lasting effects."""

from dataclasses import replace

from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.engine.ability_sources import lasting_sources
from trackers.guardians.engine.card_copies import choose_copy
from trackers.guardians.engine.combat.abilities.fighter_status import undo_effects
from trackers.guardians.engine.combat.abilities.instant_effects import apply_instant_effects
from trackers.guardians.engine.combat.command_cards import DISPELLED, set_dispelled
from trackers.guardians.engine.conditions import is_moment
from trackers.guardians.engine.organising import set_first_player
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.breaches import Rule
from trackers.guardians.parts.abilities import Dispels
from trackers.guardians.parts.effects import Irreversible, all_parts
from trackers.guardians.parts.movement import MovesFirst


def dispel_with(play: GuardiansPlay, card: str, dispels: Dispels) -> None:
    if play.state.combat:
        _set_dispelled_by_key(play, choose_dispel_target(play, card, dispels))
        return
    # Outside a combat, a card that left no lasting effect is not stored.
    keys = _dispellable_effects(play, dispels)
    labels = {key: Phrase("card", {"card": target}) for target, key in keys.items()}
    for key, effect in sorted(play.state.dispelled_effects.items()):
        if effect.player == play.player and "spell" in dispels.sorts:
            labels[key] = Phrase("dispel_of", {"card": effect.card})
    key = "other"
    if labels:
        question = Phrase("cancels", {"card": card})
        key = play.ask_labelled(question, labels | {"other": Phrase("other_card")})
    if key == "other":
        if not uses_older_texts(play.state):
            play.show("nothing_taken_back", card=card)
        return
    key = _choose_among_copies(play, key)
    effect = {**play.state.effects, **play.state.dispelled_effects}[key]
    _set_effect_dispelled(play, key, is_dispelled=key in play.state.effects)
    parts = all_parts(play.text(effect.card).abilities)
    if is_moment(play.state, "up_cards") and any(isinstance(part, MovesFirst) for part in parts):
        set_first_player(play)


def _set_effect_dispelled(play: GuardiansPlay, key: str | None, *, is_dispelled: bool) -> None:
    groups = "effects", "dispelled_effects"
    old_group, new_group = groups if is_dispelled else reversed(groups)
    if effect := getattr(play.state, old_group).get(key):
        play.set(f"{old_group}.{key}", None, DISPELLED)
        play.set(f"{new_group}.{key}", effect, DISPELLED)


def activate_played_card(play: GuardiansPlay, key: str) -> None:
    target = play.combat.played[key].cancels
    apply_instant_effects(play, key)
    trigger(play, play.view(), "shown", key)
    if target:
        _set_dispelled_by_key(play, target)


def choose_dispel_target(play: GuardiansPlay, card: str, dispels: Dispels) -> str:
    """Choose what to dispel: the key of a played card or an effect, or a command's seat."""
    keys = _dispellable_effects(play, dispels)
    command = play.combat.commands.get(play.enemy)
    if command and not command.dispelled:
        kind = play.card(command.card).kind
        was_not_covered = (
            uses_older_texts(play.state) and kind != "spell" and "command" not in dispels.sorts
        )
        if dispels.covers_command(kind) and not was_not_covered:
            keys[command.card] = play.enemy
    for key, played in sorted(play.combat.played.items()):
        if (
            played.player == play.enemy
            and not played.dispelled
            and _is_of_sort(play, played.card, dispels)
        ):
            keys[played.card] = key
    return _choose_among_copies(play, ask_which_card(play, card, keys))


def _choose_among_copies(play: GuardiansPlay, key: str) -> str:
    """If the key is of a lasting effect, its player may have that effect in force twice."""
    if (effect := play.state.effects.get(key)) is None:
        return key
    copies = [
        source
        for source in lasting_sources(play.state)
        if source.effect
        and (source.player, source.card, source.effect.source) == (effect.player, effect.card, None)
    ]
    # Of equal copies, dispel the newest.
    return choose_copy(play, copies[::-1]).key if copies else key


def _is_of_sort(play: GuardiansPlay, card: str, dispels: Dispels) -> bool:
    return ("spell" if play.card(card).kind == "spell" else "item") in dispels.sorts


def _dispellable_effects(play: GuardiansPlay, dispels: Dispels) -> dict[str, str]:
    """The key of each enemy Spell or hand item that is still in force from earlier, by card."""
    return {
        effect.card: key
        for key, effect in sorted(play.state.effects.items())
        if effect.player == play.enemy
        and effect.part is not None
        and effect.source is None
        and play.card(effect.card).kind in ("spell", "hand_item")
        and _is_of_sort(play, effect.card, dispels)
        and not any(ability.undispellable for ability in play.text(effect.card).abilities)
    }


def ask_which_card(play: GuardiansPlay, card: str, keys: dict[str, str]) -> str:
    if not keys:
        play.refuse(Rule.NOTHING_TO_CANCEL, card=card)
    return keys[play.ask(Phrase("cancels", {"card": card}), list(keys))]


def _set_dispelled_by_key(
    play: GuardiansPlay, key: str | None, *, is_dispelled: bool = True
) -> None:
    """Dispel or restore a card. Dispelling a Dispel Magic restores its target."""
    _set_effect_dispelled(play, key, is_dispelled=is_dispelled)
    for seat, command in play.combat.commands.items():
        if seat == key and command.dispelled != is_dispelled:
            set_dispelled(play, seat, is_dispelled)
    played = play.combat.played.get(key or "")
    if key is None or played is None or played.dispelled == is_dispelled:
        return
    if is_dispelled and any(ability.undispellable for ability in play.text(played.card).abilities):
        play.report(breach(Rule.CANNOT_DISPEL, card=played.card))
    if any(isinstance(part, Irreversible) for part in all_parts(play.text(played.card).abilities)):
        play.caution("undo_instead", card=played.card)
    view = play.view()
    play.set(f"combat.played.{key}", replace(played, dispelled=is_dispelled), DISPELLED)
    if is_dispelled:
        trigger(play, view, "shown", key, undo=True)
        undo_effects(play, key, DISPELLED)
        if not uses_older_texts(play.state):
            restored = (source.key for source in play.view().sources if source not in view.sources)
            apply_instant_effects(play, *restored)
        _set_dispelled_by_key(play, played.cancels, is_dispelled=False)
    else:
        activate_played_card(play, key)
