"""Hearing, speaking, and the spoken game."""
