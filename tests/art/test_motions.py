"""What the page is given to move: the layouts' motions, and the overlays."""

import pytest

from rollalong import art
from rollalong.art import overlays, raster
from rollalong.art.catalogue import FIGURES
from rollalong.art.motions import REST
from rollalong.engine import Match
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.rules import TILES
from rollalong.locales import words_in
from rollalong.locales.narrator import SOUND_LINE
from rollalong.voice.dialogue.album import acts_of, collections
from tests.art.playing import positions

ANIMALS = list(FIGURES)
SUBJECTS = [subject for each in collections() for subject in each.subjects]


def keys(items):
    return [key for item in items for key in (item.key, *keys(item.parts))]


def check(board, motions):
    shown = keys(board.items)
    assert len(shown) == len(set(shown))
    assert {motion.key for motion in motions} <= set(shown)
    assert all(len(motion.poses) > 1 for motion in motions)


@pytest.mark.parametrize("preset", [Preset.SHORT, Preset.EVERYTHING])
@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_a_board_and_moves_only_what_is_on_it(game, preset):
    layout, moved = art.layout(game), 0
    for players in {GAMES[game].seats[0], GAMES[game].seats[-1]}:
        before = None
        for match, events in positions(game, players, preset):
            for told in range(1, len(events) + 1) if before else ():
                view = layout.partway(before, match.view(), events[:told])
                motions = layout.animate(before, view, events[told - 1])
                check(layout.lay_out(view, ANIMALS, events[:told]), motions)
                moved += len(motions)
            before = match.view()
    assert moved > 4


@pytest.mark.parametrize("game", GAMES)
def test_what_can_be_chosen_can_be_touched_on_the_board(game):
    touchable = 0
    for match, events in positions(game, GAMES[game].seats[0], Preset.PRINTED):
        question = match.question()
        if question and not question.message.endswith(("size", "again")):
            board = art.layout(game).lay_out(match.view(), ANIMALS, events)
            on_board = {key for item in board.items for key in (item.answer, item.kind)}
            assert {option.key for option in question.options} <= on_board
            touchable += 1
    assert touchable > 4


def test_a_figure_hops_once_for_each_pip_and_skips_empty_fields():
    match, layout = Match("hobby", 2), art.layout("hobby")
    for move in ("deal " + " ".join(TILES), "roll 1", "roll 1"):
        match.play(move)
    before, events = match.view(), match.play("roll 4")
    view = layout.partway(before, match.view(), events[:1])
    [hop] = [x for x in layout.animate(before, view, events[0]) if x.key == "seat-0"]
    rests = {(x.x, round(x.y)) for x in hop.poses if round(x.scale, 3) == 1}
    assert (len(rests), hop.poses[-1]) == (5, REST)
    assert not view.fields[4].taken, "the piece is taken only when that is told"


@pytest.mark.parametrize("subject", SUBJECTS)
def test_each_act_is_its_own_and_has_a_beat_for_each_sound(subject):
    seen = []
    for _, number in acts_of(subject):
        board, beats = overlays.act(subject, number)
        lines = words_in("en").text(f"act-{subject}-{number}").splitlines()
        assert len(beats) == 1 + sum(bool(SOUND_LINE.fullmatch(line)) for line in lines)
        for motions in beats:
            check(board, motions)
        assert keys(board.items) not in seen
        seen.append(keys(board.items))
    assert len(seen) >= 3


def test_an_act_that_has_no_choreography_shows_its_subject():
    for subject in ("clown", "riding"):
        board, [motions] = overlays.act(subject, 99)
        check(board, motions)
        assert [motion.key for motion in motions] == [f"actor-{subject}"]


@pytest.mark.parametrize(
    ("groups", "take_away"), [((4,), False), ((6, 6), False), ((5, 3), True), ((9,), False)]
)
def test_a_sum_shows_its_pips_and_its_result_only_when_it_is_counted(groups, take_away):
    asked, _ = overlays.numbers(groups, take_away, counting=False)
    assert sum(key.startswith("pip-") for key in keys(asked.items)) == sum(groups)
    counted, motions = overlays.numbers(groups, take_away, counting=True)
    check(counted, motions)
    assert ["result" in keys(x.items) for x in (asked, counted)] == [False, True]


def test_the_album_shows_what_a_child_has():
    def drawn(have, stars):
        return raster.jpeg(overlays.album("frog", [("clown", have, 3)], stars)[0])

    assert len({drawn(0, 0), drawn(1, 0), drawn(2, 0), drawn(2, 1), drawn(2, 500)}) == 5
