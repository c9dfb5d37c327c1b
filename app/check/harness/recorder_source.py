"""What the recorder learns from a solution's source before it runs: what each
line can change, and which indices are computed."""
from __future__ import annotations

import ast
import json
from typing import Any, Callable, Iterator

INDEXED = "__indexed__"  # the name under which a solution finds Indexed
LONGEST_INDEX = 40

# A line that calls only these, and the learner's own functions, changes no list.
HARMLESS = {"range", "len", "min", "max", "abs", "sum", "all", "any", "int", "bool", "float",
            "enumerate", "zip", "reversed", "divmod", "print"}


class Line:
    """A statement's first line. It stands for all the lines that the statement takes."""

    def __init__(self, number: int) -> None:
        self.opening = f"\n[{number}"
        self.assigns: list[str] = []
        self.may_write = False  # into a list or an object
        self.may_swap_rows = False  # which comparing the cells would not show
        self.is_whole_loop = False  # so to come to it again is to run it again


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is in a statement, but for the statements within it."""
    for child in ast.iter_child_nodes(node):
        is_comprehension_target = isinstance(node, ast.comprehension) and child is node.target
        if not isinstance(child, (ast.stmt, ast.ExceptHandler)) and not is_comprehension_target:
            yield child
            yield from own_nodes(child)


def note_effects(line: Line, statement: ast.AST, node: ast.AST, harmless: set[str]) -> None:
    is_changed = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if isinstance(node, ast.Name) and is_changed:
        line.assigns.append(node.id)
    elif isinstance(node, (ast.Subscript, ast.Attribute)) and is_changed:
        line.may_write = True
        line.may_swap_rows |= not (isinstance(node.value, ast.Subscript)
                                   or isinstance(statement, ast.AugAssign))
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") not in harmless:
        line.may_write = line.may_swap_rows = True


def read_lines(tree: ast.Module) -> dict[int, Line]:
    nodes = list(ast.walk(tree))
    harmless = HARMLESS | {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    lines: dict[int, Line] = {}
    for statement in nodes:
        if not isinstance(statement, (ast.stmt, ast.ExceptHandler)):
            continue
        line = lines.setdefault(statement.lineno, Line(statement.lineno))
        for node in own_nodes(statement):
            note_effects(line, statement, node, harmless)
            if isinstance(node, ast.expr):
                for number in range(node.lineno, (node.end_lineno or 0) + 1):
                    lines.setdefault(number, line)
        if isinstance(statement, (ast.For, ast.While)):
            line.is_whole_loop |= statement.body[-1].lineno == statement.lineno
    return lines


class Indexed:
    """Stands in for a list while it is indexed, to see whether the index wraps."""

    def __init__(self, report: Callable[[int, int, str, int], None], target: Any, line: int,
                 sources: tuple[str, ...]) -> None:
        self.report, self.target, self.line, self.sources = report, target, line, sources

    def look(self, index: Any) -> Any:
        if not self.sources or type(index) is int and index >= 0:
            return index
        sources, self.sources = self.sources, ()  # += comes here twice
        if isinstance(self.target, (list, tuple)):
            sizes: Any = (len(self.target),)
        else:
            sizes = self.target.shape if type(self.target).__name__ == "ndarray" else ()
        parts = index if type(index) is tuple else (index,)
        for part, size, source in zip(parts, sizes, sources):
            if source and type(part).__name__.startswith("int") and -size <= part < 0:
                self.report(int(part), int(part + size), source, self.line)
        return index

    def __getitem__(self, index: Any) -> Any:
        return self.target[self.look(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        self.target[self.look(index)] = value

    def __delitem__(self, index: Any) -> None:
        del self.target[self.look(index)]


def is_computed(index: ast.expr) -> bool:
    """Whoever writes -1, ~i or -1 - i means to count from the end."""
    while isinstance(index, ast.BinOp) and isinstance(index.op, ast.Sub):
        index = index.left
        if isinstance(index, ast.Constant):
            return True
    return isinstance(index, ast.expr) and not isinstance(
        index, (ast.Constant, ast.UnaryOp, ast.Slice, ast.Starred))


def is_plain_arithmetic(index: ast.expr) -> bool:
    return all(isinstance(node, (ast.Name, ast.Constant, ast.BinOp, ast.operator, ast.Load))
               for node in ast.walk(index))


def counters_in(function: ast.AST) -> set[str]:
    """The names that only ever count up from 0, as in `for i in range(n)`."""
    targets = {node.target for node in ast.walk(function)
               if isinstance(node, (ast.For, ast.comprehension)) and isinstance(node.iter, ast.Call)
               and getattr(node.iter.func, "id", "") == "range" and len(node.iter.args) == 1}
    counters: set[str] = set()
    others: set[str] = set()
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            others.add(node.arg)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            (counters if node in targets else others).add(node.id)
    return counters - others


class IndexWatcher(ast.NodeTransformer):
    """Turns a[i] into __indexed__(a, …)[i], wherever i is computed."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.counters: set[str] = set()
        self.nesting = 0

    def may_be_negative(self, index: ast.expr) -> bool:
        if isinstance(index, ast.BinOp) and isinstance(index.op, (ast.Add, ast.Mult)):
            return self.may_be_negative(index.left) or self.may_be_negative(index.right)
        return not isinstance(index, ast.Constant) and getattr(index, "id", "") not in self.counters

    def quote(self, index: ast.expr) -> str:
        """As JSON; or nothing, if it need not be watched."""
        if not is_computed(index) or not self.may_be_negative(index):
            return ""
        text = ast.get_source_segment(self.source, index) or ""
        return json.dumps(" ".join(text.split())[:LONGEST_INDEX])

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.counters = self.counters, counters_in(node)
        self.generic_visit(node)
        self.counters = outer
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.Subscript:
        index: Any = node.slice
        if type(index).__name__ == "Index":  # as Python 3.8 wraps it
            index = index.value
        parts = index.elts if isinstance(index, ast.Tuple) else [index]
        sources = tuple(map(self.quote, parts))
        self.nesting += 1
        self.generic_visit(node)
        self.nesting -= 1
        if not any(sources):
            return node
        facts: Any = sources
        watched: ast.expr = ast.Call(ast.Name(INDEXED, ast.Load()), [
            node.value, ast.Constant(index.lineno), ast.Constant(facts)], [])
        # Nearly every index is a whole number from 0 up, and asking that first costs no call.
        # It also doubles the code, and so is done only three brackets deep.
        if is_plain_arithmetic(index) and self.nesting < 3:
            is_usual = ast.BoolOp(ast.And(), [
                ast.Compare(class_of(index), [ast.Is()], [class_of(ast.Constant(0))]),
                ast.Compare(index, [ast.GtE()], [ast.Constant(0)])])
            watched = ast.IfExp(is_usual, node.value, watched)
        node.value = ast.copy_location(watched, node.value)
        return ast.fix_missing_locations(node)


def class_of(value: ast.expr) -> ast.expr:
    """A learner may well have a variable named type, or int."""
    return ast.Attribute(value, "__class__", ast.Load())
