from itertools import combinations
from pathlib import Path

import pytest

from rollalong import art
from rollalong.art.circus import ATTRACTIONS
from rollalong.art.items import WIDTH, Shape
from rollalong.art.overlays import circus

IDS = list(ATTRACTIONS)
COUNTS = range(len(IDS) + 1)


def placed(items, right=0, down=0):
    for item in items:
        yield item._replace(x=right + item.x, y=down + item.y)
        yield from placed(item.parts, right + item.x, down + item.y)


def are_apart(one, other):
    return (
        abs(one.x - other.x) >= (one.sprite.width + other.sprite.width) / 2
        or abs(one.y - other.y) >= (one.sprite.height + other.sprite.height) / 2
    )


def test_every_attraction_has_a_drawing_and_no_drawing_is_left_over():
    drawn = {file.stem for file in Path(art.__file__).parent.glob("drawings/circus/*.svg")}
    assert drawn == set(IDS)


@pytest.mark.parametrize("shape", Shape)
def test_every_item_lies_within_the_board_and_each_motion_names_one(shape):
    for count in COUNTS:
        for starring in (None, *IDS[:count]):
            board, moves = circus("frog", IDS[:count], starring, shape)
            items = list(placed(board.items))
            keys = {item.key for item in items}
            assert len(keys) == len(items)
            assert {move.key for move in moves} <= keys
            assert sum(move.repeats for move in moves) <= 10
            for key, sprite, x, y, *_ in items:
                assert sprite.width / 2 <= x <= WIDTH - sprite.width / 2, key
                assert sprite.height / 2 <= y <= board.height - sprite.height / 2, key
    assert art.picture(board.place)


@pytest.mark.parametrize("shape", Shape)
def test_no_attraction_hides_another_or_the_tent(shape):
    for count in COUNTS:
        board, _ = circus("lion", IDS[:count], None, shape)
        shown = [item for item in board.items if item.key in ("tent", *IDS)]
        assert len(shown) == count + 1
        assert all(item.sprite.width >= 90 for item in shown)
        assert all(are_apart(*pair) for pair in combinations(shown, 2))


def test_the_starring_attraction_is_lit_and_moves_once():
    board, moves = circus("panda", IDS[:5], IDS[2], Shape.SQUARE)
    places = {item.key: (item.x, item.y) for item in board.items}
    assert places["light"] == places[IDS[2]]
    assert [move.repeats for move in moves if move.key == IDS[2]] == [False]


def test_a_complete_circus_promises_no_more():
    for count, is_promised in ((0, True), (len(IDS) - 1, True), (len(IDS), False)):
        board, _ = circus("rabbit", IDS[:count], None, Shape.SQUARE)
        assert any(item.key == "next-star" for item in board.items) == is_promised
