"""What only the bot stores: chats, members, live messages, the outbox, uptime and quotas."""
