"""Records a solution on one case, as solver/run/file.h describes. `record` knows
no process, so the page uses it too. As a program, this is the harness with
every request recorded into the file `steps`."""
from __future__ import annotations

import ast
import io
import os
import sys
from functools import partial
from typing import Callable

import harness
from recorder_source import INDEXED, Indexed, IndexWatcher, read_lines
from recorder_steps import Printed, Stepper


def record(source: str, request: str, write: Callable[[bytes], object],
           on_limit: Callable[[], object] = lambda: None) -> str:
    """Returns the harness's reply. At the limit of steps or size, an ending is
    written, `on_limit` is called, and an error is raised in the solution."""
    printed = Printed()
    stepper = Stepper(harness.COPY, printed, write, on_limit)

    def prepare(tree: ast.Module) -> None:
        stepper.lines = read_lines(tree)
        IndexWatcher(source).visit(tree)

    streams = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)
    try:
        loaded = harness.Loaded(harness.Compiled(source, prepare),
                                {INDEXED: partial(Indexed, stepper.note_wrap)})
        loaded.solution = partial(stepper.follow, loaded.solution)
        return harness.answer(loaded, request)
    finally:
        sys.stdout, sys.stderr = streams


def reply_to(request: str, source: str, loaded: harness.Loaded | None) -> str:
    """The file is mapped, so all that was written is there however the process ends."""
    import mmap  # which the page lacks
    with open("steps", "r+b") as file:
        steps = mmap.mmap(file.fileno(), 0)
    os.register_at_fork(after_in_child=lambda: sys.settrace(None))
    return record(source, request, steps.write, lambda: os._exit(0))


if __name__ == "__main__":
    harness.main(reply_to)
