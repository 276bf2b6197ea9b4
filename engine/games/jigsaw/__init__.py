"""The jigsaw: one child puts the pieces of a picture into its frame, on a screen."""
