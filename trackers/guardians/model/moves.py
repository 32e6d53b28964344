"""The moves of Guardians. An optional field that is left out is asked for if it is needed."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.moves import CHOICES_LIMIT, Move
from trackers.core.model.shapes import Between, Id, Length
from trackers.core.rules.values import ValueChoice
from trackers.guardians.model.board import SeatId, Space
from trackers.guardians.model.card import Amount, Printed, Vice
from trackers.guardians.model.state import Fate, Fighters, Result, Shield

Path = Annotated[tuple[Space, ...], Length(2, 12)]
Positive = Annotated[int, Between(1, 99)]


class GuardiansMove(Move):
    # A bare annotation would inherit the base class's default.
    player: SeatId = field()
    choices: Annotated[tuple[ValueChoice, ...], CHOICES_LIMIT] = ()


class CombatMove(GuardiansMove):
    """A move in a combat. The rules fill in two fields for the history, and ignore given values.

    `fought_on` is the space and `aimed_at` is the target card, since fighter ids last for only one
    combat.
    """

    fought_on: Space | None = None
    aimed_at: Id | None = None


class SetUp(GuardiansMove):
    """`deck` is optional: the deck's size before the first 12 cards are drawn."""

    type: Literal["set_up"] = "set_up"
    guardian: Id | None = None
    stronghold: Id | None = None
    deck: Annotated[int, Between(12, 999)] | None = None


class Mulligan(GuardiansMove):
    type: Literal["mulligan"] = "mulligan"


class SpendStones(GuardiansMove):
    """For a quick combat's channeling, or a cost in a card's text."""

    type: Literal["spend_stones"] = "spend_stones"
    count: Positive = 1


class PlayCard(GuardiansMove):
    """A Spell, an item or an Accessory. `fighter` is the player's creature that it is played on."""

    type: Literal["play_card"] = "play_card"
    card: Id
    fighter: Id | None = None


class UseAbility(GuardiansMove):
    """One use of a card's optional ability. It pays any cost, and asks for any choices."""

    type: Literal["use_ability"] = "use_ability"
    card: Id


class Concede(GuardiansMove):
    type: Literal["concede"] = "concede"


class PlaceShield(GuardiansMove):
    """A Standard Bearer's ability counts once its card is named, as `bearer`."""

    type: Literal["place_shield"] = "place_shield"
    space: Space
    shield: Shield = "plain"
    bearer: Id | None = None


class TakeBackShield(GuardiansMove):
    type: Literal["take_back_shield"] = "take_back_shield"
    space: Space


class Garrison(GuardiansMove):
    """Sets whether creatures with no Shield stand outside on a Stronghold space."""

    type: Literal["garrison"] = "garrison"
    space: Space
    present: bool = True


class Attach(GuardiansMove):
    """An Upgrade or a Downgrade."""

    type: Literal["attach"] = "attach"
    space: Space
    card: Id


class UpCards(GuardiansMove):
    """Both players' Up numbers. It ends the organising."""

    type: Literal["up_cards"] = "up_cards"
    numbers: Mapping[SeatId, Printed] = field(default_factory=dict)


class GoFirst(GuardiansMove):
    """With counters only: this player's Up-card is the higher. The draw needs nothing more."""

    type: Literal["go_first"] = "go_first"


class Stay(GuardiansMove):
    type: Literal["stay"] = "stay"
    space: Space


class March(GuardiansMove):
    """`path` starts where the Shield stands."""

    type: Literal["march"] = "march"
    path: Path


class Fly(GuardiansMove):
    """`creatures` are checked if they are named, along with any items that carry them."""

    type: Literal["fly"] = "fly"
    path: Path
    creatures: Fighters = ()


class Reinforce(GuardiansMove):
    """`path` leads from a Stronghold space to the Shield that receives."""

    type: Literal["reinforce"] = "reinforce"
    path: Path
    garrison_stays: bool | None = None


class AttackGuardian(GuardiansMove):
    type: Literal["attack_guardian"] = "attack_guardian"
    space: Space


class CombatOutcome(CombatMove):
    """The result of a quick combat, or a result that replaces the count of the survivors.

    `holder` is left out if both sides are wiped out. Against the Guardian it is the winner.
    """

    type: Literal["combat_outcome"] = "combat_outcome"
    holder: SeatId | None = None
    wiped_out: Annotated[tuple[SeatId, ...], Length(0, 2)] = ()
    stones_spent: Mapping[SeatId, Amount] = field(default_factory=dict)
    retreat: Space | None = None


class CommandCards(GuardiansMove):
    type: Literal["command_cards"] = "command_cards"
    cards: Mapping[SeatId, Id]
    contradict: bool | None = None


class Dispel(CombatMove):
    """Cancels a command card, or cancels the Dispel Magic that cancelled it."""

    type: Literal["dispel"] = "dispel"
    owner: SeatId


class MatchUp(GuardiansMove):
    """Against the Guardian, only the attacker names a creature."""

    type: Literal["match_up"] = "match_up"
    creatures: Mapping[SeatId, Id]


class SecondaryAttack(CombatMove):
    type: Literal["secondary_attack"] = "secondary_attack"
    card: Id
    target: Id


class ShowUnplayed(GuardiansMove):
    """A creature still in hand: one that an area attack hits, or one shown for the count."""

    type: Literal["show_unplayed"] = "show_unplayed"
    card: Id


class Bribe(CombatMove):
    type: Literal["bribe"] = "bribe"
    fighter: Id
    vice: Vice


class RangedAttack(GuardiansMove):
    type: Literal["ranged_attack"] = "ranged_attack"
    card: Id


class AreaAttack(GuardiansMove):
    """An area attack entered by hand, where the rules apply none for the card."""

    type: Literal["area_attack"] = "area_attack"
    strength: Positive


class Channel(CombatMove):
    """From the Guardian, unless a `channeler` inside the Stronghold on `space` is named."""

    type: Literal["channel"] = "channel"
    fighter: Id
    channeler: Id | None = None
    space: Space | None = None


class CardEffect(CombatMove):
    """An effect applied by hand. `bonus` lasts for the combat, but does not add to the count.

    On a creature that is firing, it changes only that shot. A bonus that `cancels` a shot or a
    channeling ends when they do.
    """

    type: Literal["card_effect"] = "card_effect"
    fighter: Id
    bonus: Printed = 0
    fate: Fate | None = None
    cancels: bool | None = None


class StateResult(GuardiansMove):
    """The players' own result for the current match-up."""

    type: Literal["state_result"] = "state_result"
    result: Result


class EndCombat(CombatMove):
    """Counts the survivors of a combat entered card by card."""

    type: Literal["end_combat"] = "end_combat"
    retreat: Space | None = None


class LayTerrain(GuardiansMove):
    """`card` is a Terrain card, `face_down` or `shield_terrain`."""

    type: Literal["lay_terrain"] = "lay_terrain"
    space: Space
    card: Id | None = None


class LoseCreature(GuardiansMove):
    """A stack that gets no Terrain loses a creature."""

    type: Literal["lose_creature"] = "lose_creature"
    space: Space
    was_last: bool | None = None


class EndTurn(GuardiansMove):
    type: Literal["end_turn"] = "end_turn"
