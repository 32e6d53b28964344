"""Whether a long game is as quick as a short one, and what amending a long one takes."""

import time
from statistics import median

from tests.bench.games import moves_of, of_length
from tests.bench.wire import Connection, Seat


async def timed(request):
    start = time.perf_counter()
    await request
    return time.perf_counter() - start


async def table_at(server, entries):
    """The same 50 moves, with the rest of the log made of undos and redos."""
    seat = await Seat.at_new_table(await Connection.to(server))
    for move in moves_of(0)[:50]:
        await seat.write("/moves", move=move)
    for seen in range(50, entries):
        await seat.write("/redo" if seen % 2 else "/undo", seen=seen)
    return seat


async def measure(server):
    times = {(name, entries): [] for name in ("move", "undo", "read") for entries in (50, 5000)}
    long, revision = await table_at(server, 5000), 5000
    move = moves_of(0)[50]
    # A short table is soon no longer short, so each gives only a few samples.
    for _ in range(40):
        short = await table_at(server, 50)
        for step in range(0, 10, 2):
            for seat, entries, seen in ((short, 50, 50 + step), (long, 5000, revision)):
                times["move", entries].append(
                    await timed(seat.write("/moves", seen=seen, move=move))
                )
                times["undo", entries].append(await timed(seat.write("/undo", seen=seen + 1)))
                times["read", entries].append(await timed(seat.ask()))
            revision += 2
        short.connection.close()
    long.connection.close()
    for name in ("move", "undo", "read"):
        early, late = (median(times[name, entries]) * 1000 for entries in (50, 5000))
        print(f"{name} at entry 5,000: {late / early:.2f} times that at 50 ({early:.2f} ms)")


async def measure_amendment(server):
    took = []
    for _ in range(5):
        seat, moves = await Seat.at_new_table(await Connection.to(server)), of_length(850)
        for move in moves:
            await seat.write("/moves", move=move)
        first = moves[0] | {"cards_bought": 1}
        amendment = {"op": "replace", "target": 1, "seen": 850, "move": first}
        took.append(await timed(seat.write("/amendments", **amendment)))
        seat.connection.close()
    padding = sum(move["type"] == "adjust" for move in moves)
    print(f"amending the first of 850 moves ({padding} of them adjustments): {median(took):.2f} s")
