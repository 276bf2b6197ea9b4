import os

import pytest

from rollalong.system.errors import RollalongError
from rollalong.system.proxy import proxy_for


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("variable", "setting", "url"),
    [
        ("https_proxy", "user:secret@127.0.0.1:3128", "http://user:secret@127.0.0.1:3128"),
        ("ALL_PROXY", "socks5://user:secret@127.0.0.1", "socks5://user:secret@127.0.0.1:1080"),
        ("all_proxy", "socks://127.0.0.1:9050/", "socks5://127.0.0.1:9050"),
    ],
)
def test_a_proxy_is_found_however_it_is_written(monkeypatch, variable, setting, url):
    monkeypatch.setenv(variable, setting)
    proxy = proxy_for("https://localhost/")
    assert proxy.url == url
    assert proxy.name.startswith("127.0.0.1:")
    monkeypatch.setenv("no_proxy", "localhost")
    assert proxy_for("https://localhost/") is None


@pytest.mark.parametrize("setting", ["user:secret", "ftp://a:secret@b:21", "http://a:secret/@b"])
def test_a_malformed_proxy_gets_a_sentence_without_its_password(monkeypatch, setting):
    monkeypatch.setenv("https_proxy", setting)
    with pytest.raises(RollalongError, match="https_proxy") as error:
        proxy_for("https://localhost/")
    assert "secret" not in str(error.value)
