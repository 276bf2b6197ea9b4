"""What a child is asked in a talk with a relative."""

from rollalong.art.overlays.relative import TALK
from rollalong.engine import Option
from rollalong.engine.voice_messages import Relative
from rollalong.locales import Words
from rollalong.voice.dialogue.greetings import named
from rollalong.voice.dialogue.intents import NO, YES
from rollalong.voice.dialogue.questions import OwnQuestion

LISTEN = "listen"
PLAY_ON = Option("answer-play-on", "answer-play-on", "resume", "play-on")
SEND = Option("answer-send", "answer-send", "yes", "send")
RETAKE = Option("answer-retake", "answer-retake", "microphone", "retake")


def ask_what(
    words: Words, relative: Relative, has_message: bool, may_talk: bool, *, is_new: bool
) -> OwnQuestion:
    """A toddler echoes the last option, which must not start a recording."""
    facts = {"who": named(relative)}
    options = []
    if has_message:
        id, picture = (
            ("answer-hear-again", "again") if is_new else ("answer-hear-message", "message")
        )
        options.append(Option(id, id, picture, LISTEN, facts=facts))
    if may_talk:
        is_parent = relative.name.casefold() in words.text("parent-names").split(", ")
        facts = {**facts, "name": "" if is_parent else words.said(relative.name)}
        options.append(Option(TALK, "answer-talk", "microphone", TALK, facts=facts))
    return OwnQuestion("ask-message", (*options, PLAY_ON), in_order=True, likely=(NO,))


def ask_to_send(relative: Relative) -> OwnQuestion:
    facts = {"who": named(relative)}
    return OwnQuestion("ask-send", (YES, NO), facts, is_open=True, possible=(SEND, RETAKE))
