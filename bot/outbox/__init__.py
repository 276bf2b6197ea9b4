"""Bringing each chat from what it has been told to now, at a pace that Telegram allows."""
