import re

import pytest

from rollalong.engine import Event, Match, Skill
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle
from rollalong.engine.games import GAMES
from rollalong.engine.simulation import simulate
from rollalong.locales import words_in
from rollalong.locales.narrator import Narrator, read_aloud

ENGLISH = words_in("en")
ANIMALS = ["frog", "panda"]


def test_a_turn_is_read_aloud_by_animal_with_its_arithmetic_and_the_question():
    match = Match("jumbolino", 2, {"heads": True})
    events = match.play("roll 5 3") + match.play("take clown")
    assert read_aloud(ENGLISH, events, ANIMALS, match.question(), match.seat) == [
        "The frog rolls five and three.",
        "Five take away three is two! The clown gets a belly!",
        "Your turn, panda. Say: roll!",
    ]


@pytest.mark.parametrize("name", ["jumbolino", "hobby"])
def test_a_game_read_aloud_has_no_i_and_no_digit(name):
    options = settle(GAMES[name], 2, Preset.EVERYTHING, {})
    for match, _ in simulate(name, options, [Skill.GENTLE] * 2, 3, 0):
        text = " ".join(read_aloud(ENGLISH, match.events, ANIMALS))
        assert "Hooray" in text
        assert not re.search(r"\d|\b(I|me|my|mine)\b", text)


def test_a_name_is_read_in_place_of_its_animal_without_its_markup():
    events = Match("jumbolino", 2).play("roll 5 3")
    [line, _] = read_aloud(ENGLISH, events, ANIMALS, names=["Oma { $a }", ""])
    assert line == "Oma a rolls five and three."


def test_wordings_are_taken_in_turn():
    narrator, nothing = Narrator(ENGLISH, ANIMALS), Event("jumbolino-nothing", 0)
    wordings = ENGLISH.wordings("say-jumbolino-nothing")
    assert [narrator.event(nothing) for _ in range(2 * len(wordings))] == wordings * 2


def test_an_event_with_no_spoken_message_is_read_from_its_written_one():
    assert read_aloud(ENGLISH, [Event("notice-came-back", 1)], ANIMALS) == ["The panda is back!"]
