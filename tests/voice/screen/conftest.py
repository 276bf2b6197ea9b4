import pytest

from tests.voice.screen.browser import chromium


@pytest.fixture
def browser():
    """Chromium, which refuses the microphone."""
    with chromium() as opened:
        yield opened
