"""Adding a child, their settings, and erasing them."""

from datetime import datetime, time

from aiohttp import web

from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.tables.seats import ANIMALS
from rollalong.home.children import AUTOMATIC, OFF, ChildEdit, editing
from rollalong.home.errors import ExplainedError
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.page.views.overview import language_names

MINUTES = (5, 10, 15, 20, 30, 45, 60, 90)
HALF_HOURS = [time(hour, minute) for hour in range(24) for minute in (0, 30)]
EVENING = [x for x in HALF_HOURS if x >= time(16)]
MORNING = [x for x in HALF_HOURS if time(4) <= x <= time(12)]
USUAL_WAKING = time(7)


def asked_for(request: PageRequest, children: list[Child]) -> Child:
    for child in children:
        if str(child.id) == request.query["child"]:
            return child
    raise ExplainedError("no-child")


def minute_options(request: PageRequest, now: float | None) -> dict[str, str]:
    """With the number that is set `now`, which a command may have given."""
    numbers = sorted({*MINUTES, *filter(None, [now])})
    limits = {f"{number:g}": request.text("minutes-a-day", minutes=number) for number in numbers}
    return {"0": request.text("no-limit"), **limits}


def show_new(request: PageRequest) -> web.Response:
    taken = {child.animal for child in request.children()}
    free = [animal for animal in ANIMALS if animal not in taken]
    if not free:
        raise ExplainedError("no-animal")
    values = {"name": "", "animal": free[0]} | request.form
    return request.render("new_child", values=values, animals=ANIMALS, taken=taken)


def add(request: PageRequest) -> web.Response:
    with request.site.store() as store, editing(store, request.words) as roster:
        roster.add(request.form.get("name", ""), request.form.get("animal"))
    return redirect(request.onward if request.is_setup else "/?done=saved")


def show(request: PageRequest) -> web.Response:
    children = request.children()
    child, settings, text = asked_for(request, children), request.settings, request.text
    start, end = child.bedtime or (None, USUAL_WAKING)
    values = {
        "name": child.name,
        "animal": child.animal,
        "language": child.language or AUTOMATIC,
        "level": child.level.value if child.is_level_fixed else AUTOMATIC,
        "minutes": AUTOMATIC if child.minutes is None else f"{child.minutes:g}",
        "bedtime": OFF if start is None else f"{start:%H:%M}",
        "until": f"{end:%H:%M}",
        "captions": "on" if child.has_captions(settings.captions) else "",
    }
    names, minutes = language_names(), minute_options(request, child.minutes)
    levels = {level.value: text(f"level-{level}") for level in Level}
    usual_minutes = minute_options(request, settings.minutes)[f"{settings.minutes or 0:g}"]
    return request.render(
        "child",
        child=child,
        values=request.fields(values),
        animals=ANIMALS,
        taken={other.animal for other in children if other is not child},
        languages={AUTOMATIC: text("as-household", value=names[settings.spoken_language]), **names},
        levels={AUTOMATIC: text("level-adapts", level=levels[child.level]), **levels},
        minutes={AUTOMATIC: text("as-household", value=usual_minutes), **minutes},
        bedtimes={OFF: text("no-bedtime"), **_times(request, EVENING, start)},
        wakings=_times(request, MORNING, end),
        now=request.time_of_day(datetime.now().time()),
    )


def save(request: PageRequest) -> web.Response:
    edits, start, bedtime = request.edits, request.form.get("bedtime"), None
    if "bedtime" in edits or ("until" in edits and start != OFF):
        bedtime = OFF if start == OFF else f"{start}-{request.form.get('until')}"
    texts = {x: edits.get(x) for x in ("name", "animal", "level", "language", "minutes")}
    captions = bool(edits["captions"]) if "captions" in edits else None
    with request.site.store() as store, editing(store, request.words) as roster:
        child = asked_for(request, roster.children)
        roster.change(child, ChildEdit(**texts, bedtime=bedtime, captions=captions))
    return redirect("/?done=saved")


def ask_to_erase(request: PageRequest) -> web.Response:
    return request.render("erase", child=asked_for(request, request.children()))


def erase(request: PageRequest) -> web.Response:
    with request.site.store() as store, editing(store, request.words) as roster:
        roster.erase(asked_for(request, roster.children))
    return redirect("/?done=erased")


def _times(request: PageRequest, usual: list[time], now: time | None) -> dict[str, str]:
    times = sorted({*usual, *([] if now is None else [now])})
    return {f"{x:%H:%M}": request.time_of_day(x) for x in times}
