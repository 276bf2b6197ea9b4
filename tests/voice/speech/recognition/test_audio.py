import io
import tracemalloc
from random import Random

import numpy as np
import pytest
import soundfile

from rollalong.system.errors import RollalongError
from rollalong.voice.speech.recognition import RATE, Converter, audio, read_recording


def tone(hertz, rate, seconds=0.5):
    return (0.5 * np.sin(2 * np.pi * hertz * np.arange(rate * seconds) / rate)).astype("float32")


def file_of(sound, rate, format="WAV", subtype=None):
    file = io.BytesIO()
    soundfile.write(file, sound, rate, subtype, format=format)
    return file.getvalue()


def assert_is_the_tone(sound):
    assert sound.dtype == np.float32 and len(sound) == RATE // 2
    assert np.abs(sound - tone(440, RATE))[400:-400].max() < 0.05


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000])
@pytest.mark.parametrize("channels", [1, 2])
def test_a_stream_in_uneven_blocks_has_no_seams(rate, channels):
    converter = Converter(rate, channels)
    frames = np.repeat(tone(440, rate)[:, None], channels, axis=1)
    *blocks, last = (block.ravel() for block in np.array_split(frames, 37))
    parts = [*map(converter.convert, blocks), converter.convert(last, last=True)]
    assert_is_the_tone(np.concatenate(parts))


def test_what_is_too_high_is_filtered_out_not_folded_down():
    assert np.abs(Converter(48000).convert(tone(15000, 48000), last=True))[400:-400].max() < 0.001


@pytest.mark.parametrize(
    ("rate", "channels", "format", "subtype"),
    [
        (8000, 1, "WAV", "PCM_U8"),
        (8000, 1, "WAV", "ULAW"),
        (22050, 2, "WAV", "PCM_16"),
        (44100, 2, "FLAC", "PCM_24"),
        (48000, 6, "WAVEX", "PCM_32"),
        (96000, 1, "WAV", "FLOAT"),
        (44100, 2, "AIFF", "PCM_16"),
        (48000, 1, "OGG", "OPUS"),
    ],
)
def test_a_recording_reads_the_same_in_any_usual_form(rate, channels, format, subtype, tmp_path):
    data = file_of(np.repeat(tone(440, rate)[:, None], channels, axis=1), rate, format, subtype)
    (tmp_path / "clip").write_bytes(data)
    assert_is_the_tone(read_recording(data))
    assert_is_the_tone(read_recording(tmp_path / "clip"))


def test_samples_that_are_no_numbers_do_not_spread():
    sound = tone(440, 48000)
    sound[100:103] = np.nan, np.inf, -1e30
    assert np.abs(read_recording(file_of(sound, 48000, subtype="FLOAT"))).max() < 2


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "damaged"),
        (b"no sound at all", "damaged"),
        (file_of(tone(440, RATE), RATE)[:30], "damaged"),
        (file_of(tone(440, RATE), RATE)[:4000], "cut off"),
        (file_of(tone(440, RATE), RATE, "FLAC")[:-500], "damaged"),
        (file_of(tone(440, RATE, 3), RATE), "over 2 seconds"),
        (file_of(tone(1, 10), 10), "4 to 192 kHz"),
        (file_of(np.zeros((10, 9)), RATE), "at most 8 channels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_recording_gets_one_sentence(data, reason):
    with pytest.raises(RollalongError, match=reason):
        read_recording(data, max_seconds=2)


def test_a_missing_or_huge_file_is_named(tmp_path):
    with pytest.raises(RollalongError, match=r"gone\.wav cannot be read"):
        read_recording(tmp_path / "gone.wav")
    with (tmp_path / "huge.wav").open("wb") as file:
        file.truncate(audio.MAX_BYTES + 1)
    with pytest.raises(RollalongError, match=r"huge\.wav is over 50 MB"):
        read_recording(tmp_path / "huge.wav")


@pytest.mark.parametrize("format", ["WAV", "FLAC", "OGG"])
def test_a_mangled_file_is_read_or_refused(format):
    whole, chance = file_of(tone(440, RATE, 0.1), RATE, format), Random(0)
    for _ in range(100):
        data = bytearray(whole)
        data[chance.randrange(80)] = chance.randrange(256)
        try:
            assert np.isfinite(read_recording(bytes(data))).all()
        except RollalongError as error:
            assert "\n" not in str(error)


@pytest.mark.parametrize("signs", [(1, -1), (1, -1, -1, 1)])
def test_channels_of_opposite_polarity_do_not_cancel(signs):
    assert_is_the_tone(read_recording(file_of(tone(440, 44100)[:, None] * signs, 44100)))


def test_a_tiny_file_that_unpacks_hugely_is_refused_in_little_memory():
    data = file_of(np.zeros((192_000 * 5, 8), np.int16), 192_000, "FLAC")
    tracemalloc.start()
    try:
        with pytest.raises(RollalongError, match="over 4 seconds"):
            read_recording(data, max_seconds=4)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(data) < 20_000 and peak < 5_000_000
