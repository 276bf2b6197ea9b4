"""The Bot API client, with its transport, its errors, the token and the bot's profile."""
