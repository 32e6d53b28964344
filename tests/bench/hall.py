"""A hall of tables, each with four phones that make the requests that the app makes."""

import asyncio
import gc
import time
from itertools import pairwise
from random import Random
from statistics import quantiles

from tests.bench.app_requests import HONOURS, asked_after_entry, asked_by_sheet
from tests.bench.games import PROJECTS, SEEDS, turns_of
from tests.bench.wire import Connection, Seat, cpu_seconds, memory
from trackers.core.model.shapes import to_json

SECONDS_A_MOVE = 5
MOVES_A_TRIAL = 6
PAUSE_SECONDS = 0.3
TABLES = 500, 625, 750, 1000, 1250, 1500, 2000
# A server follows at most 8,000 streams in each worker.
TABLES_WITH_RULES = 1000, 1250, 1500, 1750, 2000
BREAKS_AT_SECONDS = 0.1
# A number is typed digit by digit, and its first two each bring up a dozen cards to be priced.
SEARCHES, CARDS_SHOWN = 2, 12


class Phone:
    """It reads its stream, and asks for options and checks when the app would.

    One that `has_rules` answers those itself, at no cost to this machine.
    """

    def __init__(self, seat, player, stream, has_rules):
        self.seat, self.player, self.stream, self.has_rules = seat, player, stream, has_rules
        self.heard = asyncio.Queue()
        self.idle = asyncio.Lock()

    @classmethod
    async def following(cls, server, seat, player, has_rules):
        stream = await Connection.to(server)
        stream.write(f"{seat.path}/events?after=0&summary=true", token=seat.token)
        await stream.head()
        return cls(seat, player, stream, has_rules)

    async def follow(self, turns):
        for turn, next_turn in pairwise(turns):
            while not (line := await self.stream.reader.readline()).startswith(b"data:"):
                assert line, "A stream ended."
            self.heard.put_nowait(time.perf_counter())
            for types in asked_after_entry(turn.before, next_turn.before, self.player):
                await self.ask_options(types)

    async def ask_options(self, types, cards=()):
        if self.has_rules:
            return
        query = f"player={self.player}&types={','.join(types)}&cards={','.join(cards)}"
        async with self.idle:
            await self.seat.ask(f"/options?{query}")

    async def prepare(self, turn, seen, random):
        """All that comes before the tap that enters a move, with a player's pauses between."""
        move = turn.move
        for types in asked_by_sheet(move["type"]):
            await self.ask_options(types)
        if asked_by_sheet(move["type"]) == HONOURS:
            async with self.idle:
                await self.seat.ask("/standings")
        if move["type"] == "play_card":
            for _ in range(SEARCHES):
                await self.ask_options(["play_card"], random.sample(PROJECTS, CARDS_SHOWN))
                await asyncio.sleep(PAUSE_SECONDS)
            if not self.has_rules:
                async with self.idle:
                    await self.seat.ask("/checks", {"move": (turn.asked or [move])[0]})
        for asked in turn.asked:
            await asyncio.sleep(PAUSE_SECONDS)
            async with self.idle:
                await self.seat.write("/moves", b"422", seen=seen, move=asked)
        await asyncio.sleep(PAUSE_SECONDS)

    def close(self):
        self.stream.close()
        self.seat.connection.close()


class Table:
    """It starts at a random point of a game, so that the hall is in every phase at once."""

    @classmethod
    async def seated(cls, server, number, have_rules):
        table = cls()
        table.random, table.revision = Random(number), 0
        turns = turns_of(SEEDS[number % len(SEEDS)])
        table.turns = turns[table.random.randrange(len(turns) - MOVES_A_TRIAL * len(TABLES) - 1) :]
        own, *others = [await Connection.to(server) for _ in range(4)]
        first = await Seat.at_new_table(own, position=to_json(table.turns[0].before))
        seats = [first, *[await Seat.joining(each, first.code) for each in others]]
        table.phones = {
            f"p{at}": await Phone.following(server, seat, f"p{at}", have_rules)
            for at, seat in enumerate(seats, 1)
        }
        return table

    async def play(self, start):
        """How long each move took to reach the last of the other three phones."""
        delays = []
        for step in range(MOVES_A_TRIAL):
            due = start + (step + self.random.random()) * SECONDS_A_MOVE
            await asyncio.sleep(due - time.perf_counter())
            turn = self.turns[self.revision]
            mover = self.phones[turn.move["player"]]
            await mover.prepare(turn, self.revision, self.random)
            async with mover.idle:
                sent = time.perf_counter()
                await mover.seat.write("/moves", seen=self.revision, move=turn.move)
            heard = {phone: await phone.heard.get() for phone in self.phones.values()}
            delays.append(max(at for phone, at in heard.items() if phone is not mover) - sent)
            self.revision += 1
        return delays


async def trial(server, tables):
    """Reports, and says whether the hall held."""
    # A pause of the load's own would count against the server.
    gc.collect()
    gc.freeze()
    start, cpu = time.perf_counter(), cpu_seconds(server)
    played = await asyncio.gather(*(table.play(start) for table in tables))
    cores = (cpu_seconds(server) - cpu) / (time.perf_counter() - start)
    percentile = quantiles([delay for delays in played for delay in delays], n=100)
    p50, p95, p99 = (percentile[each - 1] * 1000 for each in (50, 95, 99))
    print(
        f"{len(tables)} tables: p50 {p50:.0f} ms, p95 {p95:.0f} ms, p99 {p99:.0f} ms;"
        f" the server used {cores:.2f} cores, {memory(server)}"
    )
    return p95 < BREAKS_AT_SECONDS * 1000


async def measure(server, have_rules=False):
    """The hall grows until it is too slow. Any error ends the benchmark."""
    tables, following = [], {}
    async with asyncio.TaskGroup() as tasks:
        for size in TABLES_WITH_RULES if have_rules else TABLES:
            while len(tables) < size:
                tables.append(await Table.seated(server, len(tables), have_rules))
                for phone in tables[-1].phones.values():
                    following[phone] = tasks.create_task(phone.follow(tables[-1].turns))
            if not await trial(server, tables):
                break
        for phone, task in following.items():
            task.cancel()
            phone.close()
