"""`python -m tests.bench [PART...]` runs the parts named, or all of them."""

import asyncio
import resource
import sys
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.bench import hall, length, limits, phone, requests, rules
from tests.processes import RedisServer, Server


@contextmanager
def serving(store, workers=1):
    print(f"\n{store}, {workers} worker{'s' * (workers > 1)}")
    with TemporaryDirectory() as folder:
        if store == "embedded":
            with Server(data=folder) as server:
                yield server
        else:
            with (
                RedisServer(folder) as redis,
                Server("--workers", workers, redis=redis.url) as server,
            ):
                yield server


def cost_of_requests():
    with serving("Redis") as server, requests.Bare() as bare:
        asyncio.run(requests.measure(server, bare))


def long_games():
    for store in "Redis", "embedded":
        with serving(store) as server:
            asyncio.run(length.measure(server))
            asyncio.run(length.measure_amendment(server))


def at_the_limits():
    """What needs no store is measured once."""
    everything = limits.without_a_table, limits.amended_logs, limits.long_logs
    for store, parts in ("embedded", everything), ("Redis", [limits.long_logs]):
        with serving(store) as server:
            meter = limits.Meter(server)
            for part in parts:
                part(meter)


def halls(setups=(("Redis", 1), ("Redis", 2), ("embedded", 1)), have_rules=False):
    # Each phone takes two sockets.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(max(hall.TABLES) * 9, most), most))
    for store, workers in setups:
        with serving(store, workers) as server:
            asyncio.run(hall.measure(server, have_rules))


def hall_with_rules():
    print("\nPhones that judge for themselves")
    halls([("Redis", 2)], have_rules=True)


def on_a_phone():
    with serving("embedded") as server:
        phone.measure(server)


PARTS = {
    "rules": rules.measure,
    "requests": cost_of_requests,
    "length": long_games,
    "limits": at_the_limits,
    "hall": halls,
    "judging": hall_with_rules,
    "phone": on_a_phone,
}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
