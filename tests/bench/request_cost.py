"""The server's CPU time for a move and for a check, as a multiple of an empty route's."""

import asyncio
import sys
from statistics import median

from tests.bench.async_client import Connection, Device
from tests.bench.games import SEEDS, moves_of, turns_of
from tests.bench.server_usage import cpu_seconds
from tests.processes import Process, free_port
from trackers.core.model.shapes import to_json

ROUNDS = 5
BURSTS = 8
EMPTY_REQUESTS_PER_BURST = 1600
CHECKS_EVERY = 10


class EmptyServer(Process):
    ready_message = "Booting worker"

    def __init__(self):
        port = free_port()
        options = "--worker-class", "gevent", "--keep-alive", 75, "--no-control-socket"
        command = sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}", *options
        super().__init__([*command, "tests.bench.empty_app:app"], port)


async def cpu_seconds_for(server, burst):
    """A burst is one list of requests per connection. Each list is sent in order."""

    async def send_in_order(requests):
        for request in requests:
            await request

    before = cpu_seconds(server)
    await asyncio.gather(*map(send_in_order, burst))
    return cpu_seconds(server) - before


async def compare_with_empty_route(server, empty_server, bursts):
    """CPU seconds per request, for the server and for the empty route, measured alternately."""
    connections = [await Connection.to(empty_server) for _ in bursts[0]]
    server_seconds = empty_seconds = 0
    for burst in bursts:
        server_seconds += await cpu_seconds_for(server, burst)
        repeats = range(EMPTY_REQUESTS_PER_BURST // len(connections))
        empty_seconds += await cpu_seconds_for(
            empty_server, [[connection.request("/") for _ in repeats] for connection in connections]
        )
    count = sum(len(requests) for burst in bursts for requests in burst)
    return server_seconds / count, empty_seconds / (len(bursts) * EMPTY_REQUESTS_PER_BURST)


def split_into_bursts(queues):
    def part(queue, index):
        return queue[len(queue) * index // BURSTS : len(queue) * (index + 1) // BURSTS]

    return [[part(queue, index) for queue in queues] for index in range(BURSTS)]


async def move_requests(server, seeds):
    """The requests that play these games, one after another, on one connection."""
    connection, requests = await Connection.to(server), []
    for seed in seeds:
        device = await Device.start_table(connection)
        requests += [device.write("/moves", seen=n, move=m) for n, m in enumerate(moves_of(seed))]
    return requests


async def tables_to_check(server, seed):
    """Tables at evenly spaced points of a game, each with its next move."""
    connection = await Connection.to(server)
    return [
        (await Device.start_table(connection, position=to_json(turn.before)), {"move": turn.move})
        for turn in turns_of(seed)[seed % CHECKS_EVERY :: CHECKS_EVERY]
    ]


async def measure(server, empty_server):
    games = [await tables_to_check(server, seed) for seed in SEEDS]
    results = {}
    for _ in range(ROUNDS):
        loads = {
            "move, 16 connections": [await move_requests(server, [seed]) for seed in SEEDS],
            "check, 16 connections": [
                [device.request("/checks", body) for device, body in tables * BURSTS]
                for tables in games
            ],
            "move, 1 connection": [await move_requests(server, SEEDS[:4])],
        }
        for name, queues in loads.items():
            results.setdefault(name, []).append(
                await compare_with_empty_route(server, empty_server, split_into_bursts(queues))
            )
    for name, pairs in results.items():
        cost, empty = (median(samples) * 1e6 for samples in zip(*pairs, strict=True))
        ratios = sorted(server_cost / empty_cost for server_cost, empty_cost in pairs)
        print(
            f"{name}: {median(ratios):.1f} times the empty route,"
            f" from {ratios[0]:.1f} to {ratios[-1]:.1f} ({cost:.0f} µs against {empty:.0f})"
        )
