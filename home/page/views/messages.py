"""Which relatives may send a child voice messages, and whether she may answer."""

import time

from aiohttp import web
from sqlalchemy import Connection

from rollalong.bot.store import chats, home_children
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.store import links, relatives
from rollalong.engine.store.links import Link
from rollalong.engine.voice_messages import Consent
from rollalong.home.backups import finish_erasing
from rollalong.home.errors import ExplainedError
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.page.views.children import asked_for


def show(request: PageRequest) -> web.Response:
    child = asked_for(request, request.children())
    with request.site.store() as store, store.reading() as db:
        link = _link(db, child.id)
        adults = relatives.adults(db, link.child) if link else []
        values = _as_fields(db, link) if link else {}
    return request.render(
        "messages", child=child, link=link, adults=adults, values=request.fields(values)
    )


def save(request: PageRequest) -> web.Response:
    child = asked_for(request, request.children())
    with request.site.store() as store:
        with store.writing() as db:
            link = _link(db, child.id)
            chat = chats.lock(db, link.chat) if link else None
            if not (link and chat) or request.form.get("chat") != str(link.chat):
                raise ExplainedError("stale")
            with ChatTransaction(db, chat, time.time()) as transaction:
                _change(transaction, link, request.edits)
        finish_erasing(store)
    return redirect("/?done=saved")


def _change(transaction: ChatTransaction, link: Link, edits: dict[str, str]) -> None:
    """If somebody new may speak to the child, the chat is told."""
    db = transaction.db
    transaction.open_tables()  # locked before the link, in the spoken game's order
    old = relatives.consent(db, link.child, lock=True)
    values = _as_fields(db, link) | edits
    named = frozenset(x.id for x in relatives.adults(db, link.child) if values[x.key])
    new = Consent(bool(values["hears"]), bool(values["answers"]), named)
    home_children.set_consent(transaction, link.child, new)
    if new.hears and named - (old.relatives if old.hears else set()):
        for own in (x for x in home_children.of_chat(transaction) if x.id == link.child):
            transaction.send_page("voices-open", link.topic, child=own.key)


def _link(db: Connection, child_id: int | None) -> Link | None:
    return next((link for link in links.load_all(db) if link.child == child_id), None)


def _as_fields(db: Connection, link: Link) -> dict[str, str]:
    consent = relatives.consent(db, link.child)
    ticks = {x.key: x.id in consent.relatives for x in relatives.adults(db, link.child)}
    ticks |= {"hears": consent.hears, "answers": consent.answers}
    return {name: "on" if is_on else "" for name, is_on in ticks.items()}
