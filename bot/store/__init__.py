"""What only the bot stores: chats, live messages, outbox items, uptime and quotas."""
