"""One thing to tell a chat. It is made in one transaction, and settled in another."""

from typing import Protocol

from telegram import Bot

from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.outbox.api_calls import Outcome, Place


class Job(Protocol):
    place: Place

    async def run(self, bot: Bot) -> Outcome:
        """Call Telegram, with no transaction open."""

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        """Note that it has been told."""

    def failed(self, transaction: ChatTransaction) -> None:
        """It may work later, but must not hold up the rest for ever."""

    def rejected(self, transaction: ChatTransaction) -> None:
        """Try something else next time, or give up."""
