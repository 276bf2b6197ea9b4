from random import Random

import pytest

from rollalong.engine import Match, MoveError, SetupError
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Chance, Table


def mixed(pieces):
    match = Match("jigsaw", 1)
    match.play("build riding")
    assert match.legal() == ["cut 4", "cut 6", "cut 9"]
    match.play(f"cut {pieces}")
    match.throw(Random(1))
    return match


@pytest.mark.parametrize("pieces", [4, 6, 9])
def test_a_picture_is_built_with_the_template_and_then_without(pieces):
    match = mixed(pieces)
    for has_template in (True, False):
        assert match.view().template is has_template
        assert match.question().by_touch
        for piece in range(pieces, 0, -1):
            match.play(f"place {piece}")
        if has_template:
            match.play("again")
            match.throw(Random(2))
    assert match.winners == [0]
    completing = [event for event in match.events if match.game.completed(event) == "riding"]
    assert [event.kind for event in completing] == ["jigsaw-whole"]


def test_one_try_is_enough_and_a_piece_is_placed_only_once():
    match = mixed(4)
    for piece in "2143":
        match.play(f"place {piece}")
        for wrong in (piece, "5"):
            with pytest.raises(MoveError):
                match.play(f"place {wrong}")
    match.play("finish")
    assert match.winners == [0]


def test_a_grown_up_can_fix_the_size_and_switch_the_template_off():
    match = Match("jigsaw", 1, {"pieces": 6})
    match.play("build drawing")
    with pytest.raises(MoveError):
        match.play("mix 1 2 3 4 5 5")
    match.play("mix 6 5 4 3 2 1")
    assert not match.view(template=False).template
    with pytest.raises(SetupError, match="from 3 to 9, or 0"):
        Match("jigsaw", 1, {"pieces": 2})


def test_the_table_leaves_the_last_piece_to_the_child():
    table, chance = Table("jigsaw", changes={"pieces": 4}), Chance.seeded(1)
    lobby.add_seat(table, Kind.PERSON)
    lobby.start(table, chance)
    for move in ("build football", "place 1", "place 2", "place 3"):
        table.answer(move, chance, seats=[0], moves_seen=len(table.match.moves))
    assert table.match.legal() == ["place 4"]
