"""Chooses what is played with a linked chat: a game that waits for a child, or a new one."""

from dataclasses import dataclass

from rollalong.engine import RollalongError
from rollalong.engine.children import Child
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
    _has_played: bool = False

    def interrupted(self, table_id: int | None) -> bool:
        """Whether this is a chat's game that still has something. It gathers its children."""
        for keeper in self._waiting(self.party.known()) if table_id else ():
            if keeper.id == table_id:
                linked = keeper.children.values()
                self.party.gather([child for child in self.party.known() if child.id in linked])
                return True
        return False

    def play_waiting(self) -> None:
        """Play each of a linked chat's games that has something for the party."""
        for keeper in self._waiting(self.party.children):
            self._play(keeper)
            self._has_played = True

    def play_or_invite(self) -> None:
        """A visit for the family alone: a linked child's games or, if there are none, a new one."""
        linked = self.family.linked_children()
        if not linked:
            raise RollalongError(
                "No child is linked to a chat: run `rollalong children link NAME`."
            )
        self.roll_call.take_one_of([child for child in self.party.known() if child.id in linked])
        self.family_play.relatives.pass_on()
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
        has_played, self._has_played = self._has_played, False
        if not (self.family.is_bot_there() and self.family.may_invite(self.party.children)):
            return False
        if has_played:
            self.announcer.say("say-family-new-game")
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

    def _waiting(self, children: list[Child]) -> list[SharedKeeper]:
        games = self.family.games(children) if self.family.is_bot_there() else []
        return list(filter(self.family_play.has_something, games))

    def _play(self, keeper: SharedKeeper, wishes: dict[int, str] | None = None) -> None:
        self.bookmark.table = keeper.id
        self.family_play.play(keeper, wishes)
        self.bookmark.table = None
