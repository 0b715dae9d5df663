"""The addresses at which others can reach the server."""

from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from parlour.kernel.errors import ParlourError, quoted

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "virtual")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces, with the likeliest for a phone first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.casefold() for word in _VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, address.packed[0] != 192, str(address)))
    if not ranked:
        raise ParlourError("This machine is on no network. Join the Wi-Fi, or leave out --lan.")
    return [each[-1] for each in sorted(ranked)]


def origin_of(url: str) -> str:
    """A public address as browsers name it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query:
        raise ParlourError(f"The public URL is {quoted(url)}, but must be like https://games.example.org.")
    return address(host, None if port == {"http": 80, "https": 443}[parts.scheme] else port, parts.scheme)


def address(host: str, port: int | None, scheme: str = "http") -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"
