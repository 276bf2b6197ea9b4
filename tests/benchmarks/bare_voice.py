"""The baseline for memory: the synthesiser says a word, and the recogniser hears it."""

import sys

from rollalong.voice.speech.recognition import Utterance, find_recognizer, read_recording
from rollalong.voice.speech.synthesis import engines

if __name__ == "__main__":
    request = {"text": "The clown, please", "voice": "gmw/en", "rate": 155}
    clip = read_recording(engines.Pyttsx3().speak(request), 10)
    recognizer = find_recognizer("en", "builtin").load()
    assert recognizer.weigh(Utterance(clip), ["clown", "juggler", "help", "stop"])
    print("Ready to be measured.", flush=True)
    sys.stdin.read()
