"""Whisper in PyTorch. Its makers' weights stay as they are, and only an `Adapter` learns.

A batch's sounds differ in length, and padding would waste half the work. So all their positions
stand in one matrix, which is split again only for attention.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

Adapter = Mapping[str, Tensor]
"""For a weight, `.up` and `.down`, whose product is added to it. For an attention, `.keys` and
`.values` that it sees beside the sound's. A name that is missing changes nothing."""


class Batch(NamedTuple):
    """Several sequences, one below the other, with a row for each position or token."""

    rows: Tensor
    lengths: list[int]


class Network:
    """Whisper's encoder and decoder."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self.heads: int = config["encoder_attention_heads"]
        self.layers: int = config["encoder_layers"]
        weights = load_file(folder / "model.safetensors")
        self.weights = {name.removeprefix("model."): x for name, x in weights.items()}
        self.watched: dict[str, Tensor] | None = None
        """While this is a dict, it collects the result of every matrix product."""

    def encode(self, spectrograms: Sequence[Tensor], adapter: Adapter) -> Batch:
        starts = [self._convolve(x) for x in spectrograms]
        states, lengths = torch.cat(starts), [len(x) for x in starts]
        for layer in (f"encoder.layers.{number}" for number in range(self.layers)):
            states = self._attend(Batch(states, lengths), None, f"{layer}.self_attn", adapter)
            states = self._feed_forward(states, layer, adapter)
        return Batch(self._norm(states, "encoder.layer_norm"), lengths)

    def decode(self, sounds: Batch, tokens: Sequence[Sequence[int]], adapter: Adapter) -> Tensor:
        """A row for each token, from which `logits` tells the next."""
        lengths = [len(each) for each in tokens]
        places = torch.cat([torch.arange(length) for length in lengths])
        states = self.weights["decoder.embed_tokens.weight"][[x for each in tokens for x in each]]
        states = states + self.weights["decoder.embed_positions.weight"][places]
        for layer in (f"decoder.layers.{number}" for number in range(self.layers)):
            states = self._attend(Batch(states, lengths), None, f"{layer}.self_attn", adapter)
            states = self._attend(Batch(states, lengths), sounds, f"{layer}.encoder_attn", adapter)
            states = self._feed_forward(states, layer, adapter)
        return self._norm(states, "decoder.layer_norm")

    def logits(self, states: Tensor) -> Tensor:
        return self._linear(states, "decoder.embed_tokens", {})

    def _convolve(self, spectrogram: Tensor) -> Tensor:
        states = spectrogram
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
            states = functional.gelu(functional.conv1d(states, weight, bias, stride, padding=1))
        return states.T + self.weights["encoder.embed_positions.weight"][: states.shape[1]]

    def _attend(self, own: Batch, other: Batch | None, name: str, adapter: Adapter) -> Tensor:
        """Each sequence attends to its own among the `other` ones, or else to itself."""
        normed = Batch(self._norm(own.rows, f"{name}_layer_norm"), own.lengths)
        is_causal = other is None and name.startswith("decoder")

        def project(batch: Batch, part: str, extra: str = "") -> list[Tensor]:
            parts = torch.split(self._linear(batch.rows, f"{name}.{part}", adapter), batch.lengths)
            if (more := adapter.get(f"{name}.{extra}")) is not None:
                parts = tuple(torch.cat([x, more]) for x in parts)
            return [x.view(1, len(x), self.heads, -1).transpose(1, 2) for x in parts]

        mixed = [
            functional.scaled_dot_product_attention(queries, keys, values, is_causal=is_causal)
            for queries, keys, values in zip(
                project(normed, "q_proj"),
                project(other or normed, "k_proj", "keys"),
                project(other or normed, "v_proj", "values"),
                strict=True,
            )
        ]
        joined = torch.cat([x[0].transpose(0, 1).flatten(1) for x in mixed])
        return own.rows + self._linear(joined, f"{name}.out_proj", adapter)

    def _feed_forward(self, states: Tensor, layer: str, adapter: Adapter) -> Tensor:
        normed = self._norm(states, f"{layer}.final_layer_norm")
        wide = functional.gelu(self._linear(normed, f"{layer}.fc1", adapter))
        return states + self._linear(wide, f"{layer}.fc2", adapter)

    def _linear(self, states: Tensor, name: str, adapter: Adapter) -> Tensor:
        weight, bias = self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias")
        result = functional.linear(states, weight, bias)
        if f"{name}.up" in adapter:
            result = result.addmm_(states @ adapter[f"{name}.down"].T, adapter[f"{name}.up"].T)
        if self.watched is not None:
            self.watched[name] = result
        return result

    def _norm(self, states: Tensor, name: str) -> Tensor:
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return functional.layer_norm(states, weight.shape, weight, bias)
