"""A private, real PostgreSQL for tests and benchmarks.

with Postgres() as server:
    url = server.new_database()
"""

import importlib.util
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


class PostgresMissing(RuntimeError):
    """PostgreSQL's programs or driver are not installed."""


class Postgres:
    """A server on a loopback port, with its data in a temporary folder."""

    def __init__(self, *, syncs=True):
        """Only a power cut, or a timing, can tell whether it `syncs` its files to the disk."""
        if importlib.util.find_spec("psycopg") is None:
            raise PostgresMissing("needs psycopg: install rollalong[postgres]")
        self._programs = find_programs()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._syncs = syncs
        self._numbers = itertools.count(1)

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="rollalong-postgres-"))
        try:
            if self._user:
                shutil.chown(self._folder, self._user)
            self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]
            with (self._folder / "data" / "postgresql.conf").open("a") as settings:
                settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
                settings.write(f"unix_socket_directories = ''\nfsync = {self._syncs}\n")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        try:
            if (self._folder / "data" / "postmaster.pid").exists():
                self._run("pg_ctl", "stop", "--mode=immediate")
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--log", self._folder / "log")

    def stop(self):
        """Take the server away, to see a program cope. `start()` brings it back, data and all."""
        self._run("pg_ctl", "stop", "--mode=fast")

    def new_database(self, copy_of="/template1"):
        """The SQLAlchemy URL of a new database. It is empty, or a copy of the one at this URL."""
        name = f"rollalong_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return f"postgresql+psycopg://postgres@127.0.0.1:{self.port}/{name}"

    def drop_database(self, url):
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement):
        import psycopg

        address = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(
            command, user=self._user, cwd=self._folder, capture_output=True, text=True
        )
        if done.returncode:
            log = self._folder / "log"
            details = log.read_text() if log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stderr}{details}")


@contextmanager
def pgbouncer(server, url):
    """The same database through PgBouncer, which gives each transaction any server connection."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        pytest.skip("needs PgBouncer: install the pgbouncer package")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = server._folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port} user=postgres\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        "log_connections = 0\nlog_disconnections = 0\n"
    )
    pipes = {"stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([program, settings], user=server._user, **pipes) as process:
        try:
            assert any("process up" in line for line in process.stderr)
            yield url.replace(f":{server.port}/", f":{port}/")
        finally:
            process.kill()


def find_programs():
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=None)
    initdb = shutil.which("initdb") or newest
    if initdb is None:
        raise PostgresMissing("needs PostgreSQL's server programs: install the postgresql package")
    return Path(initdb).resolve().parent


@pytest.fixture(scope="session")
def postgres_server():
    try:
        server = Postgres(syncs=False)
    except PostgresMissing as missing:
        pytest.skip(str(missing))
    with server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    url = postgres_server.new_database()
    yield url
    postgres_server.drop_database(url)
