"""The settings that a server's operator chooses."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network

Network = IPv4Network | IPv6Network

MAX_TABLES = 50_000


@dataclass(frozen=True)
class Hosting:
    """Only `proxies` are trusted to say where a request came from."""

    proxies: tuple[Network, ...] = ()
    key: str | None = None
    most_tables: int = MAX_TABLES
    log_requests: bool = False
