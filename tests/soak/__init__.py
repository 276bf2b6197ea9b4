"""The real bot under rude tapping, failing calls and SIGKILL: `python -m tests.soak --help`."""
