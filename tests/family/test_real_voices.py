"""Voice messages between the two real programs, through a real speaker and microphone."""

import subprocess
import time
from random import Random

import numpy as np
import pytest
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import RATE, read_recording
from tests.bot.process import eventually
from tests.family.linked_chat import linked_chat
from tests.family.notes import childs_notes, note, pitch, reply_to, speaking_button
from tests.voice.program import labels, running
from tests.voice.screen.browser import NO_HOLDS, ON_LOOPBACK, Finger, chromium, started
from tests.voice.steady_voice import steady_espeak

pytestmark = pytest.mark.slow

FLAGS = ("--family", "--game", "jumbolino", "--speed", "2", "--level", "listen")
WORDS = ("banana", "elephant", "tiger")
SECONDS = 1.5
TENTH = RATE // 10
BELL = 1550
"""The last note of the bell that begins a recording."""


@pytest.fixture(scope="module")
def sentences():
    with steady_espeak("en-us") as voice:
        return {word: voice.samples(f"My {word}, yes, my {word}.") for word in WORDS}


def send(chat, hertz):
    asked = chat.group.last
    message, data = eventually(lambda: speaking_button(chat.group))
    chat.group.tap_data(chat.oma, data, message)
    prompt = chat.group.wait_for_message("reply to this", after=asked)
    return chat.group.voice_note(chat.oma, note(hertz, SECONDS), prompt)


def pitches(samples):
    """Of each tenth of a second, and None where it is quiet."""
    tenths = samples[: len(samples) // TENTH * TENTH].reshape(-1, TENTH)
    return [pitch(x) if x.std() > 0.02 else None for x in tenths]


def seconds_of(hertz, speaker):
    """The longest time for which the speaker gave that hum."""
    is_hum = "".join("x" if x == hertz else " " for x in pitches(speaker.samples))
    return max(map(len, is_hum.split()), default=0) / 10


def spectra(wave):
    """Of unit length, so that two of them correlate at 1 only if they hold the same and no more."""
    frames = sliding_window_view(wave, 400)[::80] * np.hanning(400)
    sizes = np.abs(np.fft.rfft(frames))
    return sizes / np.linalg.norm(sizes)


def word_in(sound, sentences):
    """The word whose sentence the note holds. The sentences are about 0.6 like each other."""
    heard, likeness = spectra(read_recording(sound)), {}
    for word, sentence in sentences.items():
        said = spectra(soxr.resample(sentence.astype(np.float32), synthesis.RATE, RATE))
        products = heard @ said.T
        likeness[word] = max(map(products.trace, range(-len(heard), len(said))))
    return max(likeness, key=likeness.get) if max(likeness.values()) > 0.7 else None


def assert_delivered(chat, sent, speaker, sentences, words):
    """A kill can repeat a send, so a word may come more than once."""
    for each in sent:
        eventually(lambda each=each: "has heard" in reply_to(each).text)
        assert seconds_of(pitch(each.voice), speaker) >= SECONDS - 0.2
    eventually(lambda: len({x.voice for x in childs_notes(chat.group)}) >= len(words))
    assert {word_in(x.voice, sentences) for x in childs_notes(chat.group)} == words


def test_a_message_passes_each_way_over_days_and_live_although_both_are_killed(
    pulse, database, sentences
):
    """Mia answers by key, and speaks after the bell. The room hears its own speaker."""
    whim, to_say, sent = Random(database[:8]), ["banana", "elephant"], []
    pulse.loop()

    def restart_bot():
        time.sleep(whim.random() * 0.3)
        chat.bot.kill()
        chat.bot.start()

    def visit(kill_at=None):
        """It ends with a kill: soon after that line, or else after her last answer."""
        with running(*FLAGS, "--db", database, seconds=180, stdin=subprocess.PIPE) as room:
            for line in room.stdout:
                print(line, end="")
                options = labels(line)
                if kill_at and kill_at in line:
                    time.sleep(whim.random())
                    return
                if "say something" in line:
                    bell = len(speaker.samples)
                    eventually(lambda bell=bell: BELL in pitches(speaker.samples[bell:]))
                    pulse.speak(
                        np.pad(sentences[to_say[0]], (synthesis.RATE // 2, 0)), synthesis.RATE
                    )
                elif "Off it goes" in line:
                    to_say.pop(0)
                    restart_bot()
                    if not to_say:
                        return
                    chat.bot.ready()
                elif "is here" in line:
                    sent.append(send(chat, 600))
                elif options:
                    room.stdin.write("2" if "Talk to Oma" in options else "1")
                    room.stdin.flush()
        raise AssertionError("the visit has ended by itself")

    with linked_chat(database) as chat, chat.oma_playing(), pulse.record() as speaker:
        chat.allow_voices()
        sent.append(send(chat, 400))
        restart_bot()
        eventually(lambda: reply_to(sent[0]))
        visit(kill_at="message from Oma")
        assert "waiting" in reply_to(sent[0]).text
        visit()
        assert_delivered(chat, sent, speaker, sentences, {"banana", "elephant"})
        assert chat.game.status == "playing"


def test_while_the_game_waits_for_oma_a_touch_or_a_hello_calls_her(pulse, tmp_path):
    database, no_devices = str(tmp_path / "games.db"), {"PULSE_SERVER": f"unix:{tmp_path}/none"}
    patient = "from rollalong.engine.tables import live_play; live_play.TURN_SECONDS = 90\n"
    flags, omas_turn = (*ON_LOOPBACK, *FLAGS, "--db", database), "body[data-waiting=relative]"
    pulse.loop()
    with (
        linked_chat(database) as chat,
        started(*flags, setup=NO_HOLDS + patient, **no_devices) as program,
        chromium(microphone=True) as browser,
        steady_espeak("en-us") as voice,
    ):
        chat.allow_voices()
        finger = Finger(browser).open(program.link).start()
        eventually(lambda: chat.tap(chat.oma, "join"))
        finger.question()
        while not finger.count(omas_turn):
            finger.choose()
        finger.choose_at("#turn")
        assert finger.options() == ["talk", "answer-play-on"]
        finger.choose("answer-play-on")
        finger.page.wait_for_selector(omas_turn)
        pulse.speak(np.pad(voice.samples("Hello, Oma!"), (synthesis.RATE, 0)), synthesis.RATE)
        finger.page.wait_for_selector("#options [data-key=talk]")
        assert chat.omas_turn() and finger.faults == []


def test_on_the_tablet_she_hears_oma_touches_her_and_answers(pulse, tmp_path, sentences):
    database, no_devices = str(tmp_path / "games.db"), {"PULSE_SERVER": f"unix:{tmp_path}/none"}
    pulse.loop()
    with (
        linked_chat(database) as chat,
        chat.oma_playing(),
        started(*ON_LOOPBACK, *FLAGS, "--db", database, **no_devices) as program,
        chromium(microphone=True) as browser,
        pulse.record() as speaker,
    ):
        chat.allow_voices()
        for user, text in [(chat.oma, "/play"), (chat.mama, "/join Mia"), (chat.oma, "/go")]:
            chat.group.say(user, text)
        sent = send(chat, 400)
        eventually(lambda: reply_to(sent))
        finger = Finger(browser).open(program.link).start()
        finger.page.wait_for_selector("#overlay [data-key=message]")
        finger.page.reload()  # in the middle of it, so it must come again
        finger.choose("answer-play-on")
        while finger.count("#go-on:not([hidden])"):
            finger.choose()
        assert finger.count("#shortcuts button") == 6
        finger.choose("seat-0")
        assert "talk" in finger.options()
        finger.pause()
        finger.tap("[data-key=relative]")
        finger.page.wait_for_selector("#overlay [data-key=microphone]")
        finger.page.wait_for_timeout(1000)
        pulse.speak(sentences["banana"], synthesis.RATE)
        finger.page.wait_for_selector("#options [data-key=intent-yes]")
        assert finger.count("#overlay [data-key=microphone]") == 0
        finger.choose("intent-yes")
        assert_delivered(chat, [sent], speaker, sentences, {"banana"})
    assert finger.faults == []
