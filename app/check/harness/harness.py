"""Loads a solution once, and forks for each case, so that none sees what
another left behind. app/check/reply.h has the protocol."""
from __future__ import annotations

import __future__
import ast
import gc
import os
import sys
import traceback
import types

COPY = "learner.py"
REQUESTS, REPLIES = 3, 4
GRID_COUNTS = (1, 2)
VARIADIC = 0x04  # in a code object's flags
# From the first line that uses one of these, a file is trying itself out.
TRYING_OUT = {"solution", "Solution", "input", "stdin", "open", "argv"}

# Editors add imports unasked, and tests use modules that need not be here. So
# a failed import counts only when a name that it left unset is wanted.
unimported: dict[str, str] = {}


class TestCall(BaseException):
    """The file called its solution as it loaded."""


def say(text: str) -> None:
    os.write(REPLIES, text.encode(errors="replace")[:4000])


def describe(error: BaseException) -> str:
    """The error, after the last of the learner's own lines that led to it."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if frame.filename == COPY]
    return "".join(traceback.format_list(frames[-3:])
                   + traceback.format_exception_only(type(error), error))


def guard_solutions(tree: ast.Module) -> None:
    """A call as the file loads may be slow, and may leave its answer in a
    global. So every solution begins by refusing one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == "solution":
            node.body[:0] = ast.parse("if __refusal__: raise __refusal__").body


def tries_itself_out(statement: ast.stmt) -> bool:
    return any(getattr(node, "id", getattr(node, "attr", "")) in TRYING_OUT
               for node in ast.walk(statement))


def names_made_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    nodes = list(ast.walk(statement))
    return ([(node.asname or node.name).split(".")[0] for node in nodes
             if isinstance(node, ast.alias)]
            + [node.id for node in nodes
               if isinstance(node, ast.Name) and type(node.ctx) is ast.Store])


def failed_import(error: BaseException) -> str:
    """The one that this error comes of, if any."""
    if isinstance(error, ImportError):
        return describe(error)
    name = str(error).partition("'")[2].partition("'")[0]
    is_unset = type(error) is NameError
    return unimported.get(name, unimported.get("*", "")) if is_unset else ""


def import_early(tree: ast.Module) -> None:
    """An import inside a function would be paid for in every case."""
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.Import) else []:
            try:
                __import__(alias.name)
            except Exception:
                pass


def load(module: types.ModuleType) -> str:
    """Runs the file a statement at a time, and passes over its own tests.
    Returns the first error that was passed over."""
    with open(COPY, encoding="utf-8") as file:
        source = file.read()
    tree = ast.parse(source, COPY)
    flags = compile(tree, COPY, "exec", dont_inherit=True).co_flags
    flags &= __future__.annotations.compiler_flag
    guard_solutions(tree)
    vars(module)["__refusal__"] = TestCall
    is_trying_out, passed_over = False, ""
    for statement in tree.body:
        is_trying_out = is_trying_out or tries_itself_out(statement)
        code = compile(ast.Module([statement], []), COPY, "exec", flags, True)
        try:
            exec(code, vars(module))
        except (TestCall, SystemExit):
            pass
        except Exception as error:
            if cause := failed_import(error):
                unimported.update(dict.fromkeys(names_made_by(statement), cause))
            elif is_trying_out:
                passed_over = passed_over or describe(error)
            else:
                raise
    vars(module)["__refusal__"] = None
    import_early(tree)
    return passed_over


def find_solution(module: types.ModuleType) -> object:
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
    return "".join(str(n) for n in GRID_COUNTS if least <= n <= most)


def read_grids(request: bytes) -> list[list[list[int]]]:
    numbers = map(int, request.split())
    return [[[next(numbers) for _ in range(size)] for _ in range(size)]
            for size in numbers]


def answer(solution: object, request: bytes, passed_over: str) -> str:
    assert callable(solution)
    try:
        value = solution(*read_grids(request))
        is_numpy_number = getattr(value, "shape", None) == ()
        return f"value {value.item() if is_numpy_number else value!r}"
    except MemoryError:
        return "memory"
    except BaseException as error:
        if cause := failed_import(error):
            return f"unfit {cause}"
        cause = passed_over if isinstance(error, NameError) else ""
        return f"crash {cause}{describe(error)}"


def serve(solution: object, passed_over: str) -> None:
    gc.freeze()  # or a collection would copy every page of the parent
    for request in os.fdopen(REQUESTS, "rb"):
        child = os.fork()
        if child == 0:
            try:
                say(answer(solution, request, passed_over))
            finally:
                os._exit(0)
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            say(f"exit {-os.WTERMSIG(status)}")
        elif status:
            say(f"exit {os.WEXITSTATUS(status)}")
        say("\0")


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads do not survive a fork
    sys.path.append(sys.argv.pop())
    sys.stdout = open(1, "w", errors="replace", closefd=False)  # buffered
    module = sys.modules["learner"] = types.ModuleType("learner")
    module.__file__ = COPY
    try:
        passed_over = load(module)
        solution = find_solution(module)
    except (SyntaxError, ImportError) as error:
        say(f"unfit {describe(error)}")
    except Exception as error:
        say(f"crash {describe(error)}")
    else:
        cause = unimported.get("solution", unimported.get("Solution"))
        if solution is None and cause:
            say(f"unfit {cause}")
        else:
            say(f"ready {grid_counts(solution)}\0")
            serve(solution, passed_over)
    say("\0")


main()
