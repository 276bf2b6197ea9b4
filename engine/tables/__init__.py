"""Tables. A table is a game with seats, and it plays on by itself until it needs a person."""
