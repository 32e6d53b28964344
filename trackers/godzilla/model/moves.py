from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.moves import CHOICES_LIMIT, Move
from trackers.core.model.shapes import Id, Length, PlayerId, Record
from trackers.godzilla.model.box import Digit, Effects, Face, PrintedValue
from trackers.godzilla.model.choices import GodzillaChoice, Pieces
from trackers.godzilla.model.state import CardCount, Dominance
from trackers.godzilla.model.vocabulary import Event, Special


class GodzillaMove(Move):
    # A bare annotation would inherit the base class's default.
    player: PlayerId = field()
    choices: Annotated[tuple[GodzillaChoice, ...], CHOICES_LIMIT] = ()


class PlayCard(GodzillaMove):
    """`face` is saved if the box lacks the card. Otherwise the box's face is used."""

    type: Literal["play_card"] = "play_card"
    card: Id
    face: Face | None = None


class SpecialAction(GodzillaMove):
    """`effects` describe the `effect` action. They are ignored once the box has them."""

    type: Literal["special_action"] = "special_action"
    action: Special
    effects: Effects = field(default_factory=Effects)


class Pass(GodzillaMove):
    type: Literal["pass"] = "pass"


class EndTurn(GodzillaMove):
    """Ends a turn that Momentum has extended."""

    type: Literal["end_turn"] = "end_turn"


class Defend(GodzillaMove):
    """Responds to damage, with one card or with none.

    The last three fields override our readings of the rules. `loses_token`: whether the King gives
    up the token. `free`: the card costs no energy. `stops_effects`: a block also cancels the attack
    card's other effects and its Momentum.
    """

    type: Literal["defend"] = "defend"
    card: Id | None = None
    face: Face | None = None
    bonus: Digit = 0
    loses_token: bool | None = None
    free: bool = False
    stops_effects: bool = False


class DeclareEffect(GodzillaMove):
    """Applies a printed effect that no card in the box describes. It does not use a turn.

    `discarding` is the Enhancement that is discarded to pay for it.
    """

    type: Literal["declare_effect"] = "declare_effect"
    effects: Effects = field(default_factory=Effects)
    discarding: Id | None = None


class Shock(GodzillaMove):
    """A lightning generator fires at this player's kaiju."""

    type: Literal["shock"] = "shock"
    credited: PlayerId | None = None


class Refresh(GodzillaMove):
    """`draw` is for drawing less than a full hand. `destroyed` is for Mothra's ability."""

    type: Literal["refresh"] = "refresh"
    discard: CardCount = 0
    draw: CardCount | None = None
    destroyed: Pieces = ()


class Hunt(Record):
    """The kaiju that were equally near a vehicle, and the one that it moved towards."""

    nearest: Annotated[tuple[PlayerId, ...], Length(1, 4)]
    towards: PlayerId


class ResolveEvent(GodzillaMove):
    """`hits` is how often each kaiju was hit. `lost_trophies` is where battleships send trophies.

    A `partial` move covers only the players in `hits`, and the event waits for the others.
    """

    type: Literal["resolve_event"] = "resolve_event"
    event: Event
    hits: Mapping[PlayerId, PrintedValue] | None = None
    partial: bool | None = None
    hunts: Annotated[tuple[Hunt, ...], Length(0, 20)] = ()
    lost_trophies: Literal["discards", "removed"] = "discards"


class EndRound(GodzillaMove):
    """`game_over` overrides the result that the rules derive from the damage track."""

    type: Literal["end_round"] = "end_round"
    game_over: bool | None = None


class RevealTrophies(GodzillaMove):
    type: Literal["reveal_trophies"] = "reveal_trophies"
    dominance: Dominance | None = None


class EndPhase(GodzillaMove):
    """With counters: everyone has passed, or everyone has refreshed."""

    type: Literal["end_phase"] = "end_phase"
    phase: Literal["action", "refresh"]


class TakeToken(GodzillaMove):
    """With counters: this player has damaged the King, and is King now."""

    type: Literal["take_token"] = "take_token"
