"""What an operator may choose about who is served, and how."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network

Network = IPv4Network | IPv6Network

MOST_TABLES = 50_000


@dataclass(frozen=True)
class Hosting:
    """Only `proxies` are believed about where a request came from."""

    proxies: tuple[Network, ...] = ()
    key: str | None = None
    most_tables: int = MOST_TABLES
    log_requests: bool = False
