"""Explains why a recogniser cannot be loaded on this computer, and avoids one such cause."""

import ctypes
import platform
import sys
from importlib.util import find_spec
from pathlib import Path


def missing_library() -> str | None:
    """A sentence for the user if onnxruntime is missing. Every recogniser but Vosk needs it."""
    if find_spec("onnxruntime") is not None:
        return None
    return (
        f"onnxruntime is not installed for Python {platform.python_version()} on this system, and "
        "Whisper and the built-in recogniser need it: use Python 3.11 to 3.14, "
        "or get a Vosk model with `rollalong models`."
    )


def explain_failure(name: str, folder: Path, error: Exception) -> str:
    """One sentence with the cause of a recogniser's failure to load, and the cure."""
    is_windows = sys.platform == "win32"
    # The first is Python's wording for onnxruntime, and the second cffi's for Vosk.
    if is_windows and any(x in str(error) for x in ("DLL load failed", "cannot load library")):
        return (
            "The recogniser needs Microsoft's Visual C++ runtime: "
            "install it from https://aka.ms/vs/17/release/vc_redist.x64.exe."
        )
    if isinstance(error, ImportError):
        return (name != "vosk" and missing_library()) or (
            f"The recogniser's library cannot be loaded ({error}): install Rollalong again."
        )
    if is_windows and name == "vosk" and not ascii_path(folder).isascii():
        return (
            f"On Windows, Vosk cannot open {folder}, because the path has letters outside A to Z: "
            r"copy the model to a folder such as C:\vosk, and give that to --recognizer."
        )
    cure = (
        "install Rollalong again" if name == "builtin" else "get it again with `rollalong models`"
    )
    return f"The model in {folder} cannot be loaded: {cure}."


def ascii_path(folder: Path) -> str:
    """A name by which Vosk can open the folder.

    Vosk passes UTF-8 to file functions that on Windows expect the local code page. Most Windows
    disks give each folder a second, short name in ASCII, which is the same in both.
    """
    if sys.platform == "win32" and not str(folder).isascii():
        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            return short.value
    return str(folder)
