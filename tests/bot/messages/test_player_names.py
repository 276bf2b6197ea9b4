from hypothesis import given
from hypothesis import strategies as st

from rollalong.bot.messages.player_names import Names, inert
from rollalong.locales.names import clean_name


@given(st.text())
def test_any_name_stays_one_short_line_of_text(raw):
    name = inert(clean_name(raw))
    names = Names([name], [7])
    assert names.plain(names.of[0]) == name
    assert names.html(names.mention[0]).count("<") == 2
    assert len(name.splitlines()) <= 1
    assert len(clean_name(raw)) <= 24
