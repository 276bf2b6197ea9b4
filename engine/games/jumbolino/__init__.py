"""Jumbolino: build circus artists, piece by piece, from the numbers on two dice."""
