"""Receives updates, by polling or a webhook, and has each one handled."""
