"""The built-in English recogniser: Moonshine tiny, asked how well each option fits."""

from pathlib import Path

import numpy as np
import onnxruntime

from rollalong.voice.hearing.audio import RATE, Audio
from rollalong.voice.hearing.recognizer import Expected, plain


class Moonshine:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._encoder = onnxruntime.InferenceSession(folder / "encoder_model.ort", options)
        self._decoder = onnxruntime.InferenceSession(folder / "decoder_model_merged.ort", options)
        data, at = (folder / "tokenizer.bin").read_bytes(), 0
        self._pieces = []
        while at < len(data):
            self._pieces.append(data[at + 1 : at + 1 + data[at]].decode(errors="replace"))
            at += 1 + data[at]

    def knows(self, phrase: str) -> bool:
        return plain(phrase).isascii()

    def weigh(self, clip: Audio, expected: Expected) -> dict[str, float]:
        sound = np.pad(clip, RATE // 4)[None]
        mask = np.ones(sound.shape, np.int64)
        (states,) = self._encoder.run(None, {"input_values": sound, "attention_mask": mask})
        pasts = [i.name for i in self._decoder.get_inputs() if i.name.startswith("past")]
        feed = dict.fromkeys(pasts, np.zeros((1, 8, 0, 36), np.float32)) | {
            "encoder_hidden_states": states,
            "encoder_attention_mask": mask,
            "use_cache_branch": np.array([False]),
        }
        tokens = [1]
        while len(tokens) < 16 and tokens[-1] != 2:
            (logits,) = self._decoder.run(["logits"], feed | {"input_ids": np.array([tokens])})
            tokens.append(int(logits[0, -1].argmax()))
        text = plain("".join(self._pieces[t] for t in tokens if t > 2).replace("▁", " "))
        return {k: 1.0 for k in expected for p in expected[k] if f" {plain(p)} " in f" {text} "}
