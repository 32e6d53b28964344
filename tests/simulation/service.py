"""The real table service, for web/simulation. Each input line is a request, each output a reply."""

import json
import sys
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.service.memory_host import MemoryLog, ServiceClient
from trackers.phone.mirror import Mirror
from trackers.phone.worker_api import BY_ID
from trackers.service.host import Host
from trackers.service.replies import CreatedTable
from trackers.service.router import answer
from trackers.service.store import MOVED
from trackers.service.transfer_state import TransferState

NAMES = ["Ada", "Ben", "Cho", "Dev"]
SEATS = {"mars": 3, "guardians": 2, "insecta": 3, "godzilla": 4}
MAX_OPENING_MOVES = 150


class SharedLog(MemoryLog):
    """A log that every device writes to. It stores the state at each revision."""

    device, transfer = "d1", TransferState()

    def __init__(self, game, states, entries):
        super().__init__(game, states[0], entries, states[-1])
        self.states, self.imported_count = list(states), 0

    def head(self):
        epoch = MOVED if self.transfer.moved else "0"
        return replace(super().head(), device=self.device, epoch=epoch)

    def transfer_state(self):
        return self.transfer

    def update_transfer_state(self, change):
        self.transfer = change(self.transfer)

    def append(self, epoch, entry, state):
        if is_stored := super().append(epoch, entry, state):
            self.states.append(state)
        return is_stored

    def copy_at(self, revision):
        return SharedLog(self.game, self.states[: revision + 1], self.log[:revision])


@dataclass
class SimulatedHost(Host):
    request: dict
    logs: dict

    def now(self):
        return self.request["now"]

    def open(self, table):
        if view := self.request.get("mirror"):
            return Mirror(self.games, view)
        log = self.logs[self.request.get("log", "table")]
        log.device = self.request.get("device", "d1")
        return log

    def create(self, game, opening, entries, state):
        self.logs[self.request["log"]] = SharedLog(game, [opening, state], entries)
        return CreatedTable(
            "t", game.id, "0", len(entries), state, "d1", game.status(state), code="", token=""
        )


@cache
def random_game_states(game):
    """The states of one random game, so that a short run can begin anywhere in it."""
    http = ServiceClient()
    client = TableClient.start(http, game, NAMES[: SEATS.get(game, 2)])
    (log,) = http.logs.values()
    states = []
    for move in islice(RandomPlayer(client, 0).moves(), MAX_OPENING_MOVES):
        states.append(log.state)
        client.move(move)
    return states


def opening(game, tracking, move_index):
    rules = BY_ID[game]
    states = random_game_states(game)
    state = states[move_index % len(states)]
    if tracking == "full":
        return state
    return rules.judge(state, rules.read_move({"type": "set_tracking", "tracking": tracking})).state


def serve():
    logs = {}
    for line in sys.stdin:
        request = json.loads(line)
        if start := request.get("start"):
            logs["table"] = SharedLog(BY_ID[start["game"]], [opening(**start)], [])
        if "copyAt" in request:
            logs["copy"] = logs["table"].copy_at(request["copyAt"])
        host = SimulatedHost(BY_ID, "en", request, logs)
        method = request.get("method", "POST" if "body" in request else "GET")
        reply = answer(host, method, request["url"], request.get("body", "").encode())
        sys.stdout.buffer.write(b"%d %s\n" % (reply.status, reply.body()))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
