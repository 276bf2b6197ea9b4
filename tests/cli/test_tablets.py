"""`rollalong tablets`, and the flags of `rollalong voice --tablet`."""

import re

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.engine import RollalongError
from rollalong.voice.screen.tablet import certificate
from rollalong.voice.screen.tablet.pairing import Pairings


def run(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_a_parent_pairs_lists_and_revokes():
    assert "No tablet is paired" in run("tablets")
    certificate.server_context("127.0.0.1")
    Pairings().remember_address("https://127.0.0.1:7655/")
    for agent in ("iPad", "Linux; Android 14", "iPhone"):
        printed = run("tablets", "pair")
        assert printed.count("\n") > 20 and certificate.fingerprint() in printed
        assert Pairings().pair(re.search(r"https://127.0.0.1:7655/pair/(\S+)", printed)[1], agent)
    [line] = [line for line in run("tablets").splitlines() if "Android" in line]
    run("tablets", "revoke", line.split()[0])
    assert {device.kind for device in Pairings().devices()} == {"iPad", "iPhone"}
    run("tablets", "revoke", "all")
    assert Pairings().devices() == []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("tablets pair", "--tablet"),
        ("tablets revoke *", "lists them"),
        ("tablets revoke all", "none to revoke"),
        ("voice --mute --listen 127.0.0.1:0", "add --tablet"),
        ("voice --mute --tablet --screen --listen 127.0.0.1:0", "not both"),
        ("voice --mute --tablet --listen 127.0.0.1", "HOST:PORT"),
        ("voice --mute --game jigsaw", "--screen"),
    ],
)
def test_a_mistake_gets_a_sentence(arguments, advice):
    with pytest.raises(RollalongError, match=advice):
        run(*arguments.split())
