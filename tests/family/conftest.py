from tests.bot.conftest import bot, start_bot, telegram  # noqa: F401
from tests.voice.pulse import pulse  # noqa: F401
