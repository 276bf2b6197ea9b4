"""Acts, stories and stars: a reason to come back."""

import pytest

from rollalong.engine.children import QUIZ
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.jumbolino.rules import ARTISTS
from rollalong.engine.tables.log import Played
from rollalong.locales import words_in
from rollalong.locales.narrator import SOUND_LINE
from rollalong.voice.dialogue.album import acts_of
from rollalong.voice.ports.room import ActCue, AlbumCue
from rollalong.voice.speech.synthesis import RATE, sound_effects
from tests.voice.dialogue.children import eager, offered, script, visitor
from tests.voice.dialogue.test_number_coach import only_child
from tests.voice.dialogue.text_devices import SPOKEN_GAMES, TextDevices, last_table


@pytest.mark.parametrize("subject", [*ARTISTS, *HOBBIES])
def test_every_subject_has_three_acts_each_with_sounds_of_its_own(subject):
    scores = set()
    for _, number in acts_of(subject):
        lines = words_in("en").text(f"act-{subject}-{number}").splitlines()
        sounds = tuple(found[1] for found in map(SOUND_LINE.fullmatch, lines) if found)
        assert all(0.05 < len(sound_effects.sound(name)) / RATE < 1.5 for name in sounds)
        scores.add(sounds)
    assert len(scores) >= 3
    assert all(scores)


@pytest.mark.parametrize("game", SPOKEN_GAMES)
@pytest.mark.parametrize("is_stubborn", [False, True])
def test_each_of_ten_days_brings_an_act_or_story_not_heard_before(store, game, is_stubborn):
    heard = set()
    for day in range(10):
        whim = eager(day)

        def child(choices, whim=whim):
            favourite = [x for x in choices if x.key in ("riding", "clown") and is_stubborn]
            return favourite[0].words[0] if favourite else whim(choices)

        room = TextDevices(visitor(game, child)).visit(store, seed=day)
        today = {cue for cue in room.cues if isinstance(cue, ActCue) and cue.subject}
        assert today - heard, day
        heard |= today
    assert len(only_child(store).acts) == len(heard)


def test_every_right_quiz_answer_earns_a_star_and_other_tiles_are_asked_less(store):
    only_child(store, level="listen", is_level_fixed=True)
    right = stayed = spared = 0
    for day in range(6):
        TextDevices(visitor("hobby", eager(day))).visit(store, seed=day)
        table = last_table(store)
        for number, entry in enumerate(table.log):
            for event in table.story(number, number + 1) if entry.seat == 0 else ():
                is_asked = entry.kind is Played.BY_HAND
                right += is_asked and event.kind in ("hobby-quiz-won", "hobby-quiz-right")
                stayed += is_asked and event.kind == "hobby-quiz-right"
                spared += not is_asked and event.kind.startswith("hobby-quiz")
                assert is_asked or event.kind not in ("hobby-quiz-won", "hobby-quiz-wrong")
    assert only_child(store).stars == only_child(store).answers[QUIZ][0] == right
    assert 0 < stayed < spared


def test_an_answer_that_the_game_gave_earns_no_star(store):
    def child(choices):
        return "you choose" if len(offered(choices)) > 1 else "yes"

    room = TextDevices(visitor("practice", child)).visit(store)
    assert "star" not in room.text
    assert only_child(store).stars == 0


def test_the_hobby_game_keeps_a_running_count(store):
    room = TextDevices(eager(5)).visit(store, game="hobby", seed=5, changes={"quiz": False})
    [winner] = last_table(store).match.winners
    counts = ["your first piece", *(f"That's {x} pieces." for x in ("two", "three", "four"))]
    if winner:
        counts = ["my first piece", *(f"{x} pieces for me" for x in ("two", "three", "four"))]
    places = [room.text.index(count) for count in counts]
    assert places == sorted(places)


def test_a_child_can_hear_their_album_what_it_lacks_and_a_page_again(store):
    def rider(choices):
        return "riding" if "riding" in {choice.key for choice in choices} else "1"

    TextDevices(visitor("practice", rider)).visit(store)
    child = only_child(store)
    room = TextDevices(script("me", "my album", "riding")).visit(store)
    told = room.after("my album")
    assert "you have four stars!" in told
    assert "You have stories about riding." in told
    assert "still has room for stories about" in told
    assert ActCue(*child.acts[0]) in room.cues
    [pages] = [cue.pages for cue in room.cues if isinstance(cue, AlbumCue) and cue.owners]
    assert ("riding", 1, 3) in pages
    assert "Shall we play" in room.after("riding")


def test_a_child_who_leaves_is_not_pleaded_with(store):
    room = TextDevices(visitor("practice", eager())).visit(store)
    assert room.after("Bye bye!") == "Thank you for playing with me. Goodbye!"


@pytest.mark.parametrize("seed", range(6))
def test_a_game_that_is_cut_off_as_it_ends_brings_no_further_act_when_it_is_retold(store, seed):
    class PowerCut(TextDevices):
        def finish(self):
            raise KeyboardInterrupt

    only_child(store, stars=0)
    with pytest.raises(KeyboardInterrupt):
        PowerCut(eager(seed)).visit(store, game="hobby", seed=seed)
    [act] = only_child(store).acts
    retold = TextDevices(script()).visit(store, seed=seed + 1)
    assert ActCue(*act) in retold.cues
    assert only_child(store).acts == [act]
