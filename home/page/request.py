"""A request as a page gets it, with the ways of answering it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import time
from functools import cached_property
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import parse_qsl, urlencode

from aiohttp import web
from babel.dates import format_time
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rollalong.engine.children import Child
from rollalong.engine.store import children
from rollalong.engine.store.errors import DamagedDatabaseError, UnavailableError
from rollalong.home.errors import ExplainedError
from rollalong.home.page.site import Site
from rollalong.locales import Words, nearest_language, system_language, words_in
from rollalong.voice.settings import Settings, SettingsError, load_settings, save_settings
from rollalong.voice.speech.models.installed import DownloadInterruptedError

SETUP = ("/language", "/downloads", "/children/new", "/devices/tablet", "/telegram")
"""The pages of the first visit. Each has `setup` in its query then."""
POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src data:; "
    "form-action 'self'; frame-ancestors 'none'"
)
_REASONS = {
    DownloadInterruptedError: "download",
    UnavailableError: "busy",
    DamagedDatabaseError: "damaged",
    SettingsError: "settings",
}
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Explanation(NamedTuple):
    """A sentence for a parent, and what a command would have printed if that says more."""

    sentence: str
    details: str = ""


@dataclass
class PageRequest:
    """If its form has been refused, the same page is shown again with the `error`."""

    site: Site
    path: str
    query: Mapping[str, str]
    """With the variables of the path."""
    browser_language: str
    device: str | None
    form: dict[str, str] = field(default_factory=dict)
    file: BinaryIO | None = None
    error: Exception | None = None

    @cached_property
    def settings(self) -> Settings:
        return load_settings()

    @cached_property
    def words(self) -> Words:
        """The household's, or the browser's until a language has been chosen."""
        try:
            chosen = self.settings.language
        except SettingsError:
            chosen = None
        return words_in(chosen or nearest_language(self.browser_language, system_language()))

    @property
    def is_setup(self) -> bool:
        return "setup" in self.query and self.path in SETUP

    @property
    def onward(self) -> str:
        """The next page of the first visit, or else the first page."""
        later = SETUP[SETUP.index(self.path) + 1 :] if self.is_setup else ()
        return f"{later[0]}?setup=1" if later else "/"

    def children(self) -> list[Child]:
        with self.site.store() as store, store.reading() as db:
            return children.load_all(db)

    def chosen(self, name: str, options: Mapping[str, object]) -> str:
        """A field of the form, which must be one of those that the page offers now."""
        if (value := self.form.get(name)) is None or value not in options:
            raise ExplainedError("stale")
        return value

    @cached_property
    def edits(self) -> dict[str, str]:
        """The fields that differ from what the form first showed. A cleared checkbox is empty.

        So a form that was left open undoes nothing that another phone has changed since.
        """
        shown = dict(parse_qsl(self.form.get("shown", ""), keep_blank_values=True))
        now = {name: self.form.get(name, "") for name in shown}
        return {name: value for name, value in now.items() if value != shown[name]}

    def fields(self, stored: dict[str, str]) -> dict[str, str]:
        """What a form is to hold: what is stored, with any edits that have not been saved."""
        return stored | self.edits | {"shown": urlencode(stored)}

    def change_settings(self, **changes: object) -> None:
        save_settings(**self.settings.revised(**changes).differences(self.settings))

    def text(self, id: str, /, **facts: object) -> str:
        return self.words.text(f"page-{id}", **facts)

    def time_of_day(self, when: time) -> str:
        return format_time(when, "short", locale=self.words.language)

    def name_of(self, child: Child) -> str:
        return child.name or self.words.text(f"{child.animal}.button")

    def explain(self, error: Exception) -> Explanation:
        if isinstance(error, ExplainedError):
            return Explanation(self.text(f"error-{error.reason}", **error.facts))
        reason = next((x for kind, x in _REASONS.items() if isinstance(error, kind)), "other")
        return Explanation(self.text(f"error-{reason}"), str(error))

    def here(self, **query: object) -> str:
        """This page's address with another query. It stays a part of the first visit."""
        query |= {"setup": 1} if self.is_setup else {}
        return f"{self.path}?{urlencode(query)}" if query else self.path

    def render(self, template: str, /, **values: object) -> web.Response:
        done = f"done-{self.query.get('done')}"
        html = _TEMPLATES.get_template(f"{template}.html").render(
            values,
            request=self,
            t=self.text,
            words=self.words,
            steps=SETUP,
            error=self.error and self.explain(self.error),
            done=self.text(done) if self.words.has(f"page-{done}") and not self.error else "",
        )
        return web.Response(
            text=html,
            status=400 if self.error else 200,
            content_type="text/html",
            headers={"Content-Security-Policy": POLICY},
        )


def redirect(address: str) -> web.Response:
    return web.Response(status=303, headers={"Location": address})
