"""The server's CPU time for a move and for a check, as a multiple of an empty route's."""

import asyncio
import sys
from statistics import median

from tests.bench.games import SEEDS, moves_of, turns_of
from tests.bench.wire import Connection, Seat, cpu_seconds
from tests.processes import Process, free_port
from trackers.core.model.shapes import to_json

ROUNDS = 5
BURSTS = 8
EMPTIES_A_BURST = 1600
CHECKS_EVERY = 10


class Bare(Process):
    ready_message = "Booting worker"

    def __init__(self):
        port = free_port()
        options = "--worker-class", "gevent", "--keep-alive", 75, "--no-control-socket"
        command = sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}", *options
        super().__init__([*command, "tests.bench.bare:app"], port)


async def spent(server, burst):
    """A burst has a list of requests for each connection, which makes them one at a time."""

    async def in_turn(requests):
        for request in requests:
            await request

    before = cpu_seconds(server)
    await asyncio.gather(*map(in_turn, burst))
    return cpu_seconds(server) - before


async def side_by_side(server, bare, bursts):
    """Seconds per request: in these bursts, and on the empty route after each of them."""
    plain = [await Connection.to(bare) for _ in bursts[0]]
    ours = empty = 0
    for burst in bursts:
        ours += await spent(server, burst)
        each = range(EMPTIES_A_BURST // len(plain))
        empty += await spent(bare, [[line.ask("/") for _ in each] for line in plain])
    count = sum(len(requests) for burst in bursts for requests in burst)
    return ours / count, empty / (len(bursts) * EMPTIES_A_BURST)


def in_bursts(lines):
    def part(line, at):
        return line[len(line) * at // BURSTS : len(line) * (at + 1) // BURSTS]

    return [[part(line, at) for line in lines] for at in range(BURSTS)]


async def playing(server, seeds):
    """The requests that play these games, one after another, on one connection."""
    connection, requests = await Connection.to(server), []
    for seed in seeds:
        seat = await Seat.at_new_table(connection)
        requests += [seat.write("/moves", seen=n, move=m) for n, m in enumerate(moves_of(seed))]
    return requests


async def paused(server, seed):
    """Tables that stand at points all through a game, each with the move that comes next."""
    connection = await Connection.to(server)
    return [
        (await Seat.at_new_table(connection, position=to_json(turn.before)), {"move": turn.move})
        for turn in turns_of(seed)[seed % CHECKS_EVERY :: CHECKS_EVERY]
    ]


async def measure(server, bare):
    games = [await paused(server, seed) for seed in SEEDS]
    found = {}
    for _ in range(ROUNDS):
        loads = {
            "move, 16 connections": [await playing(server, [seed]) for seed in SEEDS],
            "check, 16 connections": [
                [seat.ask("/checks", body) for seat, body in tables * BURSTS] for tables in games
            ],
            "move, 1 connection": [await playing(server, SEEDS[:4])],
        }
        for name, lines in loads.items():
            found.setdefault(name, []).append(await side_by_side(server, bare, in_bursts(lines)))
    for name, pairs in found.items():
        cost, empty = (median(each) * 1e6 for each in zip(*pairs, strict=True))
        ratios = sorted(ours / theirs for ours, theirs in pairs)
        print(
            f"{name}: {median(ratios):.1f} times the empty route,"
            f" from {ratios[0]:.1f} to {ratios[-1]:.1f} ({cost:.0f} µs against {empty:.0f})"
        )
