"""Builds Whisper's encoder and decoder as ONNX graphs with 8-bit weights.

Whisper's makers publish only the weights. These graphs differ from the usual exports in two ways
that make a short answer quick to score: the encoder takes only the start of its window, with the
rest as ready keys and values, and the decoder takes a whole tree of tokens at once, with explicit
positions and an attention mask.
"""

import json
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import SafetensorError, safe_open

from rollalong.system.errors import RollalongError

_COPIED = ("tokenizer.json", "config.json", "generation_config.json")
_LARGEST_WEIGHT = 63
"""With the full 127, the sums overflow on x86 processors that lack the VNNI instructions."""
_OPSETS = (helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1))


def build(source: Path, target: Path) -> None:
    """Turn the makers' files in `source` into a model in `target`, which may be a new folder.

    Raises `RollalongError` if the files are missing or are not Whisper's.
    """
    for name in ("model.safetensors", *_COPIED):
        if not (source / name).is_file():
            raise RollalongError(
                f"{source} has no {name}: give a folder with a whole Whisper model."
            )
    target.mkdir(parents=True, exist_ok=True)
    try:
        config = json.loads((source / "config.json").read_bytes())
        with safe_open(source / "model.safetensors", "numpy") as file:
            for part, make in (("encoder", _encoder), ("decoder", _decoder)):
                graph = _Graph(file.get_tensor, config[f"{part}_attention_heads"])
                make(graph, config)
                graph.save(target / f"{part}.onnx")
    except (SafetensorError, ValueError, KeyError, TypeError) as error:
        raise RollalongError(
            f"The files in {source} are damaged or are not a Whisper model: get them again."
        ) from error
    for name in _COPIED:
        shutil.copyfile(source / name, target / name)


class _Graph:
    """An ONNX graph under construction. Each method adds nodes and returns its result's name."""

    def __init__(self, read: Callable[[str], NDArray[Any]], heads: int) -> None:
        self._read = read
        self._heads = heads
        self._names = (f"value{number}" for number in count())
        self._model = helper.make_model(
            helper.make_graph([], "whisper", [], []), opset_imports=_OPSETS, ir_version=8
        )
        self._graph = self._model.graph

    def save(self, path: Path) -> None:
        onnx.save(self._model, path)

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = next(self._names)
        self._graph.node.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, values: Any, kind: type = np.float32) -> str:
        name = next(self._names)
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(values, kind), name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self._read(f"model.{name}"))

    def embedding(self, tokens: str, name: str) -> str:
        """Each token's row of a table, which has 8-bit weights and one scale for each row."""
        rows, scales = quantized(self._read(f"model.{name}.weight"), np.iinfo(np.int8).max)
        found = self.node("Gather", self.constant(rows, np.int8), tokens)
        scale = self.node("Gather", self.constant(scales[:, None]), tokens)
        return self.node("Mul", self.node("Cast", found, to=TensorProto.FLOAT), scale)

    def linear(self, value: str, name: str, *, bias: bool = True) -> str:
        """A matrix product with 8-bit weights and one scale for each output."""
        rows, scales = quantized(self._read(f"model.{name}.weight"))
        inputs = [self.constant(rows.T, np.int8), self.constant(scales)]
        inputs += ["", self.weight(f"{name}.bias")] if bias else []
        return self.node("DynamicQuantizeMatMul", value, *inputs, domain="com.microsoft")

    def norm(self, value: str, name: str) -> str:
        weights = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("LayerNormalization", value, *weights)

    def gelu(self, value: str) -> str:
        return self.node("Gelu", value, domain="com.microsoft")

    def keys_and_values(self, states: str, name: str) -> tuple[str, str]:
        """Keys as (head, feature, token), and values as (head, token, feature)."""
        keys = self._by_head(self.linear(states, f"{name}.k_proj", bias=False), (1, 2, 0))
        return keys, self._by_head(self.linear(states, f"{name}.v_proj"), (1, 0, 2))

    def attention(self, states: str, name: str, keys: str, values: str, mask: str = "") -> str:
        width = len(self._read(f"model.{name}.q_proj.bias")) // self._heads
        queries = self._by_head(self.linear(states, f"{name}.q_proj"), (1, 0, 2))
        scores = self.node("MatMul", self.node("Mul", queries, self.constant(width**-0.5)), keys)
        shares = self.node("Softmax", self.node("Add", scores, mask) if mask else scores)
        mixed = self.node("Transpose", self.node("MatMul", shares, values), perm=(1, 0, 2))
        joined = self.node("Reshape", mixed, self.constant([0, -1], np.int64))
        return self.linear(joined, f"{name}.out_proj")

    def feed_forward(self, states: str, layer: str) -> str:
        wide = self.linear(self.norm(states, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.node("Add", states, self.linear(self.gelu(wide), f"{layer}.fc2"))

    def _by_head(self, value: str, order: tuple[int, int, int]) -> str:
        split = self.node("Reshape", value, self.constant([0, self._heads, -1], np.int64))
        return self.node("Transpose", split, perm=order)


def quantized(
    matrix: NDArray[Any], largest: int = _LARGEST_WEIGHT
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Whole numbers up to `largest`, and for each row the scale that restores it."""
    matrix = matrix.astype(np.float32)
    scales = np.abs(matrix).max(axis=1).clip(1e-12) / largest
    return np.rint(matrix / scales[:, None]), scales


def encoder_matrices(config: dict[str, Any]) -> list[str]:
    """The weights of the encoder graph's matrix products, in order. Installed graphs keep it."""
    own = (*(f"self_attn.{x}_proj" for x in ("k", "v", "q", "out")), "fc1", "fc2")
    names = [f"encoder.layers.{n}.{x}" for n in range(config["encoder_layers"]) for x in own]
    layers = range(config["decoder_layers"])
    return names + [f"decoder.layers.{n}.encoder_attn.{x}_proj" for n in layers for x in "kv"]


def _encoder(graph: _Graph, config: dict[str, Any]) -> None:
    """From a spectrogram to the keys and values of its own layers, and of the decoder's."""
    states = graph.input("spectrogram")
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        weights = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        states = graph.gelu(graph.node("Conv", states, *weights, pads=(1, 1), strides=(stride,)))
    states = graph.node("Squeeze", states, graph.constant([0], np.int64))
    states = graph.node("Transpose", states, perm=(1, 0))
    table = graph.weight("encoder.embed_positions.weight")
    places = graph.node("Gather", table, graph.input("positions", TensorProto.INT64))
    states = graph.node("Add", states, places)
    for number in range(config["encoder_layers"]):
        layer = f"encoder.layers.{number}"
        name = f"{layer}.self_attn"
        normed = graph.norm(states, f"{name}_layer_norm")
        keys, values = graph.keys_and_values(normed, name)
        graph.output(f"keys{number}", keys)
        graph.output(f"values{number}", values)
        keys = graph.node("Concat", keys, graph.input(f"later_keys{number}"), axis=2)
        values = graph.node("Concat", values, graph.input(f"later_values{number}"), axis=1)
        attended = graph.attention(normed, name, keys, values)
        states = graph.feed_forward(graph.node("Add", states, attended), layer)
    states = graph.norm(states, "encoder.layer_norm")
    for number in range(config["decoder_layers"]):
        keys, values = graph.keys_and_values(states, f"decoder.layers.{number}.encoder_attn")
        graph.output(f"sound_keys{number}", keys)
        graph.output(f"sound_values{number}", values)


def _decoder(graph: _Graph, config: dict[str, Any]) -> None:
    """From new tokens, and the keys and values of the earlier ones, to each one's next token."""
    tokens = graph.embedding(graph.input("tokens", TensorProto.INT64), "decoder.embed_tokens")
    table = graph.weight("decoder.embed_positions.weight")
    places = graph.node("Gather", table, graph.input("positions", TensorProto.INT64))
    states = graph.node("Add", tokens, places)
    mask = graph.input("mask")
    caches: dict[str, str] = {}
    for number in range(config["decoder_layers"]):
        layer = f"decoder.layers.{number}"
        name = f"{layer}.self_attn"
        normed = graph.norm(states, f"{name}_layer_norm")
        keys, values = graph.keys_and_values(normed, name)
        keys = graph.node("Concat", graph.input(f"past_keys{number}"), keys, axis=2)
        values = graph.node("Concat", graph.input(f"past_values{number}"), values, axis=1)
        caches |= {f"keys{number}": keys, f"values{number}": values}
        states = graph.node("Add", states, graph.attention(normed, name, keys, values, mask))
        name = f"{layer}.encoder_attn"
        sound = graph.input(f"sound_keys{number}"), graph.input(f"sound_values{number}")
        attended = graph.attention(graph.norm(states, f"{name}_layer_norm"), name, *sound)
        states = graph.feed_forward(graph.node("Add", states, attended), layer)
    states = graph.norm(states, "decoder.layer_norm")
    logits = graph.linear(states, "decoder.embed_tokens", bias=False)
    # Tokens for sounds and symbols, such as "[", are ruled out as Whisper's makers do.
    ruled_out = np.zeros(config["vocab_size"])
    ruled_out[config["suppress_tokens"]] = ruled_out[config["eos_token_id"] + 1 :] = -1e4
    graph.output(
        "chances", graph.node("Softmax", graph.node("Add", logits, graph.constant(ruled_out)))
    )
    for name, cache in caches.items():
        graph.output(name, cache)
