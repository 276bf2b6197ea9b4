import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from rollalong.art import has_board
from rollalong.art.catalogue import FIGURES
from rollalong.art.chat_options import board_with_options
from rollalong.engine import Match
from rollalong.engine.events import Tone
from rollalong.engine.game import Preset
from rollalong.engine.games.hobby.rules import TILES
from tests.art.playing import positions

ANIMALS = list(FIGURES)
SEATS = {"jumbolino": range(2, 7), "hobby": range(2, 5), "practice": [1], "jigsaw": [1]}


def board(game, view, animals, recent=()):
    return board_with_options(game, view, animals, recent, [])


def shown(match, recent=(), template=True):
    return board(match.game.name, match.view(template), ANIMALS[: match.players], recent)


def dealt(*first, **options):
    match = Match("hobby", 2, options)
    match.play("deal " + " ".join([*first, *(tile for tile in TILES if tile not in first)]))
    return match


@pytest.mark.parametrize("preset", [Preset.SHORT, Preset.EVERYTHING])
@pytest.mark.parametrize(("game", "players"), [(x, n) for x in SEATS for n in SEATS[x]])
def test_boards_are_small_jpegs_from_start_to_end(game, players, preset):
    story = [(match.view(), events) for match, events in positions(game, players, preset)]
    for view, events in (story[0], story[1], story[len(story) // 2], story[-1]):
        jpeg = board(game, view, ANIMALS[-players:], events)
        assert len(jpeg) <= 150_000
        assert Image.open(BytesIO(jpeg)).format == "JPEG"


@pytest.mark.parametrize("game", ["jumbolino", "hobby", "practice"])
def test_a_new_piece_shows_and_is_marked(game):
    for match, events in positions(game, SEATS[game][0], Preset.PRINTED):
        if any(event.tone is Tone.PIECE for event in events):
            break
        before = match.view()
    assert len({board(game, before, ANIMALS), shown(match), shown(match, events)}) == 3


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_the_turn_and_the_winner_show(game):
    views = [match.view() for match, _ in positions(game, 2, Preset.SHORT)]
    turns = {board(game, views[1]._replace(seat=seat), ANIMALS) for seat in (0, 1)}
    ends = {board(game, views[-1]._replace(winners=(seat,)), ANIMALS) for seat in (0, 1)}
    assert len(turns) == len(ends) == 2


def test_a_picture_can_be_cut_into_any_allowed_number_of_pieces():
    matches = [dealt(pieces=pieces) for pieces in range(3, 10)]
    assert len({shown(match, match.play("roll 1")) for match in matches}) == 7


def test_a_cup_keeps_its_secret_except_while_it_is_turned_over():
    one = dealt("football-1", "swimming-cup", "drawing-cup")
    other = dealt("football-1", "drawing-cup", "swimming-cup")
    assert shown(one) == shown(other)
    for move in ("roll 1", "roll 2"):
        assert shown(one, one.play(move)) == shown(other, other.play(move))
    assert shown(one, one.play("roll 1")) != shown(other, other.play("roll 1"))
    assert shown(one) == shown(other)


def test_the_template_can_be_switched_off():
    practice = Match("practice", 1)
    practice.play("build riding")
    for match in (dealt(), practice):
        assert shown(match, template=True) != shown(match, template=False)


def test_threads_draw_the_same_boards():
    views = [match.view() for match, _ in positions("jumbolino", 2, Preset.SHORT)][:12]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda view: board("jumbolino", view, ANIMALS), views))
    assert together == [board("jumbolino", view, ANIMALS) for view in views]


@pytest.mark.parametrize("game", ["chess", "", "__init__", "..canvas"])
def test_a_game_without_a_layout_has_no_board(game):
    assert not has_board(game)


def test_pictures_need_no_imaging_library():
    code = (
        "import sys, rollalong.art as art; assert art.picture('lion');"
        "assert not {'PIL', 'resvg_py'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
