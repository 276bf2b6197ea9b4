"""Acts, stories and stars: a reason to come back."""

import pytest

from rollalong.art.acts import repertoire
from rollalong.art.circus import ATTRACTIONS
from rollalong.engine.children import QUIZ
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.jumbolino.rules import ARTISTS
from rollalong.engine.tables.log import Played
from rollalong.locales import languages, words_in
from rollalong.voice.ports.room import ActCue, AlbumCue, CircusCue
from rollalong.voice.speech.synthesis import RATE, sound_effects
from tests.voice.dialogue.children import eager, offered, script, visitor
from tests.voice.dialogue.test_number_coach import only_child
from tests.voice.dialogue.text_devices import SPOKEN_GAMES, TextDevices, last_table


def endings(room):
    return {
        (x.subject, x.number, x.ending) for x in room.cues if isinstance(x, ActCue) and x.ending
    }


@pytest.mark.parametrize("subject", [*ARTISTS, *HOBBIES])
@pytest.mark.parametrize("language", languages())
def test_every_act_has_three_endings_each_with_a_sound_and_words_of_its_own(subject, language):
    told = set()
    for number, act in enumerate(repertoire(subject).acts, 1):
        for beats in (act.opening, *(ending.beats for ending in act.endings)):
            ids = (f"act-{subject}-{number}-{x.line}" for x in beats if x.line)
            told.add(" ".join(map(words_in(language).text, ids)))
            sounds = [sound_effects.sound(x.sound) for x in beats if x.sound]
            assert all(0.05 < len(sound) / RATE < 1.5 for sound in sounds)
            assert sounds or beats is act.opening
    assert len(told - {""}) == 3 * (1 + 3)


@pytest.mark.parametrize("place", [0, 1])
def test_the_child_chooses_the_ending_and_it_is_stored(store, place):
    chosen = []

    def child(choices):
        option = offered(choices)[place % len(offered(choices))]
        chosen.extend([option.picture] * option.key.startswith("ending-"))
        return option.label

    room = TextDevices(visitor("practice", child)).visit(store)
    [(subject, number, ending)] = only_child(store).endings
    assert endings(room) == {(subject, number, ending)}
    assert [repertoire(subject).acts[number - 1].endings[ending - 1].name] == chosen


def test_an_act_that_was_left_at_its_question_is_performed_when_the_game_goes_on(store):
    def child(choices):
        keys = [choice.key for choice in offered(choices)]
        if keys[0].startswith("ending-") or "answer-stop" in keys:
            return "stop"
        return offered(choices)[0] if keys[0].startswith("piece-") else "1"

    only_child(store, stars=0)
    TextDevices(child).visit(store, game="jigsaw", has_screen=True)
    [act] = only_child(store).acts
    room = TextDevices(script("me", "keep playing", "1")).visit(store, has_screen=True)
    assert [x[:2] for x in endings(room)] == only_child(store).acts == [act]
    assert "happened last" not in room.text


@pytest.mark.parametrize("game", SPOKEN_GAMES)
@pytest.mark.parametrize("is_stubborn", [False, True])
def test_each_of_ten_days_brings_an_ending_not_heard_before(store, game, is_stubborn):
    heard = set()
    for day in range(10):
        whim = eager(day)

        def child(choices, whim=whim):
            favourite = [x for x in choices if x.key in ("riding", "clown") and is_stubborn]
            return favourite[0].words[0] if favourite else whim(choices)

        room = TextDevices(visitor(game, child)).visit(store, seed=day)
        today = endings(room)
        assert today - heard, day
        heard |= today
    assert len(only_child(store).endings) == len(heard)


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
    room = TextDevices(script("me", "my album", "riding", "1")).visit(store)
    told = room.after("my album")
    assert f"you have {words_in('en').name(child.stars)} stars!" in told
    assert "You have stories about riding." in told
    assert "still has room for stories about" in told
    assert ActCue(*child.acts[0]) in room.cues
    [pages] = [cue.pages for cue in room.cues if isinstance(cue, AlbumCue) and cue.owners]
    assert ("riding", 1, 3) in pages
    assert "Shall we play" in room.after("1")


def test_a_child_who_leaves_is_not_pleaded_with(store):
    room = TextDevices(visitor("practice", eager())).visit(store)
    assert room.after("goodbye") == "Thank you for playing with me. Goodbye!"


@pytest.mark.parametrize("seed", range(6))
def test_a_game_that_is_cut_off_as_it_ends_brings_no_further_act_when_it_is_retold(store, seed):
    class PowerCut(TextDevices):
        def finish(self):
            raise KeyboardInterrupt

    only_child(store, stars=0)
    with pytest.raises(KeyboardInterrupt):
        PowerCut(eager(seed)).visit(store, game="hobby", seed=seed)
    [act] = only_child(store).acts
    retold = TextDevices(script("me", "1")).visit(store, seed=seed + 1)
    assert ActCue(*act) in retold.cues
    assert only_child(store).acts == [act]


def test_five_stars_bring_a_choice_of_two_attractions_which_then_greets_the_child(store):
    only_child(store, stars=5, level="listen", is_level_fixed=True)
    room = TextDevices(visitor("jumbolino", lambda _: "2" if len(offered(_)) > 1 else "1"))
    room.visit(store)
    [options] = [offered(x) for x in room.questions if offered(x)[0].key in ATTRACTIONS]
    assert (len(options), only_child(store).circus) == (2, [options[1].key])
    assert only_child(store).stars == 5
    later = TextDevices(script("me")).visit(store)
    assert CircusCue("frog", (options[1].key,), options[1].key) in later.cues
    assert set(later.said) & set(words_in("en").wordings(f"say-showing-{options[1].key}"))


def test_a_heap_of_stars_lasts_some_games_and_the_last_attraction_needs_no_choice(store):
    only_child(store, stars=500, circus=list(ATTRACTIONS)[3:])
    sizes = []
    for day in range(3):
        TextDevices(visitor("practice", eager(day))).visit(store, seed=day)
        sizes.append(len(set(only_child(store).circus)))
    assert sizes == [len(ATTRACTIONS) - 1, len(ATTRACTIONS), len(ATTRACTIONS)]


def test_a_child_can_visit_their_circus(store):
    circus = list(ATTRACTIONS)[:5]
    only_child(store, stars=25, circus=circus)
    room = TextDevices(script("me", "my circus", "circus")).visit(store)
    starring = [x.starring for x in room.cues if isinstance(x, CircusCue) and x.starring]
    assert starring[1] == circus[-1]
    assert len(set(starring[1:])) == 3
