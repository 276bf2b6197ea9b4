"""With `--dice real`, the children throw and say what they got."""

from random import Random

import pytest

from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status
from tests.voice.dialogue.children import eager, offered, script
from tests.voice.dialogue.text_devices import TextDevices, last_table


def throws(store, *lines, game="jumbolino"):
    room = TextDevices(script(*lines)).visit(store, game=game, real_dice=True)
    log = last_table(store).log
    return [x.detail for x in log if x.seat == 0 and x.detail.startswith("roll")], room


@pytest.mark.parametrize(
    "lines",
    [
        ["five and three"],
        ["I got a five and a three!"],
        ["5 3"],
        ["5 and 3"],
        ["five", "three"],
        ["5", "3"],
        ["two", "five and three"],
        ["two", "no", "five", "three"],
        ["two and two", "no", "five and three"],
        ["two and two", "that's wrong", "five", "three"],
        ["two and two", "no, five and three"],
    ],
)
@pytest.mark.parametrize("confirmation", ["yes", ""])
def test_both_dice_are_said_repeated_and_may_be_corrected(store, lines, confirmation):
    thrown, room = throws(store, *lines, confirmation)
    assert thrown == ["roll 5 3"]
    assert room.after(lines[-1]).startswith("Five and three")


@pytest.mark.parametrize("protest", [["nope"], ["not six", "not six"], ["three", "three"]])
def test_a_throw_that_the_child_protests_against_is_not_played(store, protest):
    assert throws(store, "six and six", *protest, "two threes", "yes")[0] == ["roll 3 3"]


def test_nothing_counts_before_it_has_been_repeated(store):
    assert throws(store, "five and three")[0] == []


@pytest.mark.parametrize("said", ["", "roll", "you choose", "seven"])
def test_the_game_never_throws_for_the_child(store, said):
    thrown, room = throws(store, *[said] * 12)
    assert (thrown, room.naps > 0) == ([], True)


def test_a_double_is_thrown_again_by_the_child(store):
    thrown, _ = throws(store, "double five", "yes", "six and three", "yes")
    assert thrown == ["roll 5 5", "roll 6 3"]


@pytest.mark.parametrize(("said", "move"), [("four", "roll 4"), ("the cup!", "roll cup")])
def test_the_hobby_games_die_has_a_cup(store, said, move):
    assert throws(store, said, "yes", game="hobby")[0] == [move]


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_a_whole_game_has_the_childs_dice_and_the_computers_own(store, game):
    dice, said, otherwise = Random(1), [], eager()

    def child(choices):
        options = offered(choices)
        if options[0].picture.startswith("die-"):
            face = dice.choice(options)
            said.append(face.picture.removeprefix("die-"))
            return face.words[0]
        return "yes" if options[0].picture == "yes" else otherwise(choices)

    TextDevices(child).visit(store, game=game, real_dice=True)
    table = last_table(store)
    rolls = [entry for entry in table.log if entry.detail.startswith("roll")]
    assert table.status is Status.FINISHED
    assert [face for x in rolls if x.seat == 0 for face in x.detail.split()[1:]] == said
    assert {x.kind for x in rolls if x.seat == 1} == {Played.BY_TABLE}
