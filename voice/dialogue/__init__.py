"""The conversation, from hello to goodbye. It knows no game, no audio and no screen."""
