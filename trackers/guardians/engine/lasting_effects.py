"""Storing and ending lasting effects."""

from dataclasses import replace
from itertools import count

from trackers.core.model.state import Reason
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import MAX_EFFECTS, LastingEffect, Period

EXPIRED = Reason("expired")


def add_effect(play: GuardiansPlay, effect: LastingEffect) -> None:
    if len(play.state.effects) >= MAX_EFFECTS:
        play.refuse(Rule.TOO_MANY_EFFECTS, most=MAX_EFFECTS)
    if effect.until == "combat" and not play.state.combat:
        effect = replace(effect, until="next_combat")
    key = next(f"e{n}" for n in count(1) if f"e{n}" not in play.state.effects)
    play.set(f"effects.{key}", effect, Reason("ability", effect.card))


def end_effects(play: GuardiansPlay, *periods: Period) -> None:
    for key, effect in sorted(play.state.effects.items()):
        if effect.until in periods:
            play.set(f"effects.{key}", None, EXPIRED)


def end_turn_effects(play: GuardiansPlay) -> None:
    end_effects(play, "turn", "next_combat")
    _shorten(play, "next_turn", "turn")
    play.set("last_combat", None, EXPIRED)
    for seat in sorted(play.state.players):
        play.set(f"players.{seat}.stones_paid", 0, EXPIRED)


def update_effects(play: GuardiansPlay) -> None:
    """Follow the start or end of a combat, and drop the tokens of an Accessory that has left."""
    if play.state.combat:
        _shorten(play, "next_combat", "combat")
    else:
        end_effects(play, "match_up", "combat")
        # The next combat reuses the keys of cards and creatures.
        for key, effect in sorted(play.state.effects.items()):
            play.set(f"effects.{key}", replace(effect, source=None, fighter=None), EXPIRED)
    for seat, player in sorted(play.state.players.items()):
        for card in sorted(player.tokens.keys() - set(player.accessories)):
            play.set(f"players.{seat}.tokens.{card}", None, EXPIRED)


def _shorten(play: GuardiansPlay, old: Period, new: Period) -> None:
    for key, effect in sorted(play.state.effects.items()):
        if effect.until == old:
            play.set(f"effects.{key}.until", new, EXPIRED)
