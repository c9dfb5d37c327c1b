"""Follows a solution with sys.settrace, and writes a line of text for each step."""
from __future__ import annotations

import io
import sys
from types import CodeType, FrameType
from typing import Any, Callable

from recorder_source import Line
from recorder_state import Grid, Heap, Scope, encode, value_json

MOST_STEPS, MOST_BYTES = 1 << 20, 100 * 1024 * 1024 - 64  # which leaves room for an ending
LONGEST_PRINT, MOST_WRAPS = 2000, 64  # of one step
IS_FUNCTION = 0x01  # in a code object's flags; the body of a class is none


class LimitReached(BaseException):
    """The run is as long or as large as it may be."""


class Call:
    def __init__(self, frame: FrameType, heap: Heap) -> None:
        self.frame, self.scope = frame, Scope(heap)
        self.line = Line(frame.f_lineno)
        self.changes = 0  # the heap's count when it last made a call of its own
        self.is_raising = False


def names_used_by(code: CodeType) -> list[str]:
    return [*code.co_names, *(name for inner in code.co_consts if isinstance(inner, CodeType)
                              for name in names_used_by(inner))]


class Printed(io.BytesIO):
    """Both streams, until a step takes what they hold."""

    def __init__(self) -> None:
        self.kept = bytearray()

    def write(self, data: Any) -> int:
        self.kept += data[:max(0, LONGEST_PRINT + 1 - len(self.kept))]
        return len(data)


class Stepper:
    """A step's opening is written as its line begins, so that a program which is killed in the
    middle of one shows where."""

    def __init__(self, file: str, printed: Printed, write: Callable[[bytes], object],
                 on_limit: Callable[[], object]) -> None:
        self.file, self.printed, self.write, self.on_limit = file, printed.kept, write, on_limit
        self.lines: dict[int, Line] = {}
        self.steps_left, self.bytes_left = MOST_STEPS, MOST_BYTES
        self.operations: list[str] = []
        self.tracer = self.on_event  # bound once, and not at each line
        self.heap = Heap(self.operations)
        self.globals = Scope(self.heap, is_global=True)
        self.global_names: dict[CodeType, dict[str, None]] = {}
        self.calls: list[Call] = []
        self.returned: Grid | None = None  # held, so that the caller names the same grid
        self.owner: object = None  # of the solution, if that is a method
        self.resumed: Line | None = None  # the rest of a calling line, a step if it tells anything
        self.unwound: list[Line] = []  # where calls were left by an error that may yet be caught

    def stop(self, ending: str) -> None:
        self.write(f'\n{{"end":"{ending}"}}'.encode())
        self.write = len  # the solution may catch what is raised, and go on
        self.on_limit()
        raise LimitReached

    def send(self, opening: str) -> None:
        """Writes what is left of the step under way, and then the opening of the next, if any."""
        operations = self.operations
        if self.resumed or not self.steps_left:
            self.prepare_to_send(opening)
        operations.append(opening)
        data = "".join(operations).encode()
        operations.clear()
        self.bytes_left -= len(data)
        if self.bytes_left < 0:
            self.stop("size")
        self.write(data)
        if opening:
            self.steps_left -= 1

    def prepare_to_send(self, opening: str) -> None:
        resumed, self.resumed = self.resumed, None
        if resumed and self.operations:
            told, self.operations[:] = self.operations[:], []
            self.send(resumed.opening)
            self.operations += told
        if opening and not self.steps_left:
            self.send("")
            self.stop("steps")

    def note_wrap(self, index: int, wrapped: int, source: str, line: int) -> None:
        operation = f',["wrap",{index},{wrapped},{source},{line}]'
        if self.calls and len(self.operations) < MOST_WRAPS and operation not in self.operations:
            self.operations.append(operation)

    def refresh(self, call: Call, may_swap_rows: bool) -> None:
        self.heap.refresh(may_swap_rows)
        scope, shared = call.scope, self.globals
        if scope.watched or shared.watched or shared.rows or self.heap.losses:
            scope.refresh()
            shared.refresh()
        elif scope.rows:
            scope.refresh_rows()

    def look(self, call: Call) -> None:
        """Finds what the call's line has changed."""
        line = call.line
        is_fresh = line.may_write
        if is_fresh:
            self.refresh(call, line.may_swap_rows)
        if line.assigns:
            variables = call.frame.f_locals
            for name in line.assigns:
                value = variables.get(name)
                if type(value) is int:
                    if value is not call.scope.told.get(name):
                        call.scope.bind(name, value)
                    continue
                if not is_fresh:  # += changes a list in place
                    is_fresh = True
                    self.refresh(call, True)
                if value is None and name in self.global_names[call.frame.f_code]:
                    self.globals.bind(name, call.frame.f_globals.get(name))
                else:
                    call.scope.bind(name, value)
        if self.printed:
            text = self.printed[:LONGEST_PRINT].decode(errors="ignore")
            text += "…" * (len(self.printed) > LONGEST_PRINT)
            self.operations.append(f',["p",{encode(text)}]')
            self.printed.clear()

    def settle(self) -> None:
        """The error that left those calls was caught."""
        later, self.operations[:] = self.operations[:], []
        for line in self.unwound:
            self.send(line.opening)
            self.operations.append(',["ret"]')
        self.unwound.clear()
        self.resume(self.calls[-1])
        self.operations += later

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.file or not code.co_flags & IS_FUNCTION:
            return None
        if code.co_name[0] == "<" and self.calls:  # a comprehension is part of its line
            return None
        if self.unwound:
            self.settle()
        if self.calls:
            caller = self.calls[-1]
            self.look(caller)
            caller.changes = self.heap.changes
        call = Call(frame, self.heap)
        self.calls.append(call)
        call.line = self.lines.get(frame.f_lineno, call.line)
        self.send(call.line.opening)
        self.operations.append(f',["call","{code.co_name}"]')
        # Before Python 3.11, a parameter that an inner function uses would come last.
        parameters = dict.fromkeys(code.co_varnames[:code.co_argcount])
        for name, value in {**parameters, **frame.f_locals}.items():
            if value is not self.owner:
                call.scope.bind(name, value)
        if code not in self.global_names:
            self.meet(frame)
        return self.tracer

    def meet(self, frame: FrameType) -> None:
        """Only the globals that a function uses are shown: the rest are the file's own tests."""
        code = frame.f_code
        own = code.co_varnames + code.co_cellvars + code.co_freevars
        names = dict.fromkeys(name for name in names_used_by(code) if name not in own)
        self.global_names[code] = names
        for name in names:
            if name in frame.f_globals and not name.startswith("__"):
                self.globals.bind(name, frame.f_globals[name])
        if self.owner is not None:
            self.globals.bind("self", self.owner)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        call = self.calls[-1]
        if event == "line":
            line = self.lines.get(frame.f_lineno, call.line)
            call.is_raising = False
            if line is not call.line or line.is_whole_loop:
                if self.unwound:
                    self.settle()
                last = call.line
                if last.assigns or self.printed:
                    self.look(call)
                elif last.may_write:
                    self.refresh(call, last.may_swap_rows)
                call.line = line
                self.send(line.opening)
        elif event == "return":
            self.leave(call, argument)
        elif event == "exception":
            call.is_raising = not issubclass(argument[0], (StopIteration, GeneratorExit))
        return self.tracer

    def leave(self, call: Call, value: Any) -> None:
        if call.is_raising and value is None:
            if not self.unwound:
                self.look(call)
                self.send(call.line.opening if self.resumed and not self.operations else "")
            self.unwound.append(call.line)
        else:
            if self.unwound:
                self.settle()
            self.look(call)
            self.operations.append(self.return_operation(value))
        self.calls.pop()
        call.scope.close()
        if self.calls and not self.unwound:
            self.resume(self.calls[-1])

    def return_operation(self, value: Any) -> str:
        if value is None:
            return ',["ret"]'
        grid = self.heap.hold(value)
        if not grid:
            return f',["ret",{value_json(value)}]'
        if self.returned:
            self.heap.release(self.returned)
        self.returned = grid
        return f',["ret",{{"grid":{grid.number}}}]'

    def resume(self, call: Call) -> None:
        """The callee may have changed the caller's lists, and with nonlocal its variables."""
        if call.changes != self.heap.changes:
            self.send(call.line.opening)
        else:
            self.send("")
            self.resumed = call.line
        call.scope.refresh()
        code = call.frame.f_code
        if code.co_cellvars or code.co_freevars:
            variables = call.frame.f_locals
            for name in code.co_cellvars + code.co_freevars:
                if variables.get(name) is not self.owner:
                    call.scope.bind(name, variables.get(name))

    def follow(self, solution: Any, *grids: Any) -> Any:
        self.owner = getattr(solution, "__self__", None)
        self.printed.clear()
        sys.settrace(self.on_call)
        try:
            value = solution(*grids)
        finally:
            sys.settrace(None)
        self.send("")
        return value
