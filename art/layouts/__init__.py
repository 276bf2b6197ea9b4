"""One module for each game that has a board, with the game's name. See `rollalong.art.Layout`."""
