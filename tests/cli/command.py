"""Runs the real command in a process of its own. Whatever happens, it shows no traceback."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS = 120
STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}

# Most of a short command's time goes on imports, so it is forked from a process that has done them.
_processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
_processes.set_forkserver_preload(
    ["pytest", "rollalong.cli.main", "rollalong.engine.store.database", "rollalong.locales"]
)


def rollalong(*arguments, stdin=""):
    command = ["rollalong", *map(str, arguments)]
    with tempfile.TemporaryDirectory(prefix="rollalong-streams-") as folder:
        Path(folder, "stdin").write_text(stdin, "utf-8")
        process = _processes.Process(target=_run, args=[command, dict(os.environ), folder])
        process.start()
        try:
            process.join(SECONDS)
            assert process.exitcode is not None, f"{command} did not end"
        finally:
            process.kill()
        stdout, stderr = (Path(folder, name).read_text("utf-8") for name in ("stdout", "stderr"))
    assert "Traceback" not in stderr
    return subprocess.CompletedProcess(command, process.exitcode, stdout, stderr)


def _run(command, environment, folder):
    from rollalong.cli.main import main

    os.environ.clear()
    os.environ.update(environment)
    for number, (name, mode) in enumerate(STREAMS.items()):
        stream = Path(folder, name).open(mode, buffering=1, encoding="utf-8")  # noqa: SIM115
        os.dup2(stream.fileno(), number)
        setattr(sys, name, stream)
    sys.argv = command
    main()


def in_a_new_interpreter(*arguments):
    """The output of a command that shares nothing with another, not even Python's hash seed."""
    command = [sys.executable, "-X", "utf8", "-m", "rollalong.cli", *map(str, arguments)]
    return subprocess.check_output(command, input="", encoding="utf-8", timeout=SECONDS)


def refusal(*arguments):
    """The one sentence of a command that fails."""
    done = rollalong(*arguments)
    assert done.returncode != 0
    [sentence] = done.stderr.splitlines()
    return sentence
