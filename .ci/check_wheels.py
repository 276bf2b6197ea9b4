"""Checks that pip finds a wheel of every dependency for each supported system.

With --platform, pip still evaluates environment markers for the machine that it runs on. So this
script evaluates them for the target itself, and asks pip again until no requirement is new.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# Vosk needs srt, which is pure Python but is published only as source.
SOURCE_ONLY = ["srt"]


class System(NamedTuple):
    """A system's wheel tags, and its values for the environment markers."""

    tags: list[str]
    sys_platform: str
    platform_system: str
    platform_machine: str
    os_name: str


def linux(machine: str) -> System:
    """pip does not infer older glibc tags from a newer one, and each further tag slows it down."""
    names = ["manylinux_2_34", "manylinux_2_28", "manylinux_2_17", "manylinux2014"]
    return System([f"{name}_{machine}" for name in names], "linux", "Linux", machine, "posix")


SYSTEMS = {
    "Linux x86-64": linux("x86_64"),
    "Linux Arm": linux("aarch64"),
    "Apple silicon": System(["macosx_14_0_arm64"], "darwin", "Darwin", "arm64", "posix"),
    "Windows x64": System(["win_amd64"], "win32", "Windows", "AMD64", "nt"),
}
# The oldest Python, the newest with onnxruntime, and the first without it.
PYTHONS = {"3.11": True, "3.14": True, "3.15": False}


def pip(*arguments: str) -> str:
    command = [sys.executable, "-m", "pip", "--quiet", "--quiet", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def for_target(lines: list[str], markers: dict[str, str], extras: set[str]) -> set[str]:
    """The requirements that apply on the target, without their markers."""
    found = set()
    for requirement in map(Requirement, lines):
        marker, requirement.marker = requirement.marker, None
        if marker is None or any(marker.evaluate(markers | {"extra": x}) for x in {"", *extras}):
            found.add(str(requirement))
    return found


def resolve(dependencies: list[str], system: System, python: str, wheels: str) -> set[str]:
    """Return the names of what would be installed. Raises CalledProcessError if pip fails."""
    markers = system._asdict() | {"python_version": python, "python_full_version": f"{python}.0"}
    command = ["install", "--dry-run", "--ignore-installed", "--report=-", "--only-binary=:all:"]
    command += [f"--target={wheels}/unused", f"--find-links={wheels}", f"--python-version={python}"]
    command += [f"--platform={tag}" for tag in markers.pop("tags")]
    found, asked, wanted = set(), set(), for_target(dependencies, markers, set())
    while new := wanted - asked:
        asked |= new
        for package in json.loads(pip(*command, *sorted(new)))["install"]:
            found.add(canonicalize_name(package["metadata"]["name"]))
            lines = package["metadata"].get("requires_dist", [])
            extras = set(package.get("requested_extras", ()))
            wanted |= for_target(lines, markers, extras) - for_target(lines, {}, extras)
    return found


def main() -> int:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    failures = 0
    with tempfile.TemporaryDirectory() as wheels:
        pip("wheel", "--no-deps", f"--wheel-dir={wheels}", *SOURCE_ONLY)
        for name, system in SYSTEMS.items():
            for python, has_onnxruntime in PYTHONS.items():
                try:
                    found = resolve(project["project"]["dependencies"], system, python, wheels)
                except subprocess.CalledProcessError:
                    found = set()
                is_well = "vosk" in found and ("piper-tts" in found) == has_onnxruntime
                failures += not is_well
                result = f"{len(found)} packages" if is_well else "FAILED"
                print(f"{name}, Python {python}: {result}", flush=True)
    return failures


if __name__ == "__main__":
    sys.exit(main())
