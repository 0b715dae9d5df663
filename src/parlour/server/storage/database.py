"""Connecting to SQLite or PostgreSQL with durable commits, and bringing the schema up to date."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from parlour.kernel.errors import ParlourError

_MIGRATIONS = str(Path(__file__).with_name("migrations"))
_MIGRATION_LOCK = 0x7061726C
_POSTGRES = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
_WANTED = "The database must be sqlite:///FILE or postgresql://USER@HOST/NAME."


def default_database() -> str:
    return f"sqlite:///{user_data_path('parlour', appauthor=False) / 'tables.db'}"


def url_of(address: str) -> URL:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise ParlourError(_WANTED) from None
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise ParlourError(_WANTED)
    return url


def file_of(url: URL) -> Path | None:
    """Where an SQLite database lies."""
    if url.get_backend_name() != "sqlite":
        return None
    if url.database in (None, "", ":memory:"):
        raise ParlourError("An SQLite database needs a file, as in sqlite:///tables.db.")
    return Path(url.database or "").expanduser()


def connect(address: str, upgrade: bool = True) -> Engine:
    """An engine for a database of ours.

    With `upgrade` it is made if need be, and has the newest schema. Without, it is left at its version, since
    an earlier release may be serving it.
    """
    url = url_of(address)
    with ExitStack() as on_failure:
        try:
            engine = _sqlite(file, upgrade) if (file := file_of(url)) else _postgres(url)
            on_failure.callback(engine.dispose)
            _check_ours(engine, _shown(url), may_be_empty=upgrade)
            if upgrade:
                _migrate(engine)
        except (ArgumentError, DBAPIError, OSError) as error:
            raise ParlourError(f"Cannot open the database {_shown(url)}: {cause_of(error)}.") from None
        on_failure.pop_all()
    return engine


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement or its values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def _shown(url: URL) -> str:
    return str(url.database if url.get_backend_name() == "sqlite" else url.set(query={}))


def _sqlite(path: Path, create: bool) -> Engine:
    if not path.exists():
        if not create:
            raise ParlourError(f"There is no database at {path}. Name yours with --database.")
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every hand and seed, so other users of the machine may not read it.
        path.touch(mode=0o600)
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    # One statement for a batch: row by row, the writer would queue for the interpreter after each.
    engine.dialect.use_insertmanyvalues_wo_returning = True

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: object) -> None:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.text_factory = _text

    return engine


def _text(stored: bytes) -> str:
    """Bytes that are no UTF-8 would fail a whole query. As a NUL they fail only their own row's JSON."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return "\0"


def _postgres(url: URL) -> Engine:
    url = url.set(
        drivername="postgresql+psycopg", query={**_POSTGRES, **url.query, "client_encoding": "utf8"}
    )
    try:
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise ParlourError("PostgreSQL needs a driver: pip install 'psycopg[binary]'.") from None

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: object) -> None:
        connection.execute("SET synchronous_commit = on")
        connection.execute("SET lock_timeout = '20s'")
        connection.commit()

    return engine


def _check_ours(engine: Engine, shown: str, may_be_empty: bool) -> None:
    """Refuse a database that cannot be ours, before anything is written to it."""
    with engine.connect() as connection:
        if engine.name == "postgresql":
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise ParlourError(
                    f"The database {shown} has the encoding {encoding}, and Parlour needs UTF8. "
                    "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
                )
        inspector = inspect(connection)
        found = set(inspector.get_table_names())
        if "alembic_version" not in found:
            if not may_be_empty:
                raise ParlourError(f"The database {shown} is not one that Parlour has served.")
            return
        columns = inspector.get_columns("changes") if "changes" in found else []
        if not {"table_id", "news"} <= {column["name"] for column in columns}:
            raise ParlourError(
                f"The database {shown} belongs to another application, whose alembic_version is in it. "
                "Give Parlour a database of its own."
            )
        version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if version not in {each.revision for each in ScriptDirectory(_MIGRATIONS).walk_revisions()}:
        raise ParlourError(f"The database {shown} is from a newer Parlour. Upgrade Parlour.")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
    if engine.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    with engine.begin() as connection:
        # Processes that start together take turns, and a migration that is cut short leaves no trace.
        alone = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        connection.exec_driver_sql("BEGIN IMMEDIATE" if engine.name == "sqlite" else alone)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
