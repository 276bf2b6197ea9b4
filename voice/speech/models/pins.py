"""The known models' files, as they were when Rollalong was released.

Whisper's and the English voice's SHA-256 hashes were computed from the files. For the other voices
these are the MD5 hashes in their makers' `voices.json`, which show damage but not forgery.
"""

import hashlib
from pathlib import Path
from typing import NamedTuple


class Pin(NamedTuple):
    """A commit of a repository on the model hub, and the hashes of its files."""

    revision: str
    algorithm: str
    hashes: dict[str, str]

    def matches(self, folder: Path) -> bool:
        return all(self._hash(folder / name) == known for name, known in self.hashes.items())

    def _hash(self, file: Path) -> str:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, self.algorithm).hexdigest()


def _whisper(revision: str, config: str, generation: str, weights: str) -> Pin:
    hashes = {
        "config.json": config,
        "generation_config.json": generation,
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": weights,
    }
    return Pin(revision, "sha256", hashes)


def _voice(name: str, algorithm: str, model: str, config: str) -> dict[str, Pin]:
    hashes = {f"{name}.onnx": model, f"{name}.onnx.json": config}
    return {name: Pin("787e2bde51f316fdd6727dbe37b765f37c766413", algorithm, hashes)}


PINS = {
    "whisper": _whisper(
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
        "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    ),
    "whisper-small": _whisper(
        "973afd24965f72e36ca33b3055d56a652f456b4d",
        "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
        "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53",
        "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    ),
    **_voice(
        "en_US-ljspeech-medium",
        "sha256",
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    **_voice(
        "de_DE-thorsten-medium",
        "md5",
        "e2fe077168bfe802e951e717dfa85873",
        "dac4f7530c978753aeb40f214245659f",
    ),
    **_voice(
        "nl_NL-pim-medium",
        "md5",
        "c494ac660a19ab87c7099ca66f619328",
        "0ead1c021e41c7c3a3889010c5357c75",
    ),
    **_voice(
        "es_ES-davefx-medium",
        "md5",
        "0e0aa6d60c4cf692f86c27ee31801e01",
        "8e9cb5395dc87dea98b87406b407c963",
    ),
    **_voice(
        "ru_RU-dmitri-medium",
        "md5",
        "3f68914893fb107c454fd05e80196981",
        "7ba9b8c1470022d238b09c997bd46a9f",
    ),
    **_voice(
        "ko_KR-kss-medium",
        "md5",
        "5af4e532e1845ff15d856c2cb05f5c3d",
        "4bf2dd167ed2f8b971da24a9c4cb2891",
    ),
}
