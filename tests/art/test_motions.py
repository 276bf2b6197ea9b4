"""What the page is given to move: the layouts' motions, and the overlays."""

import pytest

from rollalong import art
from rollalong.art import overlays, raster
from rollalong.art.acts import repertoire
from rollalong.art.catalogue import FIGURES
from rollalong.art.items import WIDTH, Shape
from rollalong.art.motions import REST
from rollalong.engine import Match
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.rules import TILES
from rollalong.voice.dialogue.performances import collections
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


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("preset", [Preset.SHORT, Preset.EVERYTHING])
@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_a_board_and_moves_only_what_is_on_it(game, preset, shape):
    layout, moved = art.layout(game), 0
    for players in {GAMES[game].seats[0], GAMES[game].seats[-1]}:
        before = None
        for match, events in positions(game, players, preset):
            for told in range(1, len(events) + 1) if before else ():
                view = layout.partway(before, match.view(), events[:told])
                motions = layout.animate(before, view, events[told - 1], shape)
                check(layout.lay_out(view, ANIMALS, events[:told], shape), motions)
                moved += len(motions)
            before = match.view()
    assert moved > 4


@pytest.mark.parametrize("game", GAMES)
def test_what_can_be_chosen_can_be_touched_on_the_board(game):
    touchable = 0
    for match, events in positions(game, GAMES[game].seats[0], Preset.PRINTED):
        question = match.question()
        if question and not question.message.endswith(("size", "again")):
            board = art.layout(game).lay_out(match.view(), ANIMALS, events, Shape.TALL)
            assert {option.key for option in question.flat()} <= {x.answer for x in board.items}
            # A phone draws a unit as nearly half a pixel. A smaller item gets a button as well.
            assert all(min(x.sprite[:2]) > 140 for x in board.items if x.is_button)
            touchable += 1
    assert touchable > 4


def test_a_figure_hops_once_for_each_pip_and_skips_empty_fields():
    match, layout = Match("hobby", 2), art.layout("hobby")
    for move in ("deal " + " ".join(TILES), "roll 1", "roll 1"):
        match.play(move)
    before, events = match.view(), match.play("roll 4")
    view = layout.partway(before, match.view(), events[:1])
    motions = layout.animate(before, view, events[0], Shape.SQUARE)
    [hop] = [x for x in motions if x.key == "seat-0"]
    rests = {(x.x, round(x.y)) for x in hop.poses if round(x.scale, 3) == 1}
    assert (len(rests), hop.poses[-1]) == (5, REST)
    assert not view.fields[4].taken, "the piece is taken only when that is told"


@pytest.mark.parametrize("subject", SUBJECTS)
def test_each_ending_goes_on_from_its_opening_on_the_same_stage(subject):
    stages = []
    for number, script in enumerate(repertoire(subject).acts, 1):
        stage, opening = overlays.act(subject, number)
        endings = [overlays.act(subject, number, n) for n in (1, 2, 3)]
        for (board, beats), ending in zip(endings, script.endings, strict=True):
            assert (board, beats[: len(opening)]) == (stage, opening)
            assert len(beats) == len(opening) + len(ending.beats)
            assert art.picture(ending.name)
            for motions, beat in zip(beats, (*script.opening, *ending.beats), strict=True):
                check(board, motions)
                assert {f"actor-{name}" for name in beat.moves} <= set(keys(board.items))
        assert len({repr(beats) for _, beats in endings}) == 3
        stages.append(tuple(keys(stage.items)))
    assert len(set(stages)) == 3


def test_the_album_shows_what_the_children_have_and_each_page_is_an_answer():
    def drawn(have, *owners):
        board, motions = overlays.album(owners, [("clown", have, 3)], Shape.SQUARE)
        check(board, motions)
        assert [item.answer for item in board.items if item.is_button] == ["clown"] * bool(have)
        return raster.jpeg(board)

    frog, star, many = ("frog", 0), ("frog", 1), ("lion", 5000)
    albums = drawn(0, frog), drawn(1, frog), drawn(2, frog), drawn(2, star), drawn(2, star, many)
    assert len(set(albums)) == 5


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("players", [1, 2, 6])
def test_at_the_finale_everyone_cheers_in_view_and_the_winner_is_crowned(players, shape):
    board, motions = overlays.finale(ANIMALS[:players], ANIMALS[:1], ["clown", "riding"], shape)
    check(board, motions)
    assert sum(x.key.startswith("player") and x.repeats for x in motions) == players
    assert [key for key in keys(board.items) if key.startswith("crown")] == ["crown-0"]
    podiums = [item for item in board.items if item.key.startswith("podium")]
    assert all(x.sprite.width / 2 <= x.x <= WIDTH - x.sprite.width / 2 for x in podiums)
