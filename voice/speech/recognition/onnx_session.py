"""Opens an ONNX graph with the settings that suit short clips."""

from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import onnxruntime

_open: WeakValueDictionary[tuple[Path, int], Any] = WeakValueDictionary()


def open_session(path: Path) -> Any:
    """A graph that is open already is shared, so the bot's languages need one Whisper in all."""
    version = path, path.stat().st_mtime_ns
    return _open.get(version) or _open.setdefault(version, _new_session(path))


def _new_session(path: Path) -> Any:
    options = onnxruntime.SessionOptions()
    # Steps this small gain little from more threads, and idle threads would spin.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.use_memory_mapped_ort_model", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
