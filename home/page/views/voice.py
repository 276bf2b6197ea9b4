"""The game's voice and its speed, with a sample."""

from base64 import b64encode
from io import BytesIO

import soundfile
from aiohttp import web

from rollalong.home.page.request import PageRequest, redirect
from rollalong.locales import words_in
from rollalong.voice.speech.models import catalogue, installed
from rollalong.voice.speech.synthesis import RATE, open_synthesizer
from rollalong.voice.speech.synthesis.voice_choice import SYSTEM, natural_voice

SPEEDS = {0.75: "slowest", 0.9: "slow", 1.0: "usual", 1.15: "fast"}


def show(request: PageRequest, sample: str = "") -> web.Response:
    settings = request.settings
    has_natural = bool(natural_voice(settings.spoken_language))
    return request.render(
        "voice",
        values=request.fields({"voice": settings.voice or "", "speed": f"{settings.speed:g}"}),
        voices=_voices(request),
        speeds=_speeds(request),
        sample=sample,
        can_be_better=not (has_natural or settings.voice) and catalogue.can_run_piper(),
    )


def submit(request: PageRequest) -> web.Response:
    """A sample is of what the form holds, and saves nothing."""
    voice = request.chosen("voice", _voices(request)) or None
    speed = float(request.chosen("speed", _speeds(request)))
    if "sample" not in request.form:
        chosen = {"voice": voice, "speed": speed}
        request.change_settings(**{name: x for name, x in chosen.items() if name in request.edits})
        return redirect("/?done=saved")
    words, wav = words_in(request.settings.spoken_language), BytesIO()
    with open_synthesizer(words, voice, speed) as synthesizer:
        soundfile.write(wav, synthesizer.samples(words.text("page-sample")), RATE, format="WAV")
    # It is a part of the page, since a phone's player may not accept our certificate.
    return show(request, b64encode(wav.getvalue()).decode())


def _voices(request: PageRequest) -> dict[str, str]:
    """The empty name is the best that is installed."""
    language, chosen = request.settings.spoken_language, request.settings.voice
    natural, simple = natural_voice(language), request.text("voice-simple")
    voices = {"": request.text("voice-natural"), SYSTEM: simple} if natural else {"": simple}
    others = [x for x in installed.piper_voices() if x.startswith(f"{language}_") and x != natural]
    return {**{name: name for name in (*others, chosen) if name}, **voices}


def _speeds(request: PageRequest) -> dict[str, str]:
    named = {speed: request.text(f"speed-{name}") for speed, name in SPEEDS.items()}
    return {f"{x:g}": named.get(x, f"× {x:g}") for x in sorted({*named, request.settings.speed})}
