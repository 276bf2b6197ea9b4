import re
from html import unescape

import pytest

from rollalong.bot.messages.acts import ChatAct, act_lines
from rollalong.bot.messages.game import Deadline, GameMessage
from rollalong.bot.telegram.limits import CAPTION_LIMIT
from rollalong.engine.game import Preset
from rollalong.engine.store.home_news import NewsItem
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import Person
from rollalong.engine.tables.table import Chance, Table
from rollalong.locales import languages, words_in
from rollalong.voice.dialogue.performances import acts_of, collections

ENDINGS = [
    (*act, ending)
    for collection in collections()
    for subject in collection.subjects
    for act in acts_of(subject)
    for ending in (1, 2, 3)
]


def six_long_names_until_something_is_finished():
    table, chance = Table("jumbolino", preset=Preset.PRINTED, over_days=True), Chance.seeded(1)
    for number in range(1, 7):
        lobby.add_seat(table, person=Person(number, number, "🌷" * 24, is_child=number > 3))
    lobby.start(table, chance)
    while not any(map(table.match.game.completed, table.story())):
        table.told = len(table.log)
        table.play_for(chance, 0)
    return table


@pytest.mark.parametrize("language", languages())
def test_the_longest_act_and_all_the_news_leave_the_question_in_the_caption(language, caplog):
    words, table = words_in(language), six_long_names_until_something_is_finished()
    longest = max(ENDINGS, key=lambda x: len("".join(act_lines(words, ChatAct(*x, 0), ["Mia"]))))
    gains = [NewsItem(12, 345), *(NewsItem(attraction=f"circus-{x}") for x in ("seal", "train"))]
    items = [NewsItem(0, 0, "", *longest), *gains]
    news = [x._replace(person=id, place=len(table.log)) for id in (4, 5, 6) for x in items]
    message = GameMessage(table, words, words, Deadline(0, 3600, None), False, lambda _: news, [])
    caption = unescape(re.sub("<.*?>", "", message.page(has_picture=True).html))
    assert len(caption.encode("utf-16-le")) // 2 <= CAPTION_LIMIT
    assert act_lines(words, ChatAct(*longest), [])[1] in caption
    assert "👉" in caption and "🎉" in caption
    assert caplog.text == ""


def test_an_act_stays_the_same_until_everyone_has_moved_on():
    table, words, acts = six_long_names_until_something_is_finished(), words_in("en"), []
    chance = Chance.seeded(2)
    for _ in range(14):
        acts.append(GameMessage(table, words, words, None, False, lambda _: [], []).act)
        table.told = len(table.log)
        move = table.advice(chance)
        table.answer(move, chance, seats=[table.awaited], moves_seen=table.move_count)
    assert acts[0] and acts[:3] == [acts[0]] * 3
    assert acts[-1] != acts[0]
