import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollalong.engine import Match, MoveError, RecordError, read_records, to_record
from rollalong.engine.games import GAMES
from rollalong.engine.jsonlines import MAX_BYTES, FileError

RECORD = {
    "format": 1,
    "game": "jumbolino",
    "players": 2,
    "options": {"jackpot": True},
    "moves": ["roll 1 3", "take clown", "roll 1 1", "take dancer", "take juggler"],
    "winners": None,
}
LINE = json.dumps(RECORD)
TWO = f"{LINE}\n{LINE}\n"
SHOUTED = TWO.upper().replace("TRUE", "true").replace("NULL", "null")


def outcomes(data):
    return [str(x) if isinstance(x, RecordError) else to_record(x) for x in read_records(data)]


@pytest.mark.parametrize(
    "data",
    [
        TWO.encode("utf-8-sig"),
        f"{LINE}\n".encode("utf-8-sig") * 2,
        TWO.replace("\n", "\r\n").encode(),
        TWO.replace("\n", "\r").encode(),
        f"\n\n{LINE}\n  \n\n{LINE}".encode(),
        TWO.encode("utf-16"),
        TWO.encode("utf-16-le"),
        TWO.encode("utf-16-be"),
        (json.dumps(RECORD, indent=2) * 2).encode(),
        (json.dumps(RECORD, indent=0) + "\n").encode() * 2,
        json.dumps([RECORD, RECORD], indent="\t").encode(),
        SHOUTED.encode(),
        TWO.replace("roll 1 3", " Roll  1 3 ").encode(),
        TWO.replace('"format"', '"name": "a {b", "format"').encode(),
        TWO.replace('"format"', '"name": "Zoë", "format"').encode("cp1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert outcomes(data) == outcomes(TWO.encode())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer format"),
        ({"format": True}, "whole number"),
        ({"game": "chess"}, "choose from jumbolino"),
        ({"players": 7}, "2 to 6 players"),
        ({"players": 2.0}, "whole number"),
        ({"options": {"jakpot": True}}, 'did you mean "jackpot"'),
        ({"options": {"goal": True}}, "whole number from 0 to 3"),
        ({"options": []}, "must be an object"),
        ({"winners": [0]}, "do not finish the game"),
        ({"moves": [7]}, "must be text"),
        ({"moves": ["roll 1 1"] * 100_001}, "at most 100,000 moves"),
        ({"moves": ["\x1b[2J\ud800"]}, "is not a move"),
        ({"game": "hobby", "options": {"hobbies": [[["riding"]], [{}]]}}, "equally long list"),
        ({"game": "hobby", "options": {"hobbies": [["riding", "drawing"], ["football"]]}}, "equal"),
    ],
)
def test_a_refusal_names_its_cause(change, cause):
    [sentence] = outcomes(json.dumps({**RECORD, **change}, separators=",:").encode())
    assert cause in sentence
    assert sentence.isprintable()


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (LINE[:60], "Line 2 is cut off"),
        (LINE[:-20], "Line 2 is cut off"),
        (LINE.replace("true", "yes"), "Line 2 is not valid JSON"),
        ("my games", "Line 2 is not a JSON object"),
        ('{"a":' + "[" * 100_000, "nested more than 16 deep"),
        ('{"a":"' + "x" * 3_000_000 + '"}', "longer than"),
        ('{"format":' + "9" * 5000 + "}", "too many digits"),
        ('{"format":1,"Format":2}', "twice"),
    ],
    ids=range(8),
)
def test_a_damaged_line_does_not_hide_the_next(damaged, cause):
    first, refusal, last = outcomes(f"{LINE}\n{damaged}\n{LINE}".encode())
    assert cause in refusal
    assert [first, last] == outcomes(TWO.encode())


LAYOUTS = {
    "indented array": lambda records: json.dumps(records, indent=2),
    "array on one line": json.dumps,
    "array with a record on each line": lambda x: "[\n  " + ",\n  ".join(map(json.dumps, x)) + "]",
    "indented records": lambda records: "\n".join(json.dumps(x, indent="\t") for x in records),
    "lines": lambda records: "\n".join(map(json.dumps, records)),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("damaged", [0, 2, 4])
def test_any_lost_punctuation_costs_only_its_own_record(layout, damaged):
    text = layout([RECORD] * 5)
    start = [match.start() for match in re.finditer(r'\{\s*"format"', text)][damaged]
    end = text.index("}", text.index("null", start)) + 1
    [good] = outcomes(LINE.encode())
    for at in (at for at in range(start, end) if text[at] in '{}[]",:'):
        found = outcomes((text[:at] + text[at + 1 :]).encode())
        assert [x == good for x in found] == [n != damaged for n in range(5)], text[start : at + 1]


def test_an_oversized_file_is_refused_unread():
    with pytest.raises(FileError, match="larger than 64 MB"):
        outcomes(b" " * (MAX_BYTES + 1))


def test_true_is_not_seat_one():
    moves = ["roll 3 6", "roll 6 6", "jackpot dancer"]
    record = {**RECORD, "options": {"goal": 1, "jackpot": True}, "moves": moves, "winners": [True]}
    assert "give [1]" in outcomes(json.dumps(record).encode())[0]


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("riding"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
rule_names = sorted({rule.name for game in GAMES.values() for rule in game.house_rules})


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(GAMES)),
    st.dictionaries(st.sampled_from(rule_names), any_json, max_size=1),
    st.dictionaries(st.sampled_from(sorted(RECORD)), any_json, max_size=1),
)
def test_fuzzed_fields_are_read_or_refused(game, options, change):
    record = {**RECORD, "game": game, "options": options, "moves": [], **change}
    assert len(outcomes(json.dumps(record).encode())) == 1


@settings(max_examples=300)
@given(st.integers(0, len(TWO)), st.integers(0, 9), st.binary(max_size=6))
def test_fuzzed_bytes_are_read_or_refused(at, cut, junk):
    assert outcomes(TWO[:at].encode() + junk + TWO[at + cut :].encode())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(st.data())
def test_fuzzed_moves_are_played_or_refused(game, data):
    match = Match(game.name, game.seats[0])
    move = data.draw(st.from_regex(game.notation) | st.text())
    try:
        match.play(move)
    except MoveError:
        assert match.moves == []
    else:
        assert match.moves == [move]
