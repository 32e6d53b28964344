"""Storing and ending lasting effects."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, product

from trackers.core.model.state import Reason
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import stronghold_owner
from trackers.guardians.model.board import SeatId, Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import MAX_EFFECTS, LastingEffect, Period

EXPIRED = Reason("expired")


def add_effect(play: GuardiansPlay, effect: LastingEffect) -> None:
    if len(play.state.effects) >= MAX_EFFECTS:
        play.refuse(Rule.TOO_MANY_EFFECTS, most=MAX_EFFECTS)
    if effect.until == "combat" and not play.state.combat:
        effect = replace(effect, until="next_combat")
    used_keys = {*play.state.effects, *play.state.dispelled_effects}
    key = next(f"e{n}" for n in count(1) if f"e{n}" not in used_keys)
    play.set(f"effects.{key}", effect, Reason("ability", effect.card))


def end_effects(play: GuardiansPlay, *periods: Period) -> None:
    for key, effect in sorted(play.state.effects.items()):
        if effect.until in periods:
            play.set(f"effects.{key}", None, EXPIRED)


def end_turn_effects(play: GuardiansPlay) -> None:
    end_effects(play, "turn", "next_combat")
    _shorten(play, "next_turn", "turn")
    for key in sorted(play.state.dispelled_effects):
        play.set(f"dispelled_effects.{key}", None, EXPIRED)
    play.set("last_combat", None, EXPIRED)
    for seat in sorted(play.state.players):
        play.set(f"players.{seat}.stones_paid", 0, EXPIRED)


def move_stack_effects(play: GuardiansPlay, player: SeatId, *paths: Sequence[Space]) -> None:
    """Call this whenever stacks move. Each path has the spaces that one stack stood on."""
    for (key, effect), path in product(sorted(play.state.effects.items()), paths):
        if (effect.stack_of, effect.space) == (player, path[0]):
            is_home = any(stronghold_owner(play.state, space) == player for space in path[1:])
            if is_home and effect.until == "home":
                play.set(f"effects.{key}", None, EXPIRED)
            else:
                play.set(f"effects.{key}.space", path[-1], Reason("moved"))


def update_effects(play: GuardiansPlay) -> None:
    """Follow the start or end of a combat, and drop what was on a stack or Accessory that left."""
    for key, effect in sorted(play.state.effects.items()):
        if effect.stack_of and effect.space not in play.state.players[effect.stack_of].stacks:
            play.set(f"effects.{key}", None, EXPIRED)
    if play.state.combat:
        _shorten(play, "next_combat", "combat")
    else:
        end_effects(play, "match_up", "combat")
        # The next combat reuses the keys of cards and creatures.
        for key, effect in sorted(play.state.effects.items()):
            if effect.source or effect.fighter:
                play.set(f"effects.{key}", replace(effect, source=None, fighter=None), EXPIRED)
    for seat, player in sorted(play.state.players.items()):
        for card in sorted(player.tokens.keys() - set(player.accessories)):
            play.set(f"players.{seat}.tokens.{card}", None, EXPIRED)


def _shorten(play: GuardiansPlay, old: Period, new: Period) -> None:
    for key, effect in sorted(play.state.effects.items()):
        if effect.until == old:
            play.set(f"effects.{key}.until", new, EXPIRED)
