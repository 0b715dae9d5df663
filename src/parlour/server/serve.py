"""Putting the application on a port."""

import gc
import os
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Network

import uvicorn

from parlour.kernel.errors import ParlourError
from parlour.server import limits
from parlour.server.app import create_app
from parlour.server.tables.registry import TableRegistry


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, OverflowError, ValueError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        raise ParlourError(
            f"Cannot listen on {host}:{port}: {cause}. Try another --port or --host."
        ) from None
    # Connections inherit it. Without it, a reply in two parts can wait 40 ms between them.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server(registry: TableRegistry) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(registry),
        log_config=None,
        # A table's address lets anybody watch it, so addresses stay out of the log.
        access_log=False,
        log_level="warning",
        server_header=False,
        ws_max_size=limits.MESSAGE,
        timeout_keep_alive=limits.KEEP_ALIVE,
        forwarded_allow_ips=_proxies(),
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _proxies() -> list[str]:
    """Whose `X-Forwarded-For` is believed. On `::`, an IPv4 proxy comes under an IPv6 form of its address."""
    named = [each.strip() for each in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    mapped = []
    for each in named:
        with suppress(ValueError):
            network = IPv4Network(each)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return named + mapped


def tune_the_interpreter() -> None:
    """For a process that does nothing but serve: keep its pauses short."""
    gc.collect()
    gc.freeze()
    # Histories are many small objects that live long, and a full collection walks them all.
    gc.set_threshold(10_000, 3, 3000)
    # The event loop waits this long for a busy thread each time that it wants the interpreter back.
    sys.setswitchinterval(0.001)
