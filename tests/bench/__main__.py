"""`python -m tests.bench [PART...]` runs the parts named, or all of them."""

import asyncio
import resource
import sys
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.bench import importing, limits, long_games, many_tables, phone, request_cost, rules, tap
from tests.processes import RedisServer, Server


@contextmanager
def start_server(store, workers=1):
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


def measure_requests():
    with start_server("Redis") as server, request_cost.EmptyServer() as empty_server:
        asyncio.run(request_cost.measure(server, empty_server))


def measure_long_games():
    for store in "Redis", "embedded":
        with start_server(store) as server:
            asyncio.run(long_games.measure(server))
            asyncio.run(long_games.measure_amendment(server))


def measure_limits():
    """Requests that do not depend on the store are measured only once."""
    all_parts = limits.measure_without_table, limits.measure_amended_logs, limits.measure_long_logs
    for store, parts in ("embedded", all_parts), ("Redis", [limits.measure_long_logs]):
        with start_server(store) as server:
            meter = limits.Meter(server)
            for part in parts:
                part(meter)


def measure_many_tables(setups=(("Redis", 1), ("Redis", 2), ("embedded", 1)), have_rules=False):
    # Each phone takes two sockets.
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(max(many_tables.TABLES) * 9, hard_limit), hard_limit)
    )
    for store, workers in setups:
        with start_server(store, workers) as server:
            asyncio.run(many_tables.measure(server, have_rules))


def measure_many_tables_with_rules():
    print("\nPhones that judge for themselves")
    measure_many_tables([("Redis", 2)], have_rules=True)


def measure_phone():
    with start_server("embedded") as server:
        phone.measure(server)


def measure_taps():
    with start_server("embedded") as server:
        tap.measure(server)


def measure_import():
    with start_server("embedded") as server:
        importing.measure(server)


PARTS = {
    "rules": rules.measure,
    "requests": measure_requests,
    "length": measure_long_games,
    "limits": measure_limits,
    "hall": measure_many_tables,
    "judging": measure_many_tables_with_rules,
    "phone": measure_phone,
    "tap": measure_taps,
    "import": measure_import,
}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
