from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from rollalong import art
from rollalong.art.catalogue import FIGURES
from rollalong.art.props import prop
from rollalong.engine.game import Preset
from rollalong.engine.game_options import wish_question
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.motifs import CUPS, HOBBIES, HOBBY_OF
from rollalong.engine.games.jumbolino.rules import ARTISTS
from tests.art.playing import positions

DRAWINGS = [file.stem for file in Path(art.__file__).parent.glob("drawings/*/*.svg")]
SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect"}


def pictures_in(question):
    for option in question.options if question else ():
        yield option.picture
        yield from pictures_in(option.further)


def test_no_two_drawings_share_an_id():
    assert len(DRAWINGS) == len(set(DRAWINGS))


def test_every_drawing_renders_and_is_only_shapes():
    for id in DRAWINGS:
        svg = art.picture(id).decode()
        tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(svg).iter()}
        assert tags <= SHAPES, id
        png = resvg_py.svg_to_bytes(svg, width=48, skip_system_fonts=True)
        assert Image.open(BytesIO(png)).getbbox(), id


@pytest.mark.parametrize("game", GAMES)
def test_every_option_of_a_question_has_its_picture(game):
    used = {game, *pictures_in(wish_question(GAMES[game]))}
    for seed in range(10):
        for match, _ in positions(game, GAMES[game].seats[0], Preset.EVERYTHING, seed):
            used.update(pictures_in(match.question()))
    assert len(used) > 5
    assert used <= set(DRAWINGS)


def test_every_part_of_a_game_has_its_picture():
    assert {*ARTISTS, *HOBBIES, *HOBBY_OF, *CUPS, *FIGURES} <= set(DRAWINGS)


@pytest.mark.parametrize("artist", ARTISTS)
def test_an_artist_is_six_pieces_and_nothing_else(artist):
    pieces = sorted(group.get("id") for group in ElementTree.fromstring(art.picture(artist)))
    assert pieces == [f"piece-{number}" for number in range(1, 7)]


@pytest.mark.parametrize(
    "id", ["", "unicorn", "lion.svg", "figures/lion", "../cups/cup", "*", "\0"]
)
def test_an_unknown_id_has_no_picture(id):
    assert art.picture(id) is prop(id) is None


def test_a_group_of_animals_is_drawn_from_just_those():
    drawn = {prop(" ".join(list(FIGURES)[start:end])) for start in range(3) for end in (4, 6)}
    assert len(drawn) == 6
    assert prop("lion unicorn") is None
