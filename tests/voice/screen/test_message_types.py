"""The page's types name the fields that the server really sends. This needs no Node.js."""

import re
from dataclasses import replace

import pytest

from rollalong.art.items import Board, Item, Slot, Sprite
from rollalong.art.motions import REST, Motion, Pose
from rollalong.voice.ports.room import Choice
from rollalong.voice.screen.scene import Scene, SceneEncoder, ShownChoices
from rollalong.voice.screen.server import PAGE


def declared(name):
    """The fields of a typedef in messages.js, which has them on its own line or as properties."""
    typedefs = (PAGE / "messages.js").read_text("utf-8").split("@typedef")[1:]
    [typedef] = [x for x in typedefs if re.match(rf".*}} {name}\b", x)]
    first_line = typedef.splitlines()[0]
    return re.findall(r"(\w+):", first_line) + re.findall(r"@property {.*} \[?(\w+)", typedef)


@pytest.fixture
def scene():
    piece = Item("piece", Sprite(10, 10, "<g/>"), 0, 0, slot=Slot(1, 1, 1, 1))
    roll = Choice("roll", "Roll", ("roll",), "roll", place=0)
    whole = Scene(
        board=Board(800, "white", [piece]),
        motions=(Motion("piece", [REST], 1, stays=True),),
        offer=ShownChoices("id", (roll,)),
        shortcuts=(roll,),
    )
    encoder = SceneEncoder()
    return encoder.encode(whole) | encoder.encode(replace(whole, speech=(50,)))


def test_each_part_of_a_scene_has_the_declared_fields(scene):
    [item] = scene["board"]["items"]
    parts = {
        "Scene": scene,
        "Board": scene["board"],
        "Item": item,
        "Slot": item["slot"],
        "Motion": scene["motions"][0],
        "Offer": scene["offer"],
        "Button": scene["shortcuts"][0],
    }
    assert {x: set(declared(x)) for x in parts} == {x: set(part) for x, part in parts.items()}
    assert scene["offer"]["options"] == scene["shortcuts"]


def test_a_pose_is_a_list_in_the_declared_order():
    assert declared("Pose") == list(Pose._fields)
