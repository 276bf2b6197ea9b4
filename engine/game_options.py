"""Checks a game's options, and works out their values from a preset and the players' changes."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from rollalong.engine.errors import SetupError
from rollalong.engine.game import Preset
from rollalong.engine.games import AnyGame
from rollalong.engine.house_rules import HouseRule, Options, Share, Wishes, quote
from rollalong.engine.questions import Question, named


def check_options(game: AnyGame, players: int, given: Options) -> dict[str, Any]:
    """Every option's value, with defaults for those left out. Anything amiss is refused."""
    check_players(game, players)
    for name in given:
        find_rule(game, name)
    return {
        rule.name: rule.check(given[rule.name], players)
        if rule.name in given
        else rule.fit(rule.default, players)
        for rule in game.house_rules
    }


def check_players(game: AnyGame, players: int) -> None:
    if type(players) is not int or players not in game.seats:
        low, high = game.seats[0], game.seats[-1]
        allowed = f"{low} to {high} players" if low < high else f"{low} player"
        raise SetupError(f"The game {game.name} is for {allowed}, not {quote(players)}.")


def find_rule(game: AnyGame, name: str) -> HouseRule:
    rules = {rule.name: rule for rule in game.house_rules}
    if name not in rules:
        close = get_close_matches(name[:40], rules, n=1)
        advice = f'did you mean "{close[0]}"?' if close else f"it has {', '.join(rules) or 'none'}."
        raise SetupError(f"The game {game.name} has no option {quote(name)}; {advice}")
    return rules[name]


def check_changes(game: AnyGame, players: int, changes: Options) -> None:
    """Refuse house rules that do not fit this number of players. `settle` would adjust them."""
    check_players(game, players)
    for name, value in changes.items():
        rule = find_rule(game, name)
        if not (isinstance(rule, Share) and type(value) is int and value in rule.choices(players)):
            rule.check(value, players)


def choices_in_force(game: AnyGame, players: int, preset: Preset, changes: Options) -> Options:
    """Each house rule's setting: the players' change, else the preset's, else the default.

    A choice that this many players rule out gives way to the nearest that they allow.
    """
    chosen = {**game.preset(preset, players), **changes}
    settings = {}
    for rule in game.house_rules:
        value, choices = chosen.get(rule.name, rule.default), rule.choices(players)
        fits = not isinstance(value, int) or value in choices
        settings[rule.name] = value if fits else min(max(value, choices[0]), choices[-1])
    return settings


def settle(
    game: AnyGame, players: int, preset: Preset, changes: Options, wishes: Wishes = ()
) -> dict[str, Any]:
    """Every option's value, fitted to the number of players and to their wishes."""
    check_players(game, players)
    chosen = choices_in_force(game, players, preset, changes)
    return {
        rule.name: rule.fit(value, players, wishes) if isinstance(value, int) else value
        for rule, value in zip(game.house_rules, chosen.values(), strict=True)
    }


def wish_question(game: AnyGame, gone: Iterable[str] = ()) -> Question | None:
    """What a player may choose for their own seat before the start, if the game has such."""
    for rule in game.house_rules:
        if isinstance(rule, Share):
            left = set(rule.things) - set(gone)
            options = tuple(named(thing) for thing in rule.things if thing in left)
            return Question(f"{game.name}-ask-{rule.name}", options, any_order=True)
    return None
