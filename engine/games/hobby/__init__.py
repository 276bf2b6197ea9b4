"""The hobby game: walk a ring of tiles and collect the picture of your hobby."""
