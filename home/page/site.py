"""What the page's process holds between requests."""

import threading
from dataclasses import dataclass, field
from typing import NamedTuple

from rollalong.engine.children import Child
from rollalong.engine.store.backups import Backup
from rollalong.engine.store.database import Store
from rollalong.home.page.background_download import BackgroundDownload
from rollalong.voice.screen.tablet.pairing import Invitation


class Upload(NamedTuple):
    """A checked backup that waits for a yes. It has no name on the disk."""

    key: str
    backup: Backup
    """Only a form may use it, since its connection is for one thread at a time."""
    games: int
    children: list[Child]
    at: float


class BotNames(NamedTuple):
    """What Telegram has said of a token and of some groups, each with its title or None."""

    token: str
    username: str
    groups: dict[int, str | None]
    at: float


@dataclass
class Site:
    """Only hashes of secrets are stored, so those that a page goes on showing are held here."""

    db: str | None
    api_url: str | None
    download: BackgroundDownload = field(default_factory=BackgroundDownload)
    invitations: dict[str, Invitation] = field(default_factory=dict)
    """The latest for each kind of device."""
    group_code: str = ""
    bot_names: BotNames | None = None
    upload: Upload | None = None
    submitting: threading.Lock = field(default_factory=threading.Lock)
    """Forms are taken one at a time."""
    checking: threading.Lock = field(default_factory=threading.Lock)
    """So are check-ups, of which each loads a recogniser."""

    def store(self) -> Store:
        """Each request opens its own, so that the page works whatever state the database is in."""
        return Store(self.db)
