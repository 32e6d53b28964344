"""What the `tablekeeper` command can do."""

import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
import platformdirs
import segno
from flask import Flask
from gevent.threadpool import ThreadPoolExecutor

from api import access
from api.app import create_app
from api.network import EVERY_INTERFACE, is_local, lan_host, url_of
from api.problems import Failure
from api.server import Server
from api.stores.base import NewerFormat, Store, StoreDown
from api.stores.embedded import EmbeddedStore, lock_folder
from api.stores.redis import RedisStore
from api.tables import Table, Tables
from trackers.registry import GAMES

F = TypeVar("F", bound=Callable[..., Any])


def setting(name: str, **options: Any) -> Callable[[F], F]:
    variable = f"TABLEKEEPER_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **options
    )


def _redis_url(url: str) -> str:
    """Raises ValueError, for an empty one too: that must not mean the embedded store."""
    RedisStore(url).close()
    return url


def _public_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or is_local(parts.hostname or "localhost"):
        raise ValueError("Give an address that phones can open, such as http://192.168.1.20:8000")
    return f"{parts.scheme}://{parts.netloc}/"


def store_settings(command: F) -> F:
    folder = click.Path(file_okay=False, path_type=Path)
    default = platformdirs.user_data_path("tablekeeper")
    purpose = "Keep the games in this Redis instead."
    command = setting("redis", type=_redis_url, metavar="URL", help=purpose)(command)
    return setting("data", type=folder, default=default, help="The folder for the games.")(command)


@contextmanager
def opened(data: Path, redis: str | None) -> Iterator[Store]:
    """A store that is known to answer. Its failures become the command's error."""
    with closing(RedisStore(redis) if redis else EmbeddedStore(data)) as store:
        store.ping()
        yield store


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except StoreDown as error:
            raise click.ClickException(f"The store does not answer: {error}") from None
        except NewerFormat:
            raise click.ClickException("A newer Tablekeeper stored these games. Upgrade.") from None
        except OSError as error:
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
@store_settings
def serve(
    host: str, port: int, workers: int, url: str | None, data: Path, redis: str | None
) -> None:
    """Serve the app and the API."""
    if workers > 1 and not redis:
        raise click.UsageError("The embedded store serves one process. For more, give --redis URL.")

    def make_app() -> Flask:
        store = RedisStore(redis) if redis else EmbeddedStore(data, ThreadPoolExecutor(1))
        return create_app(store, bound_to=host, public_url=url)

    def stopped() -> None:
        if not redis:
            with closing(EmbeddedStore(data)) as store:
                store.fold_journal()

    with ExitStack() as held:
        if not redis:
            try:
                held.enter_context(lock_folder(data))
            except BlockingIOError:
                raise click.ClickException(f"Another server is using {data}.") from None
        with opened(data, redis) as store:
            _require_free(host, port)
            if isinstance(store, RedisStore) and (wanted := store.settings_to_change()):
                click.echo(
                    f"Warning: this Redis can lose moves. Set {', '.join(wanted)}.", err=True
                )
        kept = "Redis" if redis else str(data)
        bind = urlsplit(url_of(host, port)).netloc
        Server(
            make_app, bind, workers, lambda bound: _announce(host, bound, url, kept), stopped
        ).run()


@tablekeeper.command()
@click.argument("table", required=False)
@store_settings
def tables(table: str | None, data: Path, redis: str | None) -> None:
    """List the saved games, or issue a fresh join code for TABLE."""
    with opened(data, redis) as store:
        saved = Tables(store, GAMES)
        if table is None:
            lines = sorted(map(_listing, saved.all()), reverse=True)
            click.echo("\n".join(lines) or "No games are saved.")
            return
        try:
            click.echo(f"Join code: {access.as_shown(saved.invite_afresh(table).code)}")
        except Failure:
            raise click.ClickException(f"No table has the id {table}.") from None


def _listing(table: Table) -> str:
    last = table.entry(table.revision).at if table.revision else "-"
    over = table.game.is_over(table.state)
    progress = "finished" if over else f"round {table.game.round(table.state)}"
    names = ", ".join(player.name for player in table.state.players.values())
    return f"{last:<20}  {table.id}  {table.game.id:<9}  {progress:<8}  {names}"


def _require_free(host: str, port: int) -> None:
    """gunicorn would retry for five seconds, and then not say what to do."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        advice = "Choose another --port or --host."
        raise click.ClickException(f"Cannot listen: {error.strerror}. {advice}") from None


def _announce(host: str, port: int, url: str | None, kept: str) -> None:
    here = url_of("localhost" if host in EVERY_INTERFACE else host, port)
    click.echo(f"Tablekeeper is at {here}\nGames are kept in {kept}")
    lan = lan_host(host)
    if url := url or (lan and url_of(lan, port)):
        click.echo(f"On a phone in the same network, open {url}")
        segno.make(url, micro=False).terminal(compact=True)
    else:
        click.echo("Phones cannot reach it: it is not listening on a network.")
    sys.stdout.flush()
