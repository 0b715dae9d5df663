"""`parlour serve`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from parlour.server.config import Config

Database = Annotated[
    str | None,
    typer.Option(
        envvar="PARLOUR_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        show_default="SQLite in your data folder",
    ),
]


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes a free one.")] = 8000,
    database: Database = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in, by a QR code.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="PARLOUR_PUBLIC_URL", help="The address of a proxy or tunnel in front."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]BOT", help="Also offer this strategy or module:Class. Repeatable."),
    ] = None,
    bot_seconds: Annotated[int, typer.Option(min=1, max=3600, help="The longest that a bot may think.")] = 30,
    rate: Annotated[int, typer.Option(min=1, help="Requests a second from one address.")] = Config.rate,
    tables: Annotated[int, typer.Option(min=1, help="New tables a day from one address.")] = Config.tables,
    password: Annotated[
        str | None,
        typer.Option(envvar="PARLOUR_PASSWORD", help="Ask for this before anybody opens a table or browses."),
    ] = None,
) -> None:
    """Play in the browser, against bots or with friends."""
    # The web stack takes a second to load, which the other commands should not pay.
    import segno

    from parlour.server import addresses
    from parlour.server.serve import listen, tune_the_interpreter, web_server
    from parlour.server.storage.database import default_database
    from parlour.server.storage.sole_server import sole_server
    from parlour.server.tables.registry import TableRegistry
    from parlour.server.web.host_api import new_host_token

    public = addresses.origin_of(public_url) if public_url else None
    nearby = addresses.lan_addresses() if lan else []
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    database = database or default_database()
    # The database first: were it the port, we would advise a second server to try another.
    with sole_server(database) as announce, listen(host, port) as socket:
        port = socket.getsockname()[1]
        everywhere = host in ("0.0.0.0", "::")
        others = [addresses.address(each, port) for each in (nearby if everywhere else [host] * lan)]
        shared = public or next(iter(others), None)
        own = addresses.address("127.0.0.1" if everywhere else host, port)
        announce(own)
        config = Config(
            database=database,
            password=password,
            public_url=shared,
            bots=dict(map(_named, bot or ())),
            bot_seconds=bot_seconds,
            rate=rate,
            tables=tables,
        )
        registry = TableRegistry(config)
        server, token = web_server(registry), new_host_token(registry.store)
        typer.echo(f"Parlour is at {own}")
        if shared:
            typer.echo(f"Friends join at {' or '.join([public] if public else others)}")
        if lan and shared:
            segno.make(shared).terminal(compact=True, border=2)
        if password:
            typer.echo("Opening a table takes the password.")
        typer.echo(f"The host's page, for you alone: {public or own}/host#{token}")
        typer.echo("Ctrl-C stops it; the tables are kept.")
        logging.basicConfig(format="%(asctime)s %(message)s")
        tune_the_interpreter()
        server.run([socket])


def _named(bot: str) -> tuple[str, str]:
    name, _, source = bot.partition("=")
    return (name.strip(), source.strip()) if source else (Path(bot.rpartition(":")[2]).stem, bot)
