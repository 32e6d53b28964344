"""Compares requests on a long and a short game, and times an amendment of a long one."""

import time
from statistics import median

from tests.bench.async_client import Connection, Device
from tests.bench.games import moves_of, padded_game


async def timed(request):
    start = time.perf_counter()
    await request
    return time.perf_counter() - start


async def table_with(server, entries):
    """A table with 50 moves, then undos and redos up to this many entries."""
    device = await Device.start_table(await Connection.to(server))
    for move in moves_of(0)[:50]:
        await device.write("/moves", move=move)
    for seen in range(50, entries):
        await device.write("/redo" if seen % 2 else "/undo", seen=seen)
    return device


async def measure(server):
    times = {(name, entries): [] for name in ("move", "undo", "read") for entries in (50, 5000)}
    long, revision = await table_with(server, 5000), 5000
    move = moves_of(0)[50]
    # Sampling lengthens the short table, so a new one is made every few samples.
    for _ in range(40):
        short = await table_with(server, 50)
        for step in range(0, 10, 2):
            for device, entries, seen in ((short, 50, 50 + step), (long, 5000, revision)):
                times["move", entries].append(
                    await timed(device.write("/moves", seen=seen, move=move))
                )
                times["undo", entries].append(await timed(device.write("/undo", seen=seen + 1)))
                times["read", entries].append(await timed(device.request()))
            revision += 2
        short.connection.close()
    long.connection.close()
    for name in ("move", "undo", "read"):
        early, late = (median(times[name, entries]) * 1000 for entries in (50, 5000))
        print(f"{name} at entry 5,000: {late / early:.2f} times that at 50 ({early:.2f} ms)")


async def measure_amendment(server):
    durations = []
    for _ in range(5):
        device, moves = await Device.start_table(await Connection.to(server)), padded_game(850)
        for move in moves:
            await device.write("/moves", move=move)
        first = moves[0] | {"cards_bought": 1}
        amendment = {"op": "replace", "target": 1, "seen": 850, "move": first}
        durations.append(await timed(device.write("/amendments", **amendment)))
        device.connection.close()
    padding = sum(move["type"] == "adjust" for move in moves)
    seconds = median(durations)
    print(f"amending the first of 850 moves ({padding} of them adjustments): {seconds:.2f} s")
