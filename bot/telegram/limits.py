"""How long Telegram lets a text be, in UTF-16 units, and how long it may make the bot wait."""

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
TOAST_LIMIT = 200

LONGEST_PAUSE = 3600
"""No message is put off for more seconds, whatever Telegram asks for."""
