"""Practice: one small child builds one picture, with no die and no loser."""
