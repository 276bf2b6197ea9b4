"""Whisper, Vosk and Piper models: which there are, where they are kept, and how to get them."""
