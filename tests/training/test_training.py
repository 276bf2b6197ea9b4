"""A few steps of the real training, on a few of the real speakers."""

import json
from itertools import islice

import numpy as np
import pytest

from rollalong.locales import languages

torch = pytest.importorskip("torch")

from safetensors.torch import load_file  # noqa: E402

from rollalong.voice.speech.recognition.adapter import ADAPTER  # noqa: E402
from rollalong.voice.speech.recognition.spectrogram import log_mel, power_spectra  # noqa: E402
from rollalong.voice.speech.recognition.whisper import Whisper  # noqa: E402
from training import loop  # noqa: E402
from training.examples import Examples  # noqa: E402
from training.network import Network  # noqa: E402
from training.phrases import spoken_phrases  # noqa: E402
from training.recordings import read_recordings  # noqa: E402
from training.teacher import Teacher  # noqa: E402

pytestmark = pytest.mark.slow
STEPS = 10


@pytest.fixture(scope="module")
def recordings(shared, tmp_path_factory):
    """Every `dev` file is damaged here, so opening one fails."""
    speech, folder = shared / "speech", tmp_path_factory.mktemp("speech")
    lines = (speech / "corpus" / "utterances.jsonl").read_text().splitlines()
    lines = [x for n, x in enumerate(lines) if n < 40 or json.loads(x)["split"] == "dev"]
    files = {f"corpus/{x['file']}": x["split"] for x in map(json.loads, lines)}
    for kind in ("rooms", "wordless"):
        for split in ("train", "dev"):
            files |= {
                f"{kind}/{x.name}": split for x in sorted(speech.glob(f"{kind}/{split}-*"))[:3]
            }
    for name, split in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes((speech / name).read_bytes() if split == "train" else b"")
    (folder / "corpus" / "utterances.jsonl").write_text("\n".join(lines))
    return read_recordings(folder)


def test_the_loss_falls_and_a_stopped_run_ends_just_the_same(
    recordings, model_cache, tmp_path, monkeypatch
):
    torch.set_num_threads(1)
    monkeypatch.setattr(loop, "BATCH", 4)
    monkeypatch.setattr(loop, "SAVE_EVERY", 8)
    whisper, phrases = model_cache.whisper_files(), spoken_phrases([], 2, tmp_path / "phrases")
    assert {phrase.language for phrase in phrases} == set(languages())

    def run():
        steps = [step for step, _ in loop.train(recordings, phrases, whisper, tmp_path, STEPS)]
        return steps, load_file(tmp_path / "adapter.safetensors")

    (steps, whole), (resumed_steps, resumed) = run(), run()
    assert (steps, resumed_steps) == ([*range(1, STEPS + 1)], [9, 10])
    assert whole.keys() == load_file(ADAPTER).keys()
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)

    unseen = list(islice(iter(Examples(recordings, phrases, "unseen").draw, None), 12))
    teacher = Teacher(whisper, unseen[:4])
    with torch.no_grad():
        before = teacher.loss(teacher.new_adapter(), unseen)
        after = teacher.loss({name: x.float() for name, x in whole.items()}, unseen)
    assert after < 0.95 * before


def test_the_game_computes_what_was_trained(recordings, model_cache, whisper_base):
    """The game's graphs have 8-bit weights, so they agree only roughly."""
    whisper, network = Whisper(whisper_base, "en"), Network(model_cache.whisper_files())
    adapter = {name: x.float() for name, x in load_file(ADAPTER).items()}
    sound = np.pad(recordings.speakers[0].sentences[0][-1].sound, 4000)
    heard = network.encode([torch.from_numpy(log_mel(power_spectra(sound)))], adapter)
    trained = network.logits(network.decode(heard, [whisper.prompt], adapter))[-1].softmax(0)
    played = whisper.transcripts(sound).begin()[0]
    assert np.minimum(trained.numpy(), played).sum() > 0.75
