"""Plain Whisper as the teacher: what the adapter starts from, and the loss that it learns by."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from rollalong.voice.speech.recognition.spectrogram import log_mel, power_spectra
from rollalong.voice.speech.recognition.whisper_encoder import SILENT_FROM, quiet_window
from training.examples import Example
from training.network import Adapter, Network

RANK = 16
SILENCE_STEP = 40
"""One position in so many stands for the silence that Whisper expects after a short sound."""
TRANSCRIPT_WEIGHT = 1.0
LIKENESS_WEIGHT = 3.0


class Teacher:
    """It hears each example clean, while the adapter hears it spoilt."""

    def __init__(self, folder: Path, samples: Sequence[Example]) -> None:
        """The `samples` show what its attentions usually look for."""
        self._network = Network(folder)
        self._generation = json.loads((folder / "generation_config.json").read_bytes())
        tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
        self._tokenizer = tokenizer.compile()
        self._silence = self._summarise_silence(samples)

    def new_adapter(self) -> dict[str, Tensor]:
        """One that changes nothing yet. It covers all that the game's encoder graph holds."""
        adapter = {name: x.clone() for name, x in self._silence.items()}
        for name, weight in self._network.weights.items():
            in_encoder = name.startswith("encoder.layers") and weight.ndim == 2
            cross = name.endswith(("encoder_attn.k_proj.weight", "encoder_attn.v_proj.weight"))
            if in_encoder or cross:
                name, (outputs, inputs) = name.removesuffix(".weight"), weight.shape
                adapter[f"{name}.down"] = torch.randn(RANK, inputs) / math.sqrt(inputs)
                adapter[f"{name}.up"] = torch.zeros(outputs, RANK)
        return {name: x.requires_grad_() for name, x in adapter.items()}

    def finished(self, adapter: Adapter) -> dict[str, Tensor]:
        """In half precision, and with one of Whisper's own weights, by which the game knows it."""
        fingerprint = self._network.weights["encoder.layer_norm.bias"]
        return {name: x.detach().half() for name, x in adapter.items()} | {
            "fingerprint": fingerprint
        }

    def loss(self, adapter: Adapter, examples: Sequence[Example]) -> Tensor:
        """From a spoilt sound, the adapter should get what the teacher gets from the clean one.

        That is the encoder's states, and the chances of each next token. An example's `trust` moves
        those chances towards its true transcript.
        """
        network, tokens = self._network, [self._tokens(x) for x in examples]
        given = [each[:-1] for each in tokens]
        following = torch.tensor([token for each in tokens for token in each[1:]])
        trust = torch.tensor([[x.trust] for x, y in zip(examples, given, strict=True) for _ in y])
        is_text = following <= self._generation["eos_token_id"]

        clean = network.encode([torch.from_numpy(x.clean) for x in examples], self._silence)
        taught = network.logits(network.decode(clean, given, self._silence)[is_text]).softmax(1)
        true = functional.one_hot(following[is_text], taught.shape[1]).float()

        heard = network.encode([torch.from_numpy(x.spoilt) for x in examples], adapter)
        logits = network.logits(network.decode(heard, given, adapter)[is_text])
        words = functional.cross_entropy(logits, taught.lerp(true, trust[is_text]))
        likeness = functional.mse_loss(heard.rows, clean.rows)
        return TRANSCRIPT_WEIGHT * words + LIKENESS_WEIGHT * likeness

    def _tokens(self, example: Example) -> list[int]:
        text = example.text and f" {example.text}"
        return [
            self._generation["decoder_start_token_id"],
            self._generation["lang_to_id"][f"<|{example.language}|>"],
            self._generation["task_to_id"]["transcribe"],
            self._generation["no_timestamps_token_id"],
            *self._tokenizer.encode(text, add_special_tokens=False).ids,
            self._generation["eos_token_id"],
        ]

    def _summarise_silence(self, samples: Sequence[Example]) -> dict[str, Tensor]:
        """A few keys and values that draw as much attention as all of a window's silence.

        Each key is shifted so that a usual query scores it higher by the log of `SILENCE_STEP`.
        """
        tokens = [self._tokens(x) for x in samples]
        quiet = self._watch([log_mel(power_spectra(quiet_window()))], tokens[:1], {})
        names = [x.removesuffix(".k_proj") for x in quiet if x.endswith("k_proj")]
        names = [x for x in names if x.startswith("encoder") or x.endswith("encoder_attn")]
        parts = {"keys": "k_proj", "values": "v_proj"}
        silence = {
            f"{name}.{kind}": quiet[f"{name}.{product}"][SILENT_FROM:]
            for name in names
            for kind, product in parts.items()
        }
        usual = self._watch([x.clean for x in samples], tokens, silence)
        summary = {name: x[::SILENCE_STEP].clone() for name, x in silence.items()}
        for name in names:
            by_head = torch.unflatten(usual[f"{name}.q_proj"], 1, (self._network.heads, -1))
            queries = by_head.transpose(0, 1)
            _, count, width = queries.shape
            spread = queries.mT @ queries / count + torch.eye(width) / 100
            shift = torch.linalg.solve(spread, queries.mean(dim=1)).flatten()
            summary[f"{name}.keys"] += shift * math.sqrt(width) * math.log(SILENCE_STEP)
        return summary

    def _watch(
        self, spectrograms: list[NDArray[np.float32]], tokens: list[list[int]], silence: Adapter
    ) -> dict[str, Tensor]:
        """The result of every matrix product, as Whisper takes these sounds and tokens."""
        watched: dict[str, Tensor] = {}
        self._network.watched = watched
        sounds = self._network.encode([torch.from_numpy(x) for x in spectrograms], silence)
        self._network.decode(sounds, tokens, silence)
        self._network.watched = None
        return watched
