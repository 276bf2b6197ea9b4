"""The bot's token, the link that adds it to a group, and the groups that it serves."""

import time
from contextlib import suppress

from aiohttp import web

from rollalong.bot.store import chats, household
from rollalong.engine.store import children, links
from rollalong.home.errors import ExplainedError
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.page.site import BotNames, Site
from rollalong.home.telegram import BotAccount, connect_bot
from rollalong.home.token import load_token, save_token

NAMES_SECONDS = 60
"""The page looks for a new group every few seconds, and must not ask Telegram each time."""


def show(request: PageRequest) -> web.Response:
    site = request.site
    if not (token := load_token()):
        return request.render("new_bot")
    with site.store() as store:
        with store.reading() as db:
            made_at = household.made_at(db, site.group_code, unless_used=True)
            groups, at_home = household.groups(db), children.load_all(db)
            chat_of = {link.child: link.chat for link in links.load_all(db)}
        if made_at is None or abs(time.time() - made_at) > household.CODE_SECONDS / 2:
            with store.writing() as db:
                site.group_code = household.new_code(db, time.time())
    names, trouble = None, None
    try:
        names = _names(site, token, set(groups.values()))
    except ExplainedError as error:
        trouble = request.explain(error)
    return request.render(
        "telegram",
        names=names,
        trouble=trouble,
        code=site.group_code,
        groups=[
            (id, address, [x.name for x in at_home if chat_of.get(x.id or 0) == id])
            for id, address in groups.items()
        ],
        named=[child.name for child in at_home if child.name],
        has_nameless=not all(child.name for child in at_home),
    )


def submit(request: PageRequest) -> web.Response:
    if "token" in request.form:
        connect_bot(request.form.pop("token"), request.site.api_url)
        return redirect(request.here(done="connected"))
    if "disconnect" in request.form:
        save_token("")
        return redirect(request.here(done="disconnected"))
    with request.site.store() as store, store.writing() as db:
        groups = {str(id): address for id, address in household.groups(db).items()}
        id = request.chosen("remove", groups)
        if chat := chats.lock(db, int(id)):
            household.remove(db, chat, time.time())
    with suppress(ExplainedError):  # the bot ignores that group even if it stays a member
        BotAccount(load_token(), request.site.api_url).leave(groups[id])
    return redirect(request.here(done="group-removed"))


def _names(site: Site, token: str, groups: set[int]) -> BotNames:
    known, now = site.bot_names, time.monotonic()
    if (
        known
        and (known.token, set(known.groups)) == (token, groups)
        and now - known.at < NAMES_SECONDS
    ):
        return known
    bot = BotAccount(token, site.api_url)
    site.bot_names = BotNames(token, bot.username(), {x: bot.title(x) for x in groups}, now)
    return site.bot_names
