"""Downloading a backup, and restoring one after a look at what it holds."""

import secrets
import shutil
import tempfile
import time
from datetime import date
from pathlib import Path

from aiohttp import web

from rollalong.engine.store.backups import Backup, back_up
from rollalong.engine.store.database import sqlite_file
from rollalong.engine.store.errors import NewerDatabaseError, StoreError
from rollalong.home import backups
from rollalong.home.errors import ExplainedError
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.page.site import Upload

MOST_BYTES = 200 * 10**6


def show(request: PageRequest) -> web.Response:
    upload = request.site.upload
    if upload and request.query.get("upload") == upload.key:
        names = [request.name_of(child) for child in upload.children]
        return request.render("restore", key=upload.key, games=upload.games, names=names)
    return request.render("backup", is_sqlite=sqlite_file(request.site.db) is not None)


def submit(request: PageRequest) -> web.Response:
    site, form = request.site, request.form
    if (database := sqlite_file(site.db)) is None:
        raise ExplainedError("stale")
    if "download" in form:
        return _download(database)
    upload, site.upload = site.upload, None
    if "cancel" in form:
        return redirect("/backup")
    if "restore" not in form:
        site.upload = _checked(request)
        return redirect(request.here(upload=site.upload.key))
    if upload is None or upload.key != form["restore"]:
        raise ExplainedError("stale")
    backups.restore(upload.backup, database)
    return redirect("/?done=restored")


def _download(database: Path) -> web.Response:
    with tempfile.TemporaryDirectory() as folder:
        back_up(database, file := Path(folder, "backup.db"))
        saved_as = {"Content-Disposition": f'attachment; filename="rollalong-{date.today()}.db"'}
        return web.Response(body=file.read_bytes(), headers=saved_as)


def _checked(request: PageRequest) -> Upload:
    if request.file is None:
        raise ExplainedError("no-backup")
    with request.file, tempfile.TemporaryDirectory() as folder:
        with (file := Path(folder, "backup.db")).open("wb") as copy:
            shutil.copyfileobj(request.file, copy)
        try:
            games, children = backups.contents(backup := Backup(file))
        except NewerDatabaseError:
            raise ExplainedError("newer-backup") from None
        except (StoreError, ValueError):  # the last: a child's row cannot be read
            raise ExplainedError("no-backup") from None
    return Upload(secrets.token_hex(8), backup, games, children, time.monotonic())
