"""The keys that Tokyo Clash's breaches rest on, for partial checks."""

from collections.abc import Iterator
from typing import ClassVar

from trackers.core.model.shapes import Json
from trackers.core.model.verdict import Breach
from trackers.core.rules.omitted_values import OmittedValues, RestsOn
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import GodzillaMove, Refresh
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.setup import GodzillaOptions

# Enough that any defence is worth playing.
DAMAGE = 3


class GodzillaOmittedValues(OmittedValues):
    rests_on: ClassVar[RestsOn] = {
        "": (
            Rule.ONLY_A_DEFENCE, Rule.MOTHRA_NEEDS_RANGE, Rule.NOT_A_DEFENCE,
            Rule.ON_LARGE_BUILDING, Rule.MOVE_DESTROYS_NOTHING, Rule.NOT_AN_OPPONENT,
            Rule.NOT_IN_YOUR_SPACE, Rule.OUT_OF_RANGE, Rule.ONE_TARGET, Rule.ALREADY_HIT,
            Rule.RANGED_CANNOT_THROW, Rule.THROW_TOO_SHORT, Rule.THROW_STOPS_EARLIER,
            Rule.ONE_PER_SPACE, Rule.LARGE_BUILDING_FALLS, Rule.VEHICLE_FLIES_OVER,
            Rule.VEHICLE_HITS_ONE, Rule.ONE_OF_EACH_BUILDING, Rule.TRAINS_HARM_NOBODY,
        ),
        "players.{me}.kaiju": (Rule.NOT_YOUR_CARD, Rule.NOT_ON_MAT, Rule.TOO_FAR, Rule.ONLY_MOTHRA,
                               Rule.MEGALON_RECALLS_ONE, Rule.TOO_FEW_DISCARDS, Rule.NOT_STRAIGHT),
        "players.*.kaiju": (Rule.MOTHRA_IS_SPARED, Rule.WRONG_QUARRY, Rule.QUARRY_BESIDES_MOTHRA),
        "king": (Rule.WRONG_QUARRY, Rule.QUARRY_BESIDES_MOTHRA, Rule.ALREADY_KING),
        "momentum": (Rule.PASS_AFTER_MOMENTUM, Rule.NO_MOMENTUM),
        "active_player": (Rule.PASS_AFTER_MOMENTUM,),
        "hits": (Rule.DAMAGE_UNANSWERED, Rule.NO_DAMAGE, Rule.TOO_MANY_TROPHIES),
        "players.{me}.deck players.{me}.discards": (Rule.TOO_MANY_TROPHIES, Rule.NO_CARDS_LEFT),
        "players.{me}.hand": (Rule.NO_CARDS_LEFT, Rule.TOO_FEW_DISCARDS, Rule.DRAWS_TOO_MANY),
        "players.{player}.enhancements resolving": (Rule.NO_SUCH_ENHANCEMENT,),
        "players.{me}.trophies": (Rule.WRONG_TROPHY_COUNT,),
        "upper_event lower_event": (Rule.NOT_IN_THIS_GAME, Rule.EVENT_NOT_DUE),
        "upper_event lower_event events_resolved": (Rule.UPPER_EVENT_FIRST,),
        "hits_counted": (Rule.HITS_COUNTED,),
        "round": (Rule.MARKER_WENT_BACK,),
    }  # fmt: skip

    def set_by_options(self, options: GodzillaOptions, state: GodzillaState) -> Iterator[str]:
        """The King changes in play, and the default events are only those of a first game."""
        if options.kaiju:
            yield "players.*.kaiju"
        if options.events != GodzillaOptions.events:
            yield from ("upper_event", "lower_event")

    def implied(self, move: GodzillaMove, state: GodzillaState) -> Json:
        """Any Momentum is the mover's, and a player who says how many they draw may be the King."""
        if isinstance(move, Refresh) and move.draw:
            return {"king": move.player}
        return {"active_player": move.player} if state.momentum and move.player else {}

    def stand_in(self, breach: Breach, move: GodzillaMove, state: GodzillaState) -> Json:
        me = move.player
        match breach.code:
            case Rule.NO_DAMAGE:
                return {"hits": [{"by": state.opponents(me)[0], "target": me, "damage": DAMAGE}]}
            case Rule.NO_MOMENTUM:
                return {"momentum": True, "active_player": me}
            case Rule.NOT_YOUR_CARD:
                return {f"players.{me}.kaiju": breach.facts["kaiju"]}
            case Rule.EVENT_NOT_DUE:
                return {"upper_event": breach.facts["event"]}
        return super().stand_in(breach, move, state)
