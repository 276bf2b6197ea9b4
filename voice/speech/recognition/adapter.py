"""Adds our adapter to Whisper base, so that it hears children across a room.

The adapter is added whenever the model is loaded, and the model's files stay as they were built. So
a new adapter needs no download. docs/training.md says how it was made.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper
from safetensors.numpy import load_file

from rollalong.voice.speech.recognition.whisper_graphs import encoder_matrices, quantized

ADAPTER = Path(__file__).with_name("adapter.safetensors")

Caches = dict[str, NDArray[np.float32]]
"""Each layer's keys, as (head, feature, position), and values, as (head, position, feature)."""


class Adapted(NamedTuple):
    """An encoder's graph, and what it attends to in place of the silence after a sound."""

    graph: bytes
    silence: Caches


def adapt(encoder: Path, config: dict[str, Any]) -> Adapted | None:
    """None if the encoder is of another Whisper than the one that the adapter was trained on."""
    adapter = {name: x.astype(np.float32) for name, x in load_file(ADAPTER).items()}
    if config["d_model"] != len(adapter["fingerprint"]):
        return None
    model = onnx.load(encoder)
    constants = {x.name: x for x in model.graph.initializer}
    last_norm = [x for x in model.graph.node if x.op_type == "LayerNormalization"][-1]
    last_bias = numpy_helper.to_array(constants[last_norm.input[2]])
    if not np.array_equal(last_bias, adapter["fingerprint"]):
        return None
    products = (x for x in model.graph.node if x.op_type == "DynamicQuantizeMatMul")
    for name, product in zip(encoder_matrices(config), products, strict=True):
        columns, scales = (constants[x] for x in product.input[1:3])
        weights = numpy_helper.to_array(columns) * numpy_helper.to_array(scales)
        rows, new_scales = quantized(weights.T + adapter[f"{name}.up"] @ adapter[f"{name}.down"])
        columns.raw_data, scales.raw_data = rows.T.astype(np.int8).tobytes(), new_scales.tobytes()
    return Adapted(model.SerializeToString(), _silence(adapter, config))


def _silence(adapter: Caches, config: dict[str, Any]) -> Caches:
    """The adapter's keys and values, by the names and in the shapes that the graphs give theirs."""
    attentions = {"": "encoder.layers.{}.self_attn", "sound_": "decoder.layers.{}.encoder_attn"}
    silence = {}
    for prefix, attention in attentions.items():
        for number in range(config["encoder_layers"]):
            for kind, order in (("keys", (1, 2, 0)), ("values", (1, 0, 2))):
                rows = adapter[f"{attention.format(number)}.{kind}"]
                by_head = rows.reshape(len(rows), config["encoder_attention_heads"], -1)
                silence[f"{prefix}{kind}{number}"] = by_head.transpose(order).copy()
    return silence
