"""Every word that a player reads or hears."""
