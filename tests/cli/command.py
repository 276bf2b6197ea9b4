import subprocess
import sys


def rollalong(*arguments, stdin=""):
    """Run the real command. Whatever happens, it shows no traceback."""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "rollalong.cli", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert "Traceback" not in done.stderr
    return done


def refusal(*arguments):
    """The one sentence of a command that fails."""
    done = rollalong(*arguments)
    assert done.returncode != 0
    [sentence] = done.stderr.splitlines()
    return sentence
