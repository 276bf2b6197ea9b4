from tests.voice.pulse import no_sound, pulse  # noqa: F401
