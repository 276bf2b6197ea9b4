"""The interface of a job: one call for one chat. A transaction makes it, and another settles it."""

from typing import Protocol

from telegram import Bot

from rollalong.bot.outbox.api_calls import Place
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.telegram.errors import Outcome


class Job(Protocol):
    """One call to Telegram, and what to store for each way in which it can end."""

    place: Place

    async def run(self, bot: Bot) -> Outcome:
        """Call Telegram, with no transaction open."""

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        """Store that the call worked."""

    def failed(self, transaction: ChatTransaction) -> None:
        """The call may work later. It must not hold up the chat's other jobs for ever."""

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        """The call will never work, so try something else next time, or give up."""
