"""What a process uses, together with the processes that it has started."""

import re
from pathlib import Path

import psutil


def processor_seconds(pid):
    return sum(sum(process.cpu_times()[:2]) for process in _family(pid))


def megabytes(pid):
    """Resident, so that pages which they share count for each."""
    return sum(process.memory_info().rss for process in _family(pid)) / 1e6


def peak_megabytes(pid):
    """The sum of their peaks, which only Linux keeps."""
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in _family(pid))
    return sum(int(re.search(r"VmHWM:\s*(\d+) kB", x)[1]) for x in statuses) * 1024 / 1e6


def _family(pid):
    return [process := psutil.Process(pid), *process.children(recursive=True)]
