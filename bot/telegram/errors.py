"""The one place that decides what each of Telegram's errors means, and which are worth retrying."""

from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from telegram import error

from rollalong.bot.telegram.limits import LONGEST_PAUSE

BAD_TOKEN = "Telegram refuses this token; copy it again from @BotFather."
LOGGED_OUT = (
    "This bot is logged out of Telegram's server; start it with the --api-url of the server that "
    "it was moved to, or try again in ten minutes."
)


class TooLargeError(error.TelegramError):
    """A download was stopped at its size limit."""


class Result(Enum):
    """How a call ended."""

    DONE = auto()
    FAILED = auto()
    """It may work later, and may even have arrived."""
    FLOODED = auto()
    """It will work after a wait."""
    MOVED = auto()
    """The group has become a supergroup."""
    SHUT_OUT = auto()
    """The bot may not write in this chat."""
    TOPIC_CLOSED = auto()
    TOPIC_GONE = auto()
    """The topic was deleted, or the group has switched topics off."""
    REJECTED = auto()
    """It will never work: the message is gone, for example, or the group forbids photos."""


class Outcome(NamedTuple):
    """A call's result, with the details that belong to it."""

    result: Result = Result.DONE
    message: int | None = None
    wait: float = 0
    address: int = 0
    problem: str = ""


def interpret(problem: error.TelegramError) -> Outcome:
    text = problem.message.lower()
    if isinstance(problem, error.RetryAfter):
        return Outcome(Result.FLOODED, wait=seconds_to_wait(problem), problem=text)
    if isinstance(problem, error.ChatMigrated):
        return Outcome(Result.MOVED, address=problem.new_chat_id, problem=text)
    if "not modified" in text:
        return Outcome()
    if isinstance(problem, error.Forbidden) or "chat not found" in text or "send text" in text:
        return Outcome(Result.SHUT_OUT, problem=text)
    if "topic_deleted" in text or "thread not found" in text:
        return Outcome(Result.TOPIC_GONE, problem=text)
    if "topic_" in text:
        return Outcome(Result.TOPIC_CLOSED, problem=text)
    # What stops the whole bot is not this chat's fault, so its message is kept.
    if is_passing(problem) or advice_if_fatal(problem):
        return Outcome(Result.FAILED, problem=text)
    return Outcome(Result.REJECTED, problem=text)


def is_passing(problem: error.TelegramError) -> bool:
    """The library calls a 400 or a 413 a NetworkError, and a proxy's page a TelegramError."""
    is_refused = isinstance(problem, error.BadRequest) or "too large" in problem.message.lower()
    is_network = isinstance(problem, error.NetworkError) and not is_refused
    return is_network or type(problem) is error.TelegramError


def advice_if_fatal(problem: error.TelegramError) -> str | None:
    """A sentence for the bot's owner, if no call can work any more."""
    if isinstance(problem, error.InvalidToken):
        return BAD_TOKEN
    return LOGGED_OUT if "logged out" in problem.message.lower() else None


def seconds_to_wait(problem: error.RetryAfter) -> float:
    wait = problem.retry_after
    return min(wait.total_seconds() if isinstance(wait, timedelta) else wait, LONGEST_PAUSE)
