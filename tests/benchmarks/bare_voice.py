"""The baseline for memory: the synthesiser says a word, and the recogniser hears it."""

import sys

from rollalong.voice.speech.recognition import find_recognizer, read_recording
from rollalong.voice.speech.synthesis import pyttsx3_worker

if __name__ == "__main__":
    import pyttsx3

    pyttsx3_worker.load_espeak()
    engine = pyttsx3.Engine()
    request = {"text": "The clown, please", "voice": engine.getProperty("voice"), "rate": 155}
    clip = read_recording(pyttsx3_worker.speak(engine, request), 10)
    recognizer = find_recognizer("en", "builtin").load()
    assert recognizer.weigh(clip, ["clown", "juggler", "help", "stop"])
    print("Ready to be measured.", flush=True)
    sys.stdin.read()
