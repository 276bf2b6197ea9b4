import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollalong.engine import Due
from rollalong.engine.events import Tone
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES
from rollalong.engine.questions import ROLL
from rollalong.engine.tables import attendance, lobby, timers, turns
from rollalong.engine.tables.log import Entry, Played
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import Kind, Person
from rollalong.engine.tables.table import Chance, Status, Table


def table_of(game="jumbolino", kinds=(Kind.PERSON, Kind.COMPUTER), start=True, **fields):
    table = Table(game, **fields)
    for kind in kinds:
        lobby.add_seat(table, kind)
    if start:
        lobby.start(table, Chance.seeded(1))
    return table


def answer(table, move, chance, now=0):
    """Answer as the person whose turn it is, to the question that is due."""
    table.answer(move, chance, now, seats=[table.awaited], moves_seen=len(table.match.moves))


@pytest.mark.parametrize(
    ("seats", "moves_seen", "refusal"),
    [([1], 0, Reason.NOT_YOUR_TURN), ([], 0, Reason.NOT_SEATED), ([0], 1, Reason.STALE)],
)
def test_the_table_refuses_an_answer_that_is_out_of_turn_or_stale(seats, moves_seen, refusal):
    table = table_of(kinds=[Kind.PERSON] * 2)
    with pytest.raises(RefusedError) as refused:
        table.answer(ROLL, Chance(), seats=seats, moves_seen=moves_seen)
    assert (refused.value.refusal, table.match.moves) == (refusal, [])


@given(st.sampled_from(list(GAMES.values())), st.data(), st.sampled_from(Preset), st.integers())
@settings(max_examples=60)
def test_a_table_stops_only_where_a_person_is_needed(game, data, preset, seed):
    others = st.lists(
        st.sampled_from(Kind), min_size=game.seats[0] - 1, max_size=game.seats[-1] - 1
    )
    table = table_of(game.name, [Kind.PERSON, *data.draw(others)], preset=preset)
    chance = Chance.seeded(seed)
    while table.awaited is not None:
        kind = table.seats[table.awaited].kind
        assert kind is not Kind.COMPUTER
        has_choice = len(table.match.legal()) > (0 if game.needs_screen else 1)
        assert has_choice or (table.match.due, kind) == (Due.ROLL, Kind.PERSON)
        answer(table, table.advice(chance), chance)
    assert table.status is Status.FINISHED
    assert table.story() == table.match.events
    assert [x.detail for x in table.log if isinstance(x.kind, Played)] == table.match.moves


@given(st.sampled_from(["jumbolino", "hobby"]), st.randoms(use_true_random=False), st.integers())
@settings(max_examples=60)
def test_whatever_people_do_an_open_table_waits_for_one_of_them(game, whim, seed):
    chance, now = Chance.seeded(seed), 0
    people = [Person(number, number, "") for number in (1, 2, 3)]
    table = Table(game, preset=Preset.EVERYTHING, over_days=True)
    for person in people:
        attendance.join(table, person)
    lobby.start(table, chance)
    deeds = [
        lambda who: answer(table, table.advice(chance), chance, now),
        lambda who: turns.roll(table, who.account, chance, now),
        lambda who: attendance.set_kind(table, who.account, whim.choice(list(Kind))),
        lambda who: attendance.leave(table, who.account),
        lambda who: attendance.join(table, who),
        lambda who: attendance.hand_over(table, whim.randrange(3), now, now),
        lambda who: attendance.see(table, who.account, now, now),
    ]
    for _ in range(40):
        now += whim.choice([1, timers.HOUR, timers.DAY])
        timers.run_timers(table, timers.Tempo.DAYS, chance, now)
        if table.awaited is None:
            break
        before = repr(table)
        try:
            whim.choice(deeds)(whim.choice(people))
        except RefusedError:
            assert repr(table) == before
        table.play_on(chance, now)
        assert table.awaited is None or table.seats[table.awaited].person


def test_nobody_can_name_their_own_dice():
    table = table_of()
    with pytest.raises(RefusedError) as refused:
        answer(table, "roll 6 6", Chance())
    assert (refused.value.refusal, table.match.moves) == (Reason.STALE, [])


@pytest.mark.parametrize("over_days", [True, False])
def test_a_seat_that_can_only_hope_for_a_double_is_rolled_for_in_a_chat(over_days):
    changes = {"artists": 2, "steal": True}
    table = table_of(kinds=[Kind.PERSON] * 2, changes=changes, over_days=over_days)
    for move in ("roll 1 1", "take clown", "take juggler", "roll 5 6"):
        table.append(Entry(Played.BY_HAND, 0, move))
    table.play_on(Chance.seeded(1))
    assert table.awaited == (0 if over_days else 1)


def test_the_computer_never_starts():
    table = table_of(kinds=[Kind.COMPUTER, Kind.PERSON, Kind.COMPUTER])
    for each in (table, lobby.rematch(table)):
        assert each.seats[0].kind is Kind.PERSON


@pytest.mark.parametrize("template", [True, False])
def test_the_template_can_be_switched_off(template):
    table = table_of("practice", [Kind.PERSON], template=template)
    answer(table, "build riding", Chance.seeded(1))
    assert any(event.tone is Tone.TEMPLATE for event in table.story()) == template
    assert bool(table.template_card(0)) == template
    with pytest.raises(RefusedError):
        answer(table, ROLL, Chance())


def test_with_real_dice_the_answer_is_the_throw():
    table = table_of(real_dice=True)
    for impossible in ("roll 7 1", "take clown", "seven"):
        with pytest.raises(RefusedError):
            answer(table, impossible, Chance())
    answer(table, "roll 1 1", Chance())
    answer(table, "take clown", Chance.seeded(1))
    assert table.match.moves[0] == "roll 1 1"
    while table.match.due is Due.CHOICE:
        answer(table, table.advice(Chance()), Chance())
    assert (table.awaited, table.match.due) == (0, Due.EXTRA_ROLL)
