"""What requests carry."""

from dataclasses import dataclass
from typing import Annotated

from api.replies import GameId
from trackers.core.game import Options
from trackers.core.log import EntryId, Revision
from trackers.core.moves import Move
from trackers.core.shapes import Between, Id, Json, Length, Name, PlayerId

Codes = Annotated[tuple[Id, ...], Length(0, 100)]


@dataclass(frozen=True, kw_only=True)
class TableRequest:
    """`players` are names, in seat order."""

    game: GameId
    players: Annotated[tuple[Name, ...], Length(1, 9)]
    options: Options | None = None


@dataclass(frozen=True, kw_only=True)
class JoinRequest:
    """A join code as it was typed, or the secret of a join link."""

    code: Annotated[str, Length(1, 100)]


@dataclass(frozen=True, kw_only=True)
class CheckRequest:
    """`anyway` lists the breach codes that the player has seen and accepts."""

    move: Move
    anyway: Codes = ()


@dataclass(frozen=True, kw_only=True)
class MoveRequest(CheckRequest):
    """`id` is the client's own key for this write; `seen` is the revision that it was showing."""

    id: EntryId
    seen: Revision | None = None


@dataclass(frozen=True, kw_only=True)
class StepRequest:
    """An undo or a redo. It is refused if anything came after `seen`."""

    id: EntryId
    seen: Revision


@dataclass(frozen=True, kw_only=True)
class OptionsQuery:
    player: PlayerId
    cards: Annotated[tuple[Id, ...], Length(0, 20)] = ()


@dataclass(frozen=True, kw_only=True)
class LogQuery:
    after: Revision = 0
    limit: Annotated[int, Between(1, 500)] = 200


@dataclass(frozen=True, kw_only=True)
class EventsQuery:
    after: Revision | None = None


_MOVE = {"type": "choose_corporation", "player": "p1", "corporation": "ecoline", "cards_bought": 4}
# The interactive docs start from these. Left alone, they make up noise to match each pattern.
EXAMPLES: dict[type, Json] = {
    TableRequest: {"game": "mars", "players": ["Ada", "Ben"]},
    JoinRequest: {"code": "7GQ4-M2XD"},
    CheckRequest: {"move": _MOVE},
    MoveRequest: {"id": "first", "seen": 0, "move": _MOVE},
    StepRequest: {"id": "second", "seen": 1},
}
