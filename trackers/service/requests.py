"""The bodies and queries of requests."""

from typing import Annotated, Any

from trackers.core.game import Game, Options
from trackers.core.history.amendments import Settlement
from trackers.core.history.log import Amended, EntryId, Revision
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Between, Id, Json, JsonOf, Length, Name, PlayerId, Record
from trackers.core.model.state import State
from trackers.service.replies import GameId, Position

Codes = Annotated[tuple[Id, ...], Length(0, 100)]
Epoch = Annotated[str, Length(1, 32)]


class Setup(Record):
    """`players` are names, in seat order. `position` is for a game that is under way."""

    players: Annotated[tuple[Name, ...], Length(1, 9)]
    options: Options | None = None
    position: Annotated[Json, JsonOf(Position)] | None = None

    def opening(self, game: Game[Any]) -> State:
        state: State = game.start(self.players, self.options or game.options_type(), self.position)
        return state


class TableRequest(Setup):
    game: GameId


class CheckRequest(Record):
    """`anyway` lists the breach codes that the player has seen and accepts."""

    move: Move
    anyway: Codes = ()


class TableCheckRequest(CheckRequest):
    """`seen` is the revision that the client was showing."""

    seen: Revision | None = None


class MoveRequest(TableCheckRequest):
    """`id` is the client's own key for this write; `seen` is the revision that it was showing.

    If `cautious`, a move that has a caution is refused, so that the player can be asked first.
    """

    id: EntryId
    epoch: Epoch | None = None
    cautious: bool = False


class StepRequest(Record):
    """An undo or a redo. It is refused if anything came after `seen`."""

    id: EntryId
    seen: Revision
    epoch: Epoch | None = None


class PositionCheckRequest(CheckRequest, Setup):
    """A move, and the position to judge it in.

    If `partial`, values that the position leaves out are unknown, and never make the move illegal.
    """

    partial: bool = False


class AmendmentRequest(Amended):
    """`target` is a move's revision; `insert` puts `move` before it.

    A preview stores nothing, and needs no `id` or `seen`. `anyway` is for the breaches of `move`.
    With `keep_order`, this device's moves after the target go before it too, ahead of `move`.
    """

    id: EntryId | None = None
    seen: Revision | None = None
    epoch: Epoch | None = None
    move: Move | None = None
    anyway: Codes = ()
    settle: Annotated[tuple[Settlement, ...], Length(0, 200)] = ()
    keep_order: bool = False
    preview: bool = False


class PastQuery(Record):
    """With `before`, the reply is for the state just before that move."""

    before: Revision | None = None


class OptionsQuery(PastQuery):
    """With `types`, only moves of those types are judged.

    With `in_order`, only the cards are judged, each as if those before it had been played.
    """

    player: PlayerId
    cards: Annotated[tuple[Id, ...], Length(0, 20)] = ()
    types: Annotated[tuple[Id, ...], Length(0, 40)] = ()
    in_order: bool = False


class StepsQuery(Record):
    """With `revision`, only that move is given."""

    revision: Revision | None = None


class LogQuery(Record):
    after: Revision = 0
    limit: Annotated[int, Between(1, 500)] = 200
