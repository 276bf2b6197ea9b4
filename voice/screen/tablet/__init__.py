"""Makes a paired tablet on the home network the screen, the speaker and the microphone."""
