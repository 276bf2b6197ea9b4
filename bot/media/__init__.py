"""Board pictures and voice notes."""
