"""Chooses what is played with a linked chat: a game that waits for a child, or a new one."""

from collections.abc import Callable
from dataclasses import dataclass

from rollalong.engine import RollalongError
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.family_play import FamilyPlay
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.roll_call import RollCall
from rollalong.voice.ports.storage import Bookmark, FamilyChat, SharedKeeper


@dataclass
class FamilyGames:
    options: ConversationOptions
    family: FamilyChat
    bookmark: Bookmark
    announcer: Announcer
    asker: Asker
    party: Party
    roll_call: RollCall
    setup: GameSetup
    family_play: FamilyPlay

    def play_waiting(self, interrupted: int | None, call_the_roll: Callable[[], None]) -> bool:
        """If a linked chat's game has something for a child, ask who is here, and play it."""
        family, has_something = self.family, self.family_play.has_something
        games = family.games(self.party.known()) if family.is_bot_there() else []
        if own := next((x for x in games if x.id == interrupted and has_something(x)), None):
            linked = own.children.values()
            self.party.gather([child for child in self.party.known() if child.id in linked])
        elif any(map(has_something, games)):
            call_the_roll()
        else:
            return False
        for keeper in filter(has_something, family.games(self.party.children)):
            self._play(keeper)
        return True

    def play_or_invite(self) -> None:
        """A visit for the family alone: a linked child's games or, if there are none, a new one."""
        linked = self.family.linked_children()
        if not linked:
            raise RollalongError(
                "No child is linked to a chat: run `rollalong children link NAME`."
            )
        self.roll_call.take_one_of([child for child in self.party.known() if child.id in linked])
        games = self.family.games(self.party.children)
        for keeper in games:
            self._play(keeper)
        if games:
            return
        if not (self.family.is_bot_there() and self.family.can_reach(self.party.children)):
            self.announcer.say("say-family-unreachable")
        elif not self.family.may_invite(self.party.children):
            self.announcer.say("say-family-tomorrow")
        else:
            self.invite()

    def offer(self) -> bool:
        """Whether the children want to play with the family. They are asked only if they can."""
        if not (self.family.is_bot_there() and self.family.may_invite(self.party.children)):
            return False
        reply = self.asker.ask(questions.ASK_FAMILY, questions.JUST_US.move)
        return reply.move == questions.FAMILY.move

    def invite(self) -> bool:
        """Play a short game with whoever comes. False if the chat could not be asked."""
        children = self.party.children
        games = [x for x in self.options.games(len(children)) if x.seats[-1] > len(children)]
        game = self.setup.choose_game(games) if games else None
        wishes = self.setup.ask_wishes(game) if game else []
        if not (game and (keeper := self.family.invite(children, game.name))):
            self.announcer.say("say-family-unreachable")
            return False
        self._play(keeper, {x.id or 0: y for x, y in zip(children, wishes, strict=False)})
        return True

    def _play(self, keeper: SharedKeeper, wishes: dict[int, str] | None = None) -> None:
        self.bookmark.table = keeper.id
        self.family_play.play(keeper, wishes)
        self.bookmark.table = None
