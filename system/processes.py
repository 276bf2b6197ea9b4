"""Lets a helper process end with the process that started it."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """A process of `multiprocessing` would otherwise outlive a parent that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, name="parent", daemon=True).start()
