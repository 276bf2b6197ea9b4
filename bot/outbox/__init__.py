"""The transactional outbox: sends what has been stored, at a pace that Telegram allows."""
