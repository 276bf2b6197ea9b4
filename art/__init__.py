"""Drawings and boards."""
