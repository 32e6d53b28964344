"""The address at which phones can reach this server."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")
# Bridges and tunnels have private addresses too, but no phone is on them.
VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "bridge",
    "tun",
    "utun",
    "tailscale",
)


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    """A server that listens on IPv6 sees IPv4 addresses in a mapped form."""
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_local(host: str) -> bool:
    """Whether the name means 'this machine', and so is useless on a phone."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def lan_host(bound_to: str) -> str | None:
    """None if no phone can reach a server that listens there."""
    if bound_to not in EVERY_INTERFACE:
        return None if is_local(bound_to) else bound_to
    ranked = [
        (adapter.name.startswith(VIRTUAL_ADAPTERS), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(ranked)[2] if ranked else None


def format_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def url_for_phones(request_url: str, bound_to: str) -> str | None:
    """The address that the browser used, unless that works only on this machine."""
    url = urlsplit(request_url)
    if url.hostname and not is_local(url.hostname):
        return request_url
    host = lan_host(bound_to)
    return host and format_url(host, url.port or 80)
