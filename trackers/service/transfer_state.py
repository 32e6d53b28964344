"""The rules for closing and reopening a table whose game is transferred to another host."""

from dataclasses import dataclass, replace
from typing import Literal

from trackers.service.problems import Failure

MAX_ENDED = 50

Status = Literal["open", "under_way", "confirmed"]


@dataclass(frozen=True)
class TransferState:
    """A `moved` table is closed. `transfer` is the id of the transfer in progress.

    The ids of `ended` transfers are stored so that their late requests change nothing.
    """

    moved: bool = False
    transfer: str | None = None
    ended: tuple[str, ...] = ()

    @property
    def status(self) -> Status:
        return "under_way" if self.transfer else "confirmed" if self.moved else "open"

    def close(self, transfer: str) -> "TransferState":
        if transfer in self.ended:
            raise Failure(409, "transfer_ended")
        if self.moved and transfer != self.transfer:
            raise Failure(409, "moved")
        return replace(self, moved=True, transfer=transfer)

    def confirm(self, transfer: str | None) -> "TransferState":
        if transfer in (None, self.transfer):
            return TransferState(True, None, self._ended_with(self.transfer))
        if self.status != "confirmed":
            raise Failure(409, "transfer_ended")
        return self

    def reopen(self, transfer: str | None) -> "TransferState":
        if transfer in (None, self.transfer):
            return TransferState(False, None, self._ended_with(self.transfer))
        return replace(self, ended=self._ended_with(transfer))

    def _ended_with(self, transfer: str | None) -> tuple[str, ...]:
        if transfer is None or transfer in self.ended:
            return self.ended
        return (*self.ended, transfer)[-MAX_ENDED:]
