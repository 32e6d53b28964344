"""The server's CPU time for a move and for a check, as a multiple of an empty route's."""

import asyncio
import sys
from statistics import median

from tests.bench.games import SEEDS, moves_of
from tests.bench.wire import Connection, Seat, cpu_seconds
from tests.processes import Process, free_port

ROUNDS = 5
BURSTS = 4


class Bare(Process):
    listening = "Booting worker"

    def __init__(self):
        port = free_port()
        options = "--worker-class", "gevent", "--keep-alive", 75, "--no-control-socket"
        command = sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}", *options
        super().__init__([*command, "tests.bench.bare:app"], port)


async def spent(server, jobs):
    before = cpu_seconds(server)
    await asyncio.gather(*jobs)
    return cpu_seconds(server) - before


async def in_turn(requests):
    for request in requests:
        await request


async def cost_of_games(server, bare, seeds, connections, *, checking):
    """Seconds per request: of playing these games, and of the empty route in between."""
    seats = [await Seat.at_new_table(server) for _ in seeds]
    plain = [await Connection.to(bare) for _ in range(connections)]
    total = empty = requests = empties = 0
    for burst in range(BURSTS):
        plays = []
        for seat, moves in zip(seats, map(moves_of, seeds), strict=True):
            start, end = (len(moves) * each // BURSTS for each in (burst, burst + 1))
            plays.append(play(seat, moves[start:end], start, checking))
            requests += end - start
        total += await spent(server, plays if connections > 1 else [in_turn(plays)])
        each = 1500 // connections
        empty += await spent(bare, [in_turn(map(c.ask, ["/"] * each)) for c in plain])
        empties += each * connections
    for connection in (*plain, *(seat.connection for seat in seats)):
        connection.close()
    return total / requests, empty / empties


async def play(seat, moves, revision, checking):
    for seen, move in enumerate(moves, revision):
        if checking:
            await seat.ask("/checks", {"move": move})
        await seat.write("/moves", seen=seen, move=move)


async def measure(server, bare):
    """Medians, in microseconds and as ratios. A check costs what it adds to a game."""
    found = {"move, 16 connections": [], "check, 16 connections": [], "move, 1 connection": []}
    for _ in range(ROUNDS):
        move, empty = await cost_of_games(server, bare, SEEDS, 16, checking=False)
        found["move, 16 connections"].append((move, empty))
        both, beside = await cost_of_games(server, bare, SEEDS, 16, checking=True)
        found["check, 16 connections"].append((both - move / empty * beside, beside))
        found["move, 1 connection"].append(
            await cost_of_games(server, bare, SEEDS[:4], 1, checking=False)
        )
    for name, pairs in found.items():
        cost, empty = (median(each) * 1e6 for each in zip(*pairs, strict=True))
        ratio = median(ours / theirs for ours, theirs in pairs)
        print(f"{name}: {ratio:.1f} times the empty route ({cost:.0f} µs against {empty:.0f})")
