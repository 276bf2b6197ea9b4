"""The limits on how fast the bot sends, in one chat and in all, and on replies to one person."""

from collections.abc import Sequence
from dataclasses import dataclass

from rollalong.bot.store.chats import Chat
from rollalong.bot.store.quotas import Rate

LONGEST_BACKOFF = 30
AT_ONCE = 30
"""The most calls under way. Slow chats delay the rest only when there are this many of them."""
RULES_OF = "rules-of-"
"""With a game's name, the purpose of a long message that a group needs only once in a while."""


@dataclass(frozen=True)
class RateLimits:
    """Telegram's limits with a margin, multiplied by `scale` for load tests."""

    scale: float = 1

    @property
    def overall(self) -> Rate:
        """Telegram allows 30 a second. The margin is for calls that bunch up on their way."""
        return Rate(1 / 24 / self.scale, burst=max(2, round(2 * self.scale)))

    def room_at(self, under_way: int, answered: Sequence[float], now: float) -> float:
        """When a worker may begin a call, so that no delay on the way can make 31 in a second."""
        room = AT_ONCE - under_way
        answered = [time for time in answered if time <= now]  # the clock may have stepped back
        return answered[-room] + 1 / self.scale if len(answered) >= room else 0

    def allowances(self, purpose: str) -> dict[str, Rate]:
        """How often one person in one chat is answered: for one purpose, and at all."""
        seconds, burst = (600, 1) if purpose.startswith(RULES_OF) else (60, 3)
        return {purpose: Rate(seconds / self.scale, burst), "": Rate(20 / self.scale, burst=12)}

    def note_sent(self, chat: Chat, now: float) -> None:
        """Counted from Telegram's answer, so no delay can bring two calls closer than this."""
        chat.free_at = now + 1 / self.scale
        if not chat.is_private:
            chat.minute_at = self._minute.spend(chat.minute_at, now)
            chat.free_at = max(chat.free_at, self._minute.opens_at(chat.minute_at))

    def used_up(self, now: float) -> tuple[float, float]:
        """The `free_at` and `minute_at` of a chat that may have sent all that it could."""
        minute_at = now + self._minute.burst * self._minute.seconds
        return self._minute.opens_at(minute_at), minute_at

    @property
    def _minute(self) -> Rate:
        """Four at once and sixteen more make Telegram's twenty a minute in a group."""
        return Rate(60 / 16 / self.scale, burst=4)

    def backoff(self, failures: int) -> float:
        return min(2.0 ** min(failures - 1, 10) / self.scale, LONGEST_BACKOFF)
