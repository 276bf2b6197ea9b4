"""Vosk models and Piper voices: where they are kept, and how they are fetched."""
