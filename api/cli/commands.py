"""The subcommands of `tablekeeper`."""

import re
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from ipaddress import ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
import platformdirs
import segno
from flask import Flask
from gevent.threadpool import ThreadPoolExecutor

from api.app import create_app
from api.cli import backups
from api.cli.gunicorn_server import Server
from api.http.addresses import EVERY_INTERFACE, format_url, is_local, lan_host
from api.http.settings import MAX_TABLES, Hosting, Network
from api.stores.base import Store, StoreDown
from api.stores.embedded import EmbeddedStore, lock_folder
from api.stores.embedded.disk_reserve import DiskReserve
from api.stores.redis import RedisStore
from api.stores.redis.connection import DURABLE_SETTINGS, may_use_channel, settings_to_change
from api.stores.redis.scripts import CHANNEL
from api.tables import access
from api.tables.manager import Tables
from trackers.core.formats import NewerFormat
from trackers.registry import GAMES
from trackers.service.problems import Failure
from trackers.service.table import Table

DAY_SECONDS = 24 * 60 * 60

F = TypeVar("F", bound=Callable[..., Any])


def setting(name: str, **options: Any) -> Callable[[F], F]:
    variable = f"TABLEKEEPER_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **options
    )


def _redis_url(url: str) -> str:
    """Raises ValueError. An empty URL is an error too, and must not select the embedded store."""
    RedisStore(url).close()
    return url


def _public_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or is_local(parts.hostname or "localhost"):
        raise ValueError("Give an address that phones can open, such as http://192.168.1.20:8000")
    return f"{parts.scheme}://{parts.netloc}/"


def _key(key: str) -> str:
    """The key must fit a header and be easy to type on a phone. An error must not repeat it."""
    if not re.fullmatch(r"[!-~]{8,200}", key):
        raise click.BadParameter("Give 8 to 200 ASCII characters, with no space.")
    return key


def _network(address: str) -> Network:
    return ip_network(address)


def store_settings(command: F) -> F:
    folder = click.Path(file_okay=False, path_type=Path)
    default = platformdirs.user_data_path("tablekeeper")
    purpose = "Keep the games in this Redis instead."
    command = setting("redis", type=_redis_url, metavar="URL", help=purpose)(command)
    return setting("data", type=folder, default=default, help="The folder for the games.")(command)


@contextmanager
def open_store(data: Path, redis: str | None) -> Iterator[Store]:
    """Open a store, and check that it answers."""
    with closing(RedisStore(redis) if redis else EmbeddedStore(data)) as store:
        # Only a read, so that a store that cannot write can still be backed up.
        store.count()
        yield store


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except StoreDown as error:
            raise click.ClickException(f"The store does not answer: {error}") from None
        except NewerFormat:
            raise click.ClickException("A newer Tablekeeper stored these games. Upgrade.") from None
        except (OSError, backups.BadBackup) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands)
@click.version_option(package_name="tablekeeper")
def tablekeeper() -> None:
    """The bookkeeper for board games played on a real table."""


@tablekeeper.command()
@setting("host", default="0.0.0.0", help="The address to listen on.")
@setting("port", default=8000, type=click.IntRange(0, 65535), help="0 takes any free port.")
@setting("workers", default=1, type=click.IntRange(1, 64), help="More than 1 needs --redis.")
@setting("url", type=_public_url, metavar="URL", help="The address that phones open, if not ours.")
@setting("proxy", type=_network, multiple=True, metavar="ADDRESS", help="A proxy to believe.")
@setting("key", type=_key, metavar="KEY", help="Ask for this before a table is started.")
@setting("most-tables", default=MAX_TABLES, type=click.IntRange(1), help="How many to hold.")
@setting("log-requests", is_flag=True, help="Print a line for each request.")
@store_settings
@setting("accept-data-loss", is_flag=True, help="Use a Redis that can lose games.")
def serve(
    host: str,
    port: int,
    workers: int,
    url: str | None,
    data: Path,
    redis: str | None,
    accept_data_loss: bool,
    proxy: tuple[Network, ...],
    **settings: Any,
) -> None:
    """Serve the app and the API."""
    if workers > 1 and not redis:
        raise click.UsageError("The embedded store serves one process. For more, give --redis URL.")

    def make_app() -> Flask:
        store = RedisStore(redis) if redis else EmbeddedStore(data, ThreadPoolExecutor(1))
        return create_app(store, bound_to=host, public_url=url, hosting=Hosting(proxy, **settings))

    def on_stop() -> None:
        if not redis:
            with closing(EmbeddedStore(data)) as store:
                store.database.checkpoint()

    with ExitStack() as stack:
        if not redis:
            try:
                stack.enter_context(lock_folder(data))
            except BlockingIOError:
                raise click.ClickException(f"Another server is using {data}.") from None
            DiskReserve(data).fill()
        with open_store(data, redis) as store:
            _require_free_port(host, port)
            if isinstance(store, RedisStore):
                _require_channel(store)
                _require_durable(store, accept_data_loss)
        location = "Redis" if redis else str(data)
        bind = urlsplit(format_url(host, port)).netloc
        on_ready = partial(_print_addresses, host, url, location)
        Server(make_app, bind, workers, on_ready, on_stop).run()


@tablekeeper.command()
@click.argument("table", required=False)
@store_settings
def tables(table: str | None, data: Path, redis: str | None) -> None:
    """List the saved games, or issue a fresh join code for TABLE."""
    with open_store(data, redis) as store:
        saved = Tables(store, GAMES)
        if table is None:
            lines = sorted(map(_format_table, saved.all()), reverse=True)
            click.echo("\n".join(lines) or "No games are saved.")
            return
        try:
            click.echo(f"Join code: {access.format_code(saved.replace_invitation(table).code)}")
        except Failure:
            raise click.ClickException(f"No table has the id {table}.") from None


@tablekeeper.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_settings
def backup(file: Path, data: Path, redis: str | None) -> None:
    """Copy every table to a new FILE. The server may be running."""
    with open_store(data, redis) as store:
        click.echo(f"Tables backed up: {backups.back_up(store, file)}")


@tablekeeper.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
)
@click.option("--overwrite", is_flag=True, help="Also put back tables that were played on since.")
@store_settings
def restore(file: Path, overwrite: bool, data: Path, redis: str | None) -> None:
    """Bring back the tables in FILE, or - for standard input. If cut short, run it again."""
    with open_store(data, redis) as store:
        done = backups.restore(store, file, overwrite)
    click.echo(f"Tables restored: {len(done['restored'])}. Already there: {len(done['same'])}.")
    if done["newer"]:
        raise click.ClickException(
            f"These have moves that the backup lacks, and were kept: {', '.join(done['newer'])}."
            " To lose those moves, add --overwrite."
        )


@tablekeeper.command()
@click.option("--idle-days", required=True, type=click.IntRange(1), help="Since the last entry.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@store_settings
def prune(idle_days: int, yes: bool, data: Path, redis: str | None) -> None:
    """Delete the tables that nobody has written to for so long."""
    since = time.time() - idle_days * DAY_SECONDS
    with open_store(data, redis) as store:

        def is_idle(table: str) -> bool:
            return (store.touched(table) or since) < since

        saved = Tables(store, GAMES).all()
        idle = {table.id: _format_table(table) for table in saved if is_idle(table.id)}
        click.echo("\n".join(sorted(idle.values())) or "No table has been idle for so long.")
        if idle and (yes or click.confirm("Delete these for good?", abort=True)):
            # Check again: someone may have played while the prompt was waiting.
            for table in (deleted := list(filter(is_idle, idle))):
                store.delete(table)
            click.echo(f"Tables deleted: {len(deleted)}")


def _require_channel(store: RedisStore) -> None:
    if not may_use_channel(store.redis):
        needs = f"&{CHANNEL} +publish +subscribe"
        raise click.ClickException(f"This Redis user cannot pass moves on. Its ACL needs {needs}")


def _require_durable(store: RedisStore, accept_data_loss: bool) -> None:
    changes = settings_to_change(store.redis)
    if changes is None:
        needs = ", ".join(" ".join(each) for each in DURABLE_SETTINGS.items())
        click.echo(f"Warning: this Redis will not show its settings. It needs {needs}.", err=True)
    elif changes:
        advice = f"This Redis can lose games. Set {', '.join(changes)}"
        if not accept_data_loss:
            raise click.ClickException(f"{advice}, or pass --accept-data-loss.")
        click.echo(f"Warning: {advice}.", err=True)


def _format_table(table: Table) -> str:
    last = table.entry(table.revision).at if table.revision else "-"
    is_over = table.game.is_over(table.state)
    progress = "finished" if is_over else f"round {table.game.round(table.state)}"
    names = ", ".join(player.name for player in table.state.players.values())
    return f"{last:<20}  {table.id}  {table.game.id:<9}  {progress:<8}  {names}"


def _require_free_port(host: str, port: int) -> None:
    """gunicorn would retry for five seconds, and then give no advice."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        advice = "Choose another --port or --host."
        raise click.ClickException(f"Cannot listen: {error.strerror}. {advice}") from None


def _print_addresses(host: str, url: str | None, location: str, port: int) -> None:
    local_url = format_url("localhost" if host in EVERY_INTERFACE else host, port)
    click.echo(f"Tablekeeper is at {local_url}\nGames are kept in {location}")
    lan = lan_host(host)
    if url := url or (lan and format_url(lan, port)):
        click.echo(f"On a phone in the same network, open {url}")
        segno.make(url, micro=False).terminal(compact=True)
    else:
        click.echo("Phones cannot reach it: it is not listening on a network.")
    sys.stdout.flush()
