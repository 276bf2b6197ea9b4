"""The adapted Whisper base, on speakers, rooms and sounds that it was not trained on."""

import hashlib
import json

import pytest

from rollalong.voice.speech.recognition import Matcher, find_recognizer
from rollalong.voice.speech.recognition.endpointer import utterances
from tests.voice.speech.recognition import living_room, trials

onnx = pytest.importorskip("onnx")
adapter = pytest.importorskip("rollalong.voice.speech.recognition.adapter")
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("whisper_base")]


@pytest.fixture(scope="module")
def speech(shared):
    return shared / "speech"


@pytest.fixture(scope="module")
def words(speech):
    return [x for x in living_room.answers(speech, "reporting") if x.group == "child"][::6]


def missed(asked, matcher):
    asked = [x for x in trials.in_the_game(asked, 0) if x.answer]
    return sum(x.heard_by(matcher) != x.answer for x in asked)


def test_it_misses_far_fewer_children_beside_a_television_than_the_built_in_one(words, speech):
    asked = living_room.with_a_television(words, speech)
    adapted, builtin = (Matcher(find_recognizer("en", name)) for name in (None, "builtin"))
    assert missed(asked, adapted) <= 2 / 3 * missed(asked, builtin)


@pytest.mark.parametrize("how", [living_room.shouted, living_room.chanted])
def test_most_shouted_or_chanted_words_are_heard(words, how):
    assert missed(how(words[::2]), Matcher(find_recognizer("en"))) <= 0.4 * len(words[::2])


@pytest.mark.parametrize("language", ["en", "de", "ko"])
def test_barks_cries_tunes_and_coughs_are_neither_answers_nor_refusals(speech, language):
    matcher = Matcher(find_recognizer(language))
    heard = [
        matcher.understand(utterance, x.expected, x.aside)
        for x in living_room.wordless_trials(speech, language)
        for utterance in utterances(x.clip)
    ]
    assert heard and set(heard) == {None}


def test_installed_files_get_the_adapter_and_stay_as_they_are(whisper_base):
    def hashes():
        return {x.name: hashlib.sha256(x.read_bytes()).digest() for x in whisper_base.iterdir()}

    before = hashes()
    config = json.loads((whisper_base / "config.json").read_bytes())
    adapted = adapter.adapt(whisper_base / "encoder.onnx", config)
    assert adapted.graph != (whisper_base / "encoder.onnx").read_bytes()
    assert hashes() == before


def test_another_whisper_runs_without_the_adapter(whisper_base, speech):
    makers = whisper_base.resolve()
    whisper_base.unlink()
    whisper_base.mkdir()
    for file in (x for x in makers.iterdir() if x.name != "encoder.onnx"):
        (whisper_base / file.name).symlink_to(file)
    model = onnx.load(makers / "encoder.onnx")
    last_norm = [x for x in model.graph.node if x.op_type == "LayerNormalization"][-1]
    bias = next(x for x in model.graph.initializer if x.name == last_norm.input[2])
    bias.raw_data = (onnx.numpy_helper.to_array(bias) * 1.001).tobytes()
    onnx.save(model, whisper_base / "encoder.onnx")

    config = json.loads((makers / "config.json").read_bytes())
    assert adapter.adapt(whisper_base / "encoder.onnx", config) is None
    matcher = Matcher(find_recognizer("es"))
    asked = [x for x in trials.recorded(speech / "es") if x.answer][:5]
    assert [x.heard_by(matcher) for x in asked] == [x.answer for x in asked]
