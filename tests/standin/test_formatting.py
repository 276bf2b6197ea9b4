import pytest

from tests.standin.formatting import command_entities, is_blank, parse
from tests.standin.refusals import Violation
from tests.standin.schema import load_schema


def test_entities_are_measured_in_utf16_units_after_trimming():
    text, entities = parse(" \n🎲 <b>a <I>&lt;&#x27;&nbsp;</I></b> > & ", "HTML")
    assert text == "🎲 a <'&nbsp; > &"
    assert entities == [
        {"type": "bold", "offset": 3, "length": 10},
        {"type": "italic", "offset": 5, "length": 8},
    ]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("é <3", 'Unsupported start tag "3" at byte offset 3'),
        ("1 < 2", 'Unsupported start tag ""'),
        ("a<br>b", 'Unsupported start tag "br"'),
        ("<b>a", 'end tag corresponding to start tag "b"'),
        ("<b><i>a</b></i>", "Unmatched end tag"),
        ("a</b>", "Unexpected end tag"),
        ("<b>a</b", "Unclosed end tag"),
        ('<a href="x>a</a>', "Unclosed start tag"),
        ("<span>a</span>", "tg-spoiler"),
    ],
)
def test_bad_html_is_refused(source, complaint):
    with pytest.raises(Violation, match=complaint):
        parse(source, "HTML")
    assert parse(source, None) == (source, [])


def test_blank_means_that_nothing_shows():
    assert is_blank("\u2068\u3164\u200b \u2069")
    assert not is_blank("\u2068🎲\u2069")


def test_commands_are_marked_wherever_they_stand():
    assert command_entities("🎲 /Go@some_bot and/or") == [
        {"type": "bot_command", "offset": 3, "length": 12}
    ]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({}, "commands is required"),
        ({"commands": [], "colour": 1}, "has no field colour"),
        ({"commands": [{"command": 1, "description": "a"}]}, "[0].command must be String"),
        ({"commands": [], "scope": {"type": "everywhere"}}, "scope.type must be"),
        ({"commands": [], "scope": {"type": "chat", "chat_id": True}}, "chat_id must be Integer"),
    ],
)
def test_the_schema_reaches_into_nested_objects(shared, fields, complaint):
    [problem] = load_schema().call_problems("setMyCommands", fields)
    assert complaint in problem
