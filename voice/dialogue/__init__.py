"""The spoken game's conversation. It names no game, and uses devices only through `ports`."""
