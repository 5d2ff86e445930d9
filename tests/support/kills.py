"""Runs a function in a process of its own, which is killed at a chosen step of its writing."""

import multiprocessing
import os
import signal
import sys
from itertools import count

import pytest

_CHANGES = {"os.rename", "os.remove", "os.link", "os.mkdir", "os.rmdir", "ctypes.dlopen"}

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="a new interpreter for each step would be too slow")


def start(function, before_change=lambda event, arguments: None):
    """`before_change` is called before each change to the disk."""

    def watch(event, arguments):
        if event in _CHANGES or (event == "open" and arguments[2] & os.O_CREAT):
            before_change(event, arguments)

    def run():
        sys.addaudithook(watch)
        function()

    process = multiprocessing.get_context("fork").Process(target=run, daemon=True)
    process.start()
    return process


def is_killed_at(step, function):
    """False if the function finishes in fewer steps."""
    steps = count()
    process = start(function, lambda *_: next(steps) == step and os.kill(os.getpid(), signal.SIGKILL))
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0
