"""Opens an ONNX graph with the settings that suit short clips."""

from pathlib import Path
from typing import Any

import onnxruntime


def open_session(graph: Path | bytes) -> Any:
    options = onnxruntime.SessionOptions()
    # Steps this small gain little from more threads, and idle threads would spin.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.use_memory_mapped_ort_model", "1")
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # it would keep a graph's bytes for good, only to open them again
    return session
