"""Asks a child what their own dice show, and lets them correct it before the move counts."""

from rollalong.engine.games import AnyGame
from rollalong.engine.questions import ROLL
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.intents import NO, YES


def ask_for_throw(announcer: Announcer, asker: Asker, game: AnyGame, seat: int) -> str:
    """The move for the child's throw. The game never makes one up: with no answer, it naps."""
    faces: list[str] = []
    is_repeat = False
    while True:
        if len(faces) < len(game.dice):
            answer = asker.insist(questions.ask_throw(game, faces, is_repeat=is_repeat), seat)
        else:
            # Silence lets the throw stand. Words that are not understood may be a protest.
            question = questions.ask_to_confirm_throw(game, faces)
            confirmation = asker.try_asking(question, seat, if_unclear=NO.move)
            if confirmation in (None, YES.move, " ".join(faces)):
                return " ".join([ROLL, *faces])
            answer = str(confirmation)
        if answer == NO.move:
            announcer.say("say-throw-wrong")
            faces, is_repeat = [], True
        else:
            said = answer.split()
            faces = said if len(said) == len(game.dice) else [*faces, *said]
        announcer.turn_to(seat)
