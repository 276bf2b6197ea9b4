"""Speech recognition, speech synthesis and their models. It uses no device and no dialogue."""
