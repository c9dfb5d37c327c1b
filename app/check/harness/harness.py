"""Loads a learner's Python, and asks it about cases. solver/check/runner.h has
the protocol. All above `say` knows no process, so the page uses it too."""
from __future__ import annotations

import __future__
import ast
import contextlib
import gc
import io
import linecache
import math
import os
import signal
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterator, NoReturn

COPY = "learner.py"
REQUESTS, REPLIES = 3, 4
GRID_COUNTS = (1, 2)
VARIADIC = 0x04  # in a code object's flags
SHOWN_FRAMES, LONGEST_MESSAGE, LONGEST_REPLY = 3, 300, 4000
SOLUTION_NAMES = {"solution", "Solution"}
# From the first line that uses one of these, a file is trying itself out.
TRYING_OUT = SOLUTION_NAMES | {"input", "stdin", "open", "argv"}


class TestCall(BaseException):
    """The file called its solution as it loaded."""


class Misspelt(Exception):
    """Its cause is a name that nothing has, on which the judge would stop too."""


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The last of the learner's own lines that led to it."""
    links, link = [], error.__traceback__
    while link:
        if link.tb_frame.f_code.co_filename == COPY:
            links.append(link)
        link = link.tb_next
    return [traceback.extract_tb(link, 1)[0] for link in links[-SHOWN_FRAMES:]]


def line_of(error: BaseException) -> int:
    frames = own_frames(error)
    return frames[-1].lineno or 0 if frames else 0


def summarise(error: BaseException) -> str:
    said = "".join(traceback.format_exception_only(type(error), error))
    return " ".join(said.split())[:LONGEST_MESSAGE]


def describe(error: BaseException) -> str:
    return "".join(traceback.format_list(own_frames(error))) + summarise(error)


def spell(value: Any) -> str:
    if getattr(value, "shape", None) == ():  # one of numpy's numbers
        value = value.item()
    for kind in bool, int, float, str, list, type(None):
        if isinstance(value, kind):
            return kind.__repr__(value)  # type: ignore[call-arg]
    return f"<{type(value).__name__}>"


def guard_solutions(tree: ast.Module) -> None:
    """A call as the file loads may be slow, and may leave its answer in a
    global. So every solution begins by refusing one, by whatever name."""
    names = {"solution"} | {getattr(node.value, "id", "") for node in tree.body
                            if isinstance(node, ast.Assign) and "solution" in names_made_by(node)}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in names:
            node.body.insert(0, statement_at(node, "if __refusal__: raise __refusal__"))


def statement_at(place: ast.stmt, code: str) -> ast.stmt:
    statement = ast.parse(code).body[0]
    return ast.increment_lineno(statement, place.lineno - 1)


def names_used_by(statement: ast.stmt) -> set[str]:
    return {getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(statement)}


def names_made_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    nodes = list(ast.walk(statement))
    return ([(node.asname or node.name).split(".")[0] for node in nodes
             if isinstance(node, ast.alias)]
            + [node.id for node in nodes
               if isinstance(node, ast.Name) and type(node.ctx) is ast.Store])


class Compiled:
    """A file, a statement at a time. `prepare` may rewrite its tree."""

    def __init__(self, source: str, prepare: Callable[[ast.Module], object] | None = None):
        linecache.cache[COPY] = (len(source), None, io.StringIO(source, None).readlines(), COPY)
        self.tree = ast.parse(source, COPY)
        flags = compile(self.tree, COPY, "exec", dont_inherit=True).co_flags
        flags &= __future__.annotations.compiler_flag
        guard_solutions(self.tree)
        if prepare:
            prepare(self.tree)
        self.statements = [
            (node, compile(ast.Module([node], []), COPY, "exec", flags, True), names_used_by(node))
            for node in self.tree.body]


def unset_name(error: BaseException) -> str:
    return str(error).partition("'")[2].partition("'")[0] if type(error) is NameError else ""


def missing_module(error: BaseException) -> str:
    """One that is not here, or that refuses to load; but not a part that a module lacks."""
    if type(error) is ImportError and error.name is None:
        *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
        return "" if frame.f_code.co_filename == COPY else str(frame.f_globals["__name__"])
    name = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    return "" if name in sys.modules else name


def is_misspelt(error: BaseException, tree: ast.Module) -> bool:
    """A name that the file does set may be unset only because its input was empty."""
    if type(error) is NameError:
        return not any(unset_name(error) in names_made_by(node) for node in ast.walk(tree)
                       if isinstance(node, ast.stmt))
    return (isinstance(error, ImportError)
            or isinstance(error, AttributeError) and "NoneType" not in str(error))


class Loaded:
    """A file that has been run in a fresh module, but for its own tests.
    `names` are given to it as globals."""

    def __init__(self, compiled: Compiled, names: dict[str, object] | None = None):
        self.module = sys.modules["learner"] = types.ModuleType("learner")
        # Editors add imports unasked, and tests use modules that need not be here. So an error
        # that is passed over counts only when a name that it left unset is wanted.
        self.causes: dict[str, BaseException] = {}
        self.passed_over: list[BaseException] = []
        self.is_trying_out = False
        scope = vars(self.module)
        scope.update(names or {}, __file__=COPY, __refusal__=TestCall)
        for statement, code, used in compiled.statements:
            self.is_trying_out = self.is_trying_out or bool(used & TRYING_OUT)
            try:
                exec(code, scope)
            except (Exception, TestCall, SystemExit) as error:
                cause = self.cause_of(error)
                if cause is error and isinstance(error, Exception):
                    self.pass_over(error, bool(used & SOLUTION_NAMES), compiled.tree)
                self.causes.update(dict.fromkeys(names_made_by(statement), cause))
        scope["__refusal__"] = None
        self.solution = find_solution(self.module)

    def cause_of(self, error: BaseException) -> BaseException:
        name = unset_name(error)
        return self.causes.get(name, self.causes.get("*", error)) if name else error

    def pass_over(self, error: Exception, is_test: bool, tree: ast.Module) -> None:
        if not missing_module(error):
            if is_misspelt(error, tree) and (isinstance(error, ImportError) or not is_test):
                raise Misspelt from error
            if not self.is_trying_out:
                raise error
        self.passed_over.append(error)


def find_solution(module: types.ModuleType) -> Any:
    owner = getattr(module, "Solution", None)
    if callable(getattr(module, "solution", None)) or not callable(owner):
        return getattr(module, "solution", None)
    return getattr(owner(), "solution", None)


def grid_counts(solution: object) -> str:
    function = solution
    while hasattr(function, "__wrapped__"):
        function = getattr(function, "__wrapped__")
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & VARIADIC:
        return "".join(str(n) for n in GRID_COUNTS if callable(solution))
    most = code.co_argcount - isinstance(solution, types.MethodType)
    least = most - len(getattr(function, "__defaults__") or ())
    return "".join(f"{n} " if n == least else str(n) for n in GRID_COUNTS if least <= n <= most)


def say_unfit(error: BaseException) -> str:
    name = missing_module(error)
    return f"unfit missing {name}\n{describe(error)}" if name else f"unfit {describe(error)}"


def list_notes(compiled: Compiled, loaded: Loaded) -> Iterator[str]:
    lines = [node.lineno for node in compiled.tree.body if getattr(node, "name", "") == "solution"]
    if len(lines) > 1:
        yield f"several {COPY}:{lines[-1]}"
    if names := sorted({missing_module(error) for error in loaded.passed_over} - {""}):
        yield f"missing {', '.join(names)}"
    for error in [error for error in loaded.passed_over if not missing_module(error)][:1]:
        yield f"passed {COPY}:{line_of(error)}: {summarise(error)}"


def first_load(source: str) -> tuple[str, Compiled | None, Loaded | None]:
    """The first reply; and with `ready`, what was loaded."""
    try:
        compiled = Compiled(source)
    except (SyntaxError, ValueError) as error:
        return "unfit " + "".join(traceback.format_exception_only(type(error), error)), None, None
    try:
        loaded = Loaded(compiled)
    except Misspelt as error:
        return say_unfit(error.__cause__ or error), None, None
    except Exception as error:
        return f"crash {describe(error)}", None, None
    cause = loaded.causes.get("solution", loaded.causes.get("Solution"))
    if loaded.solution is None and cause:
        return say_unfit(cause), None, None
    lines = [f"ready {grid_counts(loaded.solution)}", *list_notes(compiled, loaded)]
    return "\n".join(lines), compiled, loaded


def read_grids(request: str) -> list[list[list[int]]]:
    numbers = map(int, request.split())
    return [[[next(numbers) for _ in range(size)] for _ in range(size)]
            for size in numbers]


def answer(loaded: Loaded, request: str) -> str:
    grids = read_grids(request)
    try:
        return f"value {spell(loaded.solution(*grids))}"
    except MemoryError:
        return "memory"
    except BaseException as error:
        cause = loaded.cause_of(error)
        if isinstance(cause, ImportError):
            return say_unfit(cause)
        is_later = cause is not error and isinstance(cause, Exception)
        return "crash " + (describe(cause) + "\n" if is_later else "") + describe(error)


class Watch(ast.NodeTransformer):
    """Has each loop say when it is entered, and look at the clock. When the
    time is up, `stop` is given the reply."""

    def __init__(self, seconds: float, stop: Callable[[str], NoReturn]):
        self.seconds, self.stop, self.deadline = seconds, stop, math.inf
        self.entered: dict[int, dict[tuple[int, int], float]] = {}  # by frame, then by lines

    def visit_For(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        lines = loop.lineno, loop.body[-1].end_lineno
        self.generic_visit(loop)
        loop.body.insert(0, statement_at(loop.body[0], "__watch__.tick()"))
        return [statement_at(loop, f"__watch__.enter({lines})"), loop]

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        return self.visit_For(loop)

    def begin(self) -> None:
        self.deadline = time.monotonic() + self.seconds

    def enter(self, lines: tuple[int, int]) -> None:
        self.entered.setdefault(id(sys._getframe(1)), {})[lines] = time.monotonic()

    def tick(self) -> None:
        if time.monotonic() > self.deadline:
            self.end(sys._getframe(1))

    def loops_never_left(self, frame: types.FrameType, line: int) -> Iterator[tuple[int, int]]:
        """The innermost first."""
        for (first, last), when in sorted(self.entered.get(id(frame), {}).items(), reverse=True):
            if first <= line <= last and when < self.deadline - self.seconds / 2:
                yield first, last

    def end(self, frame: types.FrameType | None) -> NoReturn:
        stack = [(own, line or 0) for own, line in traceback.walk_stack(frame)
                 if own.f_code.co_filename == COPY]
        loops = (loop for own, line in stack for loop in self.loops_never_left(own, line))
        first, last = next(loops, (0, 0))
        self.stop(f"seen {stack[0][1] if stack else 0} {first} {last}")


def inspect(source: str, request: str, watch: Watch) -> str:
    """What the solution prints is what comes after `watch.begin`."""
    try:
        loaded = Loaded(Compiled(source, watch.visit), {"__watch__": watch})
        watch.begin()
        loaded.solution(*read_grids(request))
    except BaseException as error:
        return f"seen {line_of(error)} 0 0\n{describe(error)}"
    return "seen 0 0 0"


def say(text: str) -> None:
    os.write(REPLIES, text.replace("\0", " ").encode(errors="replace")[:LONGEST_REPLY])


def say_and_exit(text: str) -> NoReturn:
    say(text)
    os._exit(0)


class ProcessWatch(Watch):
    """Lets prints through, one by one, and also ends what is in no loop."""

    def __init__(self, seconds: float):
        super().__init__(seconds, say_and_exit)
        self.output = os.dup(1)
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.FileIO(1, "w", False), "utf-8", "replace", write_through=True)
        self.print_to(os.open(os.devnull, os.O_WRONLY))

    def print_to(self, descriptor: int) -> None:
        os.dup2(descriptor, 1)
        os.dup2(descriptor, 2)

    def begin(self) -> None:
        super().begin()
        self.print_to(self.output)
        signal.signal(signal.SIGALRM, lambda _, frame: self.end(frame))
        signal.setitimer(signal.ITIMER_REAL, self.seconds)


def import_early(tree: ast.Module) -> None:
    """An import inside a function would be paid for in every case."""
    for node in ast.walk(tree):
        names = ([alias.name for alias in node.names] if isinstance(node, ast.Import)
                 else [node.module or ""] if isinstance(node, ast.ImportFrom) else [])
        for name in names:
            try:
                __import__(name)
            except Exception:
                pass
    # A worker that is started afresh could not find the learner's functions.
    if "multiprocessing" in sys.modules or "concurrent.futures" in sys.modules:
        __import__("multiprocessing").set_start_method("fork", force=True)


def reply_to(request: str, source: str, loaded: Loaded | None) -> str:
    if request.startswith("watch"):
        _, seconds, grids = request.split(" ", 2)
        return inspect(source, grids, ProcessWatch(float(seconds)))
    assert loaded
    return answer(loaded, request)


Replier = Callable[[str, str, "Loaded | None"], str]


def serve(source: str, loaded: Loaded | None, replier: Replier) -> None:
    """Forks for each case, so that none sees what another left behind."""
    gc.freeze()  # or a collection would copy every page of the parent
    for request in os.fdopen(REQUESTS):
        child = os.fork()
        if child == 0:
            say_and_exit(replier(request, source, loaded))
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            say(f"exit {-os.WTERMSIG(status)}")
        elif status:
            say(f"exit {os.WEXITSTATUS(status)}")
        os.write(REPLIES, b"\0")


def main(replier: Replier = reply_to) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads do not survive a fork
    sys.path.append(sys.argv.pop())
    sys.stdout = open(1, "w", errors="replace", closefd=False)  # buffered
    with open(COPY, encoding="utf-8") as file:
        source = file.read()
    say("\n")
    try:
        reply, compiled, loaded = first_load(source)
        if compiled:
            import_early(compiled.tree)
        with contextlib.suppress(ValueError):  # the file may have closed it
            sys.stdout.flush()
        say(reply)
        os.write(REPLIES, b"\0")
        serve(source, loaded, replier)
    except Exception as error:
        say_and_exit(f"broken {summarise(error)}")


if __name__ == "__main__":
    main()
