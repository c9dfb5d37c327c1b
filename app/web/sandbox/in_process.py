"""Serves harness.py in the page, where there is no fork: the file is run afresh
for each case, and what it did to the interpreter is put back."""
from __future__ import annotations

import builtins
import gc
import importlib
import io
import math
import os
import signal
import sys
import traceback
from types import FrameType, TracebackType
from typing import Callable, NoReturn

import harness
import recorder

# These are then imported once, and not for each check.
USUAL_MODULES = "collections copy functools heapq itertools typing".split()


class Stopped(BaseException):
    """The program's time is up."""


def describe_and_release(error: BaseException,
                         describe: Callable[[BaseException], str] = harness.describe) -> str:
    """Python would free a deep recursion's traceback by a recursion that is too
    deep for a browser."""
    description = describe(error)
    links: list[TracebackType] = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link, links[-1].tb_next = link.tb_next, None
    while links:
        links.pop()
    return description


harness.describe = describe_and_release


def put_back(names: dict[str, object], before: dict[str, object]) -> None:
    for name in names.keys() - before.keys():
        del names[name]
    names.update(before)


class PageWatch(harness.Watch):
    def __init__(self, seconds: float, session: Session):
        super().__init__(seconds, session.stop)
        self.session = session

    def begin(self) -> None:
        super().begin()
        self.session.set_heard(True)
        self.session.start_clock(self.seconds, self.end)


class Session:
    """Whatever is written to standard output while it is heard goes to the check."""

    def __init__(self, set_alarm: Callable[[float], None], set_heard: Callable[[bool], None]):
        self.set_alarm, self.set_heard = set_alarm, set_heard
        self.compiled: harness.Compiled | None = None
        self.last_word = ""  # of a program that was stopped
        for name in USUAL_MODULES:
            importlib.import_module(name)
        self.recursion_limit = sys.getrecursionlimit()
        self.modules = dict(sys.modules)
        self.contents = {module: dict(vars(module)) for module in self.modules.values()
                         if type(module) is type(sys)}
        gc.freeze()

    def tidy(self) -> None:
        """Leaves nothing of one program for the next."""
        self.compiled = None
        put_back(sys.modules, self.modules)  # type: ignore[arg-type]
        for module, before in self.contents.items():
            put_back(vars(module), before)
        gc.enable()
        gc.collect()

    def stop(self, reply: str) -> NoReturn:
        self.last_word = self.last_word or reply
        raise Stopped

    def start_clock(self, seconds: float, end: Callable[[FrameType], object]) -> None:
        """The alarm goes on ringing, as the program may catch what is raised."""
        def ring(_: int, frame: FrameType | None) -> None:
            if frame and any(each.f_code.co_filename == harness.COPY
                             for each, _ in traceback.walk_stack(frame)):
                end(frame)

        signal.signal(signal.SIGALRM, ring)
        self.set_alarm(seconds)

    def record(self, source: str, grids: str) -> str:
        steps = io.BytesIO()
        try:
            return recorder.record(source, grids, steps.write)
        finally:
            self.set_heard(True)
            os.write(1, steps.getbuffer())

    def carry_out(self, source: str, request: str) -> str:
        verb, _, rest = request.partition(" ")
        if verb == "load":
            reply, self.compiled, _ = harness.first_load(source)
            return reply
        if verb == "record":
            return self.record(source, rest)
        if verb == "watch":
            seconds, grids = rest.split(" ", 1)
            return harness.inspect(source, grids, PageWatch(float(seconds), self))
        self.compiled = self.compiled or harness.Compiled(source)
        return harness.answer(harness.Loaded(self.compiled), request)

    def reply(self, source: str, request: str, seconds: float) -> str:
        self.last_word = ""
        sys.stdin = open(0, closefd=False)
        sys.stdout = sys.stderr = output = io.TextIOWrapper(
            open(1, "wb", closefd=False), "utf-8", "replace")
        self.start_clock(seconds, lambda _: self.stop("slow"))
        try:
            reply = self.carry_out(source, request)
        except MemoryError:
            reply = "memory"
        except BaseException as error:  # as the file was run
            reply = f"crash {harness.describe(error)}"
        self.set_alarm(math.inf)
        for module in sys, builtins:
            put_back(vars(module), self.contents[module])
        sys.setrecursionlimit(self.recursion_limit)
        if not output.closed:
            output.flush()
        self.set_heard(False)
        return (self.last_word or reply)[:harness.LONGEST_REPLY]
