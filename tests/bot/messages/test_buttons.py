from rollalong.bot.messages.buttons import Press, Verb, decode


def test_buttons_already_sent_keep_their_meaning():
    assert decode("r1|a|12|34|cup-red") == Press(Verb.ANSWER, 12, 34, "cup-red")
    released = (
        "a ahead card rematch join child computer unseat first wish game preset rule skill "
        "template page go play stop keep hand-over auto tempo aloud language history rules forget"
    )
    assert all(decode(f"r1|{verb}|1|0|") for verb in released.split())
