"""The house rules, the computer's play, and the household's minutes."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from aiohttp import web

from rollalong.engine import Skill
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import Switch
from rollalong.home.page.request import PageRequest, redirect
from rollalong.home.page.views.children import minute_options

AS_USUAL = ""


class RuleField(NamedTuple):
    """One house rule in the form. Its options are values in JSON."""

    game: str
    name: str
    label: str
    hint: str
    options: dict[str, str]


def show(request: PageRequest) -> web.Response:
    settings, rules = request.settings, list(_rules(request))
    stored = {name: json.dumps(value) for name, value in settings.house_rules.items()}
    values = {f"rule-{rule.name}": stored.get(rule.name, AS_USUAL) for rule in rules} | {
        "minutes": f"{settings.minutes or 0:g}",
        "skill": (settings.skill or Skill.GENTLE).value,
        "computer": "on" if settings.computer else "",
        "template": "on" if settings.template else "",
    }
    return request.render(
        "rules",
        values=request.fields(values),
        rules=rules,
        minutes=minute_options(request, settings.minutes),
        skills=_skills(request),
    )


def save(request: PageRequest) -> web.Response:
    edits, house_rules = request.edits, dict(request.settings.house_rules)
    for rule in (rule for rule in _rules(request) if f"rule-{rule.name}" in edits):
        house_rules.pop(rule.name, None)
        if (value := request.chosen(f"rule-{rule.name}", rule.options)) != AS_USUAL:
            house_rules[rule.name] = json.loads(value)
    changes: dict[str, object] = {x: bool(edits[x]) for x in ("computer", "template") if x in edits}
    if "minutes" in edits:
        changes["minutes"] = float(request.chosen("minutes", minute_options(request, None))) or None
    if "skill" in edits:
        changes["skill"] = Skill(request.chosen("skill", _skills(request)))
    request.change_settings(house_rules=house_rules, **changes)
    return redirect("/?done=saved")


def _skills(request: PageRequest) -> dict[str, str]:
    return {skill.value: request.text(f"skill-{skill}") for skill in Skill}


def _rules(request: PageRequest) -> Iterator[RuleField]:
    """A rule that several games have stands with the first of them, and holds for all."""
    words, stored, seen = request.words, request.settings.house_rules, set()
    for game in GAMES.values():
        for rule in (rule for rule in game.house_rules if rule.name not in seen):
            seen.add(rule.name)
            id, options = f"{game.name}-rule-{rule.name}", {AS_USUAL: request.text("as-usual")}
            if isinstance(rule, Switch):
                label, hint = words.text(f"{id}.button"), words.text(id)
                options |= {"true": request.text("on"), "false": request.text("off")}
            else:
                label, hint = request.text(f"rule-{rule.name}"), ""
                numbers = rule.choices(game.seats[0])
                options |= {str(x): words.text(f"{id}.button", value=x) for x in numbers}
            if rule.name in stored:
                options.setdefault(json.dumps(stored[rule.name]), request.text("as-set"))
            yield RuleField(game.name, rule.name, label, hint, options)
