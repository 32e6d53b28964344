"""What Turmoil adds to the shapes, and its breach codes, whose values must not change."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum, auto
from typing import Annotated, Literal, cast, get_args

from trackers.core.model.shapes import Between, Count, Id, Length, PlayerId, Record
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.extensible import per_generation
from trackers.mars.model.moves import MarsMove, PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState, Owner
from trackers.mars.model.vocabulary import NEUTRAL

PartyId = Literal["mars_first", "kelvinists", "reds", "greens", "unity", "scientists"]
CLOCKWISE: tuple[PartyId, ...] = get_args(PartyId)
PLAYER_DELEGATES = 7
NEUTRAL_DELEGATES = 14
# The chairman, and the leader of each party.
POSTS = 1 + len(CLOCKWISE)

Delegates = Annotated[int, Between(0, NEUTRAL_DELEGATES)]


class TurmoilRule(StrEnum):
    NEEDS_PARTY = auto()
    NEEDS_CHAIR = auto()
    SOMEBODY_PASSED = auto()
    LOBBY_EMPTY = auto()
    TOO_FEW_DELEGATES = auto()
    NO_SUCH_DELEGATE = auto()
    NO_NEUTRAL_DELEGATE = auto()
    CHAIRMAN_NOT_NEUTRAL = auto()
    PARTY_NOT_RULING = auto()
    POLICY_USED = auto()
    NOT_THE_CURRENT_EVENT = auto()
    EVENT_SEEN = auto()
    EVENT_ON_THE_BOARD = auto()
    EVENT_LEFT_OUT = auto()
    NO_OCEAN_THERE = auto()


class Party(Record):
    """The `leader` is among the `delegates`."""

    delegates: Mapping[Owner, Delegates] = field(default_factory=dict)
    leader: Owner | None = None

    @property
    def size(self) -> int:
        return sum(self.delegates.values())

    def members(self, owner: str) -> int:
        """The owner's delegates, except the leader."""
        return self.delegates.get(owner, 0) - (self.leader == owner)


class Parties(Record):
    mars_first: Party = Party()
    kelvinists: Party = Party()
    reds: Party = Party()
    greens: Party = Party()
    unity: Party = Party()
    scientists: Party = Party()

    def __getitem__(self, id: PartyId) -> Party:
        party: Party = getattr(self, id)
        return party


class GlobalEvents(Record):
    current: Id | None = None
    coming: Id | None = None
    distant: Id | None = None
    discarded: Annotated[tuple[Id, ...], Length(0, 100)] = ()

    @property
    def on_the_board(self) -> list[str]:
        return [id for id in (self.current, self.coming, self.distant) if id]


class Turmoil(Record):
    """`reserve` and `influence` are derived, so they cannot be adjusted.

    `policy_used` lists the players who have used a once-a-generation policy action.
    """

    ruling_party: PartyId = "greens"
    dominant_party: PartyId = "greens"
    chairman: Owner = NEUTRAL
    parties: Parties = Parties()
    lobby: Mapping[PlayerId, Annotated[int, Between(0, 1)]] = field(default_factory=dict)
    reserve: Mapping[Owner, Delegates] = field(default_factory=dict)
    influence: Mapping[PlayerId, Count] = field(default_factory=dict)
    events: GlobalEvents = GlobalEvents()
    policy_used: Annotated[tuple[PlayerId, ...], Length(0, 5)] = per_generation(())

    def seated(self, owner: str) -> int:
        """The owner's delegates in the parties and in the chair."""
        in_parties = sum(party.delegates.get(owner, 0) for party in vars(self.parties).values())
        return in_parties + (self.chairman == owner)

    def led_by(self, owner: str) -> list[PartyId]:
        return [id for id in CLOCKWISE if self.parties[id].leader == owner]


class TurmoilOptions(MarsOptions):
    """With `turmoil`, `global_events` are the coming event and then the distant one."""

    turmoil: bool = False
    global_events: Annotated[tuple[Id, ...], Length(0, 2)] = ()


class TurmoilState(MarsState):
    turmoil: Turmoil | None = None


def turmoil_in(state: MarsState) -> Turmoil | None:
    # Every perk lookup calls this, so it skips the check in `as_type` for speed.
    return cast(TurmoilState, state).turmoil


class TurmoilSheet(MarsSheet):
    turmoil: bool = False


class TurmoilSheetPlayer(MarsSheetPlayer):
    """`politics` counts the player's party leaders and chairman."""

    politics: Annotated[int, Between(0, POSTS)] = 0


class SendDelegate(PaidMove):
    """Without a `source`, the lobby's delegate is sent if there is one."""

    type: Literal["send_delegate"] = "send_delegate"
    party: PartyId
    source: Literal["lobby", "reserve"] | None = None


class PartyAction(PaidMove):
    type: Literal["party_action"] = "party_action"
    party: Literal["kelvinists", "scientists"]


class ResolveEvent(MarsMove):
    """The TR revision, then the current event. If `event` is given, it is checked."""

    type: Literal["resolve_event"] = "resolve_event"
    event: Id | None = None


class RevealEvent(MarsMove):
    """The new government, then changing times. `event` is the new distant event."""

    type: Literal["reveal_event"] = "reveal_event"
    event: Id


class DelegatesChoice(MarsChoice):
    kind: Literal["send_delegates"] = "send_delegates"
    party: PartyId
    count: Count


class BanChoice(MarsChoice):
    kind: Literal["remove_delegate"] = "remove_delegate"
    party: PartyId
    player: Owner


class RecruitChoice(MarsChoice):
    kind: Literal["replace_delegate"] = "replace_delegate"
    party: PartyId


class OceanChoice(MarsChoice):
    kind: Literal["remove_ocean"] = "remove_ocean"
    space: Id
