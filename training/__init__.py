"""Makes the adapter with which Whisper base hears children across a room. It is not installed."""
