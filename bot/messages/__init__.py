"""What the bot's messages say, and which buttons they have."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rollalong.bot.messages.buttons import Addressee, Button
from rollalong.bot.messages.player_names import Names


@dataclass(frozen=True)
class Page:
    """A message's text, as HTML, and its rows of buttons."""

    html: str
    buttons: Sequence[Sequence[Button]] = field(default_factory=list)
    is_loud: bool = False
    """It notifies. Most pages answer someone who is looking, and are silent."""
    awaits_reply: bool = False
    """Telegram opens a reply to it, for whoever it mentions."""
    asks_name_of: int | None = None
    """The id of the child whose name it asks for."""
    addressee: Addressee | None = None


def compose(
    paragraphs: Iterable[Sequence[str]],
    buttons: Iterable[Sequence[Button]] = (),
    names: Names | None = None,
    title: str = "",
) -> Page:
    """Everything given is plain text. Empty paragraphs and rows are left out."""
    names = names or Names()
    text = "\n\n".join(names.html("\n".join(lines)) for lines in paragraphs if lines)
    heading = f"<b>{names.html(title)}</b>\n" if title else ""
    return Page(heading + text, [row for row in buttons if row])


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def ticked(label: str, is_on: bool) -> str:
    """The label of one choice among several."""
    return f"✓ {label}" if is_on else label


def boxed(label: str, is_on: bool) -> str:
    """The label of a switch."""
    return f"{'✅' if is_on else '⬜'} {label}"
