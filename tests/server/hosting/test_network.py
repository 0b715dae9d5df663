"""The manual's recipes for a proxy and for Docker, as far as they can be tried on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from parlour.server import limits
from parlour.server.serve import listen
from tests.server.background import Background
from tests.server.support import Line, eventually

MANUAL = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
NAME = "games.example.org"
CADDY_IDLE = 120


@contextmanager
def caddy(folder, upstream):
    """The manual's Caddyfile, on loopback and with a certificate of its own. Gives its port and its trust."""
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    recipe = re.search(rf"^{NAME} {{.*?^}}", MANUAL, re.DOTALL | re.MULTILINE).group()
    local = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    text = f"{{\n{local}\nhttps_port {port}\n}}\n{recipe.replace(':8000', f':{upstream}')}\n"
    (folder / "Caddyfile").write_text(text, encoding="utf-8")
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [shutil.which("caddy"), "run"]
    with subprocess.Popen(command, cwd=folder, env=home, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: list(folder.glob(f"caddy/certificates/local/{NAME}/*.crt")))
            trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")

            def answers():
                with suppress(OSError), secure(port, trust):
                    return True

            eventually(answers)
            yield port, trust
        finally:
            process.kill()


def secure(port, trust):
    return trust.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname=NAME)


def test_the_recipe_for_caddy(sqlite, tmp_path):
    with (
        Background(sqlite, public_url=f"https://{NAME}", password="sesame", tables=1) as server,
        caddy(tmp_path, server.port) as (port, trust),
    ):

        def post(path, body, source="127.0.0.1", **headers):
            headers = {"host": NAME, "origin": f"https://{NAME}", "parlour-password": "sesame", **headers}
            with httpx.Client(transport=httpx.HTTPTransport(verify=trust, local_address=source)) as client:
                address = f"https://127.0.0.1:{port}/api/v1{path}"
                return client.post(address, json=body, headers=headers, extensions={"sni_hostname": NAME})

        assert "; Secure" in post("/password", {"password": "sesame"}).headers["set-cookie"]
        table = post("/tables", {"game": "bids"}).json()
        # Each visitor has limits of their own, and cannot claim to be another.
        assert post("/tables", {"game": "bids"}, **{"x-forwarded-for": "192.0.2.1"}).status_code == 429
        assert post("/tables", {"game": "bids"}, "127.0.0.2").status_code == 201

        # The proxy's connection outlasts uvicorn's own 5 seconds, so no post can meet one that is closing.
        kept = set(server._server.server_state.connections)
        time.sleep(6)
        assert kept
        assert kept <= server._server.server_state.connections
        assert limits.KEEP_ALIVE > CADDY_IDLE

        raw = socket.create_connection(("127.0.0.1", port))
        with connect(
            f"wss://{NAME}/api/v1/tables/{table['id']}/socket", sock=raw, ssl=trust, proxy=None
        ) as ws:
            assert Line(ws).receive()["waiting"] == [0, 1]


def test_the_recipe_for_docker_believes_the_bridge_and_no_stranger(sqlite, monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", re.search(r"-e FORWARDED_ALLOW_IPS=(\S+)", MANUAL).group(1))
    server = Background(sqlite, tables=1)
    config = server._server.config
    config.load()

    async def open_table(peer, visitor):
        """Straight into uvicorn's application, since only there can a test be Docker's gateway."""
        transport = httpx.ASGITransport(config.loaded_app, client=(peer, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            headers = {"x-forwarded-for": visitor}
            return (await client.post("/api/v1/tables", json={"game": "bids"}, headers=headers)).status_code

    asked = [
        ("172.17.0.1", "192.0.2.1", 201),
        ("172.17.0.1", "192.0.2.2", 201),
        ("::ffff:172.17.0.1", "192.0.2.2", 429),
        ("198.51.100.1", "192.0.2.3", 201),
        ("198.51.100.1", "192.0.2.4", 429),
    ]
    with server:
        assert [(*each[:2], server.call(open_table(*each[:2]))) for each in asked] == asked


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_listening_everywhere_in_ipv6_takes_ipv4_too():
    with listen("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()
