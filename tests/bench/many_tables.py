"""A load test: many tables, each with four phones that make the same requests as the app."""

import asyncio
import gc
import time
from itertools import pairwise
from random import Random
from statistics import quantiles
from urllib.parse import urlencode

from tests.bench.app_requests import (
    MILESTONES_AND_AWARDS,
    STREAM_QUERY,
    move_body,
    requests_after_entry,
    requests_of_sheet,
)
from tests.bench.async_client import Connection, Device
from tests.bench.games import PROJECTS, SEEDS, turns_of
from tests.bench.server_usage import cpu_seconds, memory
from trackers.core.model.shapes import to_json

SECONDS_PER_MOVE = 5
MOVES_PER_TRIAL = 6
PAUSE_SECONDS = 0.3
TABLES = 250, 375, 500, 625, 750, 1000, 1250, 1500, 2000
# A server follows at most 8,000 streams in each worker.
TABLES_WITH_RULES = 1000, 1250, 1500, 1750, 2000
MAX_P95_SECONDS = 0.1
# A card's number is typed digit by digit. The first two digits each list 10 cards to price.
SEARCHES, CARDS_SHOWN = 2, 10


class Phone:
    """Reads its stream, and requests options and checks when the app would.

    With `has_rules`, the app would work those out locally, so they are not sent.
    """

    def __init__(self, device, player, stream, has_rules):
        self.device, self.player, self.stream, self.has_rules = device, player, stream, has_rules
        self.arrivals = asyncio.Queue()
        self.lock = asyncio.Lock()
        self.options_delays = []

    @classmethod
    async def connect(cls, server, device, player, has_rules):
        stream = await Connection.to(server)
        stream.send(f"{device.path}/events?{STREAM_QUERY}", token=device.token)
        await stream.read_headers()
        return cls(device, player, stream, has_rules)

    async def follow(self, turns):
        for turn, next_turn in pairwise(turns):
            while not (line := await self.stream.reader.readline()).startswith(b"data:"):
                assert line, "A stream ended."
            self.arrivals.put_nowait(time.perf_counter())
            for types in requests_after_entry(turn.before, next_turn.before, self.player):
                await self.request_options(types)

    async def request_options(self, types, cards=()):
        if self.has_rules:
            return
        query = urlencode({"player": self.player, "cards": cards, "types": types}, doseq=True)
        asked = time.perf_counter()
        async with self.lock:
            await self.device.request(f"/options?{query}")
        self.options_delays.append(time.perf_counter() - asked)

    async def prepare(self, turn, seen, random):
        """Make the requests that come before a move, with a player's pauses between them."""
        move = turn.move
        for types in requests_of_sheet(move["type"]):
            await self.request_options(types)
        if requests_of_sheet(move["type"]) == MILESTONES_AND_AWARDS:
            async with self.lock:
                await self.device.request("/standings")
        if move["type"] == "play_card":
            for _ in range(SEARCHES):
                await self.request_options(["play_card"], random.sample(PROJECTS, CARDS_SHOWN))
                await asyncio.sleep(PAUSE_SECONDS)
            if not self.has_rules:
                body = {"move": (turn.drafts or [move])[0], "anyway": [], "seen": seen}
                async with self.lock:
                    await self.device.request("/checks", body)
        for draft in [*turn.drafts, move] if turn.has_caution else turn.drafts:
            await asyncio.sleep(PAUSE_SECONDS)
            async with self.lock:
                await self.device.write("/moves", b"422", **move_body(draft, seen))
        await asyncio.sleep(PAUSE_SECONDS)

    def close(self):
        self.stream.close()
        self.device.connection.close()


class Table:
    """Starts at a random point of a game, so that the load covers every phase."""

    @classmethod
    async def start(cls, server, number, have_rules):
        table = cls()
        table.random, table.revision = Random(number), 0
        turns = turns_of(SEEDS[number % len(SEEDS)])
        table.turns = turns[
            table.random.randrange(len(turns) - MOVES_PER_TRIAL * len(TABLES) - 1) :
        ]
        creator_connection, *others = [await Connection.to(server) for _ in range(4)]
        first = await Device.start_table(
            creator_connection, position=to_json(table.turns[0].before)
        )
        devices = [first, *[await Device.join(other, first.code) for other in others]]
        table.phones = {
            f"p{seat}": await Phone.connect(server, device, f"p{seat}", have_rules)
            for seat, device in enumerate(devices, 1)
        }
        return table

    async def play(self, start):
        """How long each move took to reach the last of the other three phones."""
        delays = []
        for step in range(MOVES_PER_TRIAL):
            due = start + (step + self.random.random()) * SECONDS_PER_MOVE
            await asyncio.sleep(due - time.perf_counter())
            turn = self.turns[self.revision]
            mover = self.phones[turn.move["player"]]
            await mover.prepare(turn, self.revision, self.random)
            body = move_body(turn.move, self.revision, cautious=not turn.has_caution)
            async with mover.lock:
                sent = time.perf_counter()
                await mover.device.write("/moves", **body)
            arrivals = {phone: await phone.arrivals.get() for phone in self.phones.values()}
            delays.append(
                max(arrival for phone, arrival in arrivals.items() if phone is not mover) - sent
            )
            self.revision += 1
        return delays


async def run_trial(server, tables):
    """Print the delays, and return whether each p95 is under the limit."""
    # A garbage collection in this process would be counted as the server's delay.
    gc.collect()
    gc.freeze()
    start, cpu = time.perf_counter(), cpu_seconds(server)
    table_delays = await asyncio.gather(*(table.play(start) for table in tables))
    cores = (cpu_seconds(server) - cpu) / (time.perf_counter() - start)
    percentile = quantiles([delay for delays in table_delays for delay in delays], n=100)
    p50, p95, p99 = (percentile[rank - 1] * 1000 for rank in (50, 95, 99))
    print(
        f"{len(tables)} tables: p50 {p50:.0f} ms, p95 {p95:.0f} ms, p99 {p99:.0f} ms;"
        f" the server used {cores:.2f} cores, {memory(server)}"
    )
    # The server lets moves go before options, so it may be the options that are too slow.
    options_p95 = take_options_p95([phone for table in tables for phone in table.phones.values()])
    if options_p95:
        print(f"  Options: p95 {options_p95 * 1000:.0f} ms")
    return max(p95 / 1000, options_p95) < MAX_P95_SECONDS


def take_options_p95(phones):
    delays = [delay for phone in phones for delay in phone.options_delays]
    for phone in phones:
        phone.options_delays.clear()
    return quantiles(delays, n=100)[94] if delays else 0


async def measure(server, have_rules=False):
    """Add tables until the server is too slow. Any error ends the benchmark."""
    tables, streams = [], {}
    async with asyncio.TaskGroup() as tasks:
        for size in TABLES_WITH_RULES if have_rules else TABLES:
            while len(tables) < size:
                tables.append(await Table.start(server, len(tables), have_rules))
                for phone in tables[-1].phones.values():
                    streams[phone] = tasks.create_task(phone.follow(tables[-1].turns))
            if not await run_trial(server, tables):
                break
        for phone, task in streams.items():
            task.cancel()
            phone.close()
