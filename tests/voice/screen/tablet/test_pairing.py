"""Pairing secrets, the certificate, and the files that hold them."""

import os
from datetime import UTC, datetime, timedelta

import pytest

from rollalong.voice.screen.tablet import certificate
from rollalong.voice.screen.tablet.files import folder
from rollalong.voice.screen.tablet.pairing import MOST_GUESSES, Pairings
from rollalong.voice.screen.tablet.rate_limit import MOST_SENDERS, RateLimit


@pytest.mark.parametrize(("minutes", "works"), [(0, True), (14, True), (16, False), (-9000, False)])
def test_a_secret_expires_whichever_way_the_clock_goes(minutes, works):
    secret = Pairings(lambda: 1e9).invite().secret
    assert bool(Pairings(lambda: 1e9 + minutes * 60).pair(secret, "")) is works
    assert Pairings(lambda: 1e9).pair(secret, "") is None


def test_a_new_secret_replaces_the_last():
    old, new = Pairings().invite().secret, Pairings().invite().secret
    assert Pairings().pair(old, "") is None
    assert Pairings().pair(new, "")


@pytest.mark.parametrize(("minutes", "works"), [(14, True), (16, False)])
def test_the_short_code_works_once_even_after_the_address_and_expires(minutes, works):
    secret, code = Pairings(lambda: 1e9).invite()
    later = Pairings(lambda: 1e9 + minutes * 60)
    later.pair(secret, "")
    assert later.pair(code, "") is None, "an address allows any number of guesses"
    assert bool(later.pair_by_code(f" {code[:3]} {code[3:]}", "")) is works
    assert later.pair_by_code(code, "") is None


@pytest.mark.parametrize(("wrong", "works"), [(MOST_GUESSES - 1, True), (MOST_GUESSES, False)])
def test_wrong_guesses_use_the_short_code_up_until_there_is_a_new_one(wrong, works):
    code = Pairings().invite().code
    assert not any(Pairings().pair_by_code(str(guess), "") for guess in range(wrong))
    assert bool(Pairings().pair_by_code(code, "")) is works
    code = Pairings().invite().code
    assert Pairings().pair_by_code("", "") is None
    assert Pairings().pair_by_code(code, "")


def test_a_device_stays_paired_even_if_its_file_is_damaged_and_no_secret_is_stored():
    pairings = Pairings()
    token = pairings.pair(pairings.invite().secret, "Mozilla/5.0 (iPad; \x1b[2J)")
    assert [device.kind for device in pairings.devices()] == ["iPad"]
    [file] = folder().glob("device-*")
    assert token not in file.name + file.read_text()
    file.write_text("{")
    assert Pairings(lambda: 1e12).identify(token)
    pairings.revoke(*pairings.devices())
    assert pairings.identify(token) is None


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_only_the_owner_can_read_the_files():
    certificate.server_context("127.0.0.1")
    Pairings().pair(Pairings().invite().secret, "")
    assert {x.stat().st_mode & 0o077 for x in (folder(), *folder().iterdir())} == {0}


def test_the_certificate_is_kept_until_it_no_longer_fits():
    def made(host="192.168.1.20", days=0):
        certificate.server_context(host, datetime.now(UTC) + timedelta(days))
        return certificate.fingerprint()

    first = made()
    assert made(days=700) == first
    others = [made(days=800), made("192.168.1.21"), made("games.local")]
    (folder() / "certificate.pem").write_text("damaged")
    assert len({first, *others, made("games.local")}) == 5


def test_a_rate_limit_refills_and_keeps_senders_apart():
    now = 0
    limit = RateLimit(per_second=2, burst=3, clock=lambda: now)
    assert [limit.allows("a") for _ in range(4)] == [True, True, True, False]
    assert limit.allows("b")
    now = 0.5
    assert [limit.allows("a") for _ in range(2)] == [True, False]
    assert all(limit.allows(str(sender)) for sender in range(2 * MOST_SENDERS))
