"""One thing to tell a chat. It is made in one transaction, and settled in another."""

from typing import Protocol

from telegram import Bot

from rollalong.bot.chat_transaction import Ledger
from rollalong.bot.outbox.api_calls import Outcome, Place


class Job(Protocol):
    place: Place

    async def run(self, bot: Bot) -> Outcome:
        """Call Telegram, with no transaction open."""

    def done(self, ledger: Ledger, outcome: Outcome) -> None:
        """Note that it has been told."""

    def failed(self, ledger: Ledger) -> None:
        """It may work later, but must not hold up the rest for ever."""

    def rejected(self, ledger: Ledger) -> None:
        """Try something else next time, or give up."""
