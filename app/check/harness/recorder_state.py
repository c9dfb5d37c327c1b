"""A solution's variables, lists and grids as the run has told them so far. Whatever
is found to differ is added to a list of operations, which docs/runs.md describes."""
from __future__ import annotations

import json
from array import array
from collections import deque
from functools import lru_cache
from itertools import starmap
from operator import is_
from typing import Any

SEQUENCES = (list, tuple, deque, bytearray, array)
INTEGERS, SCALARS = {int}, {int, bool, float, str, type(None)}
LARGEST_GRID, LARGEST_CELL, LARGEST_NUMBER = 256, 2 ** 31 - 1, 10 ** 40
LONGEST_VALUE, MOST_ITEMS = 100, 32
MOST_MEMBERS = 8  # of a list of grids
DEEPEST_MEMBER = 2  # as in self.keys[0]


def is_numpy(value: Any) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


def is_sequence(value: Any) -> bool:
    return isinstance(value, SEQUENCES) or is_numpy(value) and value.ndim > 0


def cells_of(line: Any) -> list[int] | None:
    """None unless it is a row of whole numbers."""
    if not (type(line) is list or is_sequence(line)) or not 0 < len(line) <= LARGEST_GRID:
        return None
    cells = line[:] if type(line) is list else line.tolist() if is_numpy(line) else list(line)
    if not INTEGERS.issuperset(map(type, cells)):
        cells = [cell.tolist() if is_numpy(cell) else cell for cell in cells]
        if not all(isinstance(cell, int) or isinstance(cell, float) and cell.is_integer()
                   for cell in cells):
            return None
        cells = list(map(int, cells))
    return cells if -LARGEST_CELL <= min(cells) and max(cells) <= LARGEST_CELL else None


def is_short_row(value: Any) -> bool:
    """The commonest kind of list, which is worth a quick way."""
    return (type(value) in (list, tuple) and 0 < len(value) <= MOST_ITEMS
            and INTEGERS.issuperset(map(type, value)))


@lru_cache(maxsize=4096)
def short_row_json(*cells: Any) -> str:
    if not is_short_row(cells):
        raise ValueError
    is_small = all(abs(cell) <= LARGEST_CELL for cell in cells)
    return str(list(cells)).replace(" ", "") if is_small else value_json(cells)


def simplified(value: Any, depth: int) -> Any:
    """Raises ValueError for what is too long to show, or is no data."""
    if is_numpy(value) and value.size <= MOST_ITEMS:
        value = value.tolist()
    if isinstance(value, str):
        return value[:LONGEST_VALUE]
    if isinstance(value, (int, float)) and abs(value) < LARGEST_NUMBER or value is None:
        return value
    if isinstance(value, float):
        return str(value)
    if isinstance(value, (SEQUENCES, set, frozenset)) and len(value) <= MOST_ITEMS and depth < 2:
        items = [simplified(item, depth + 1) for item in value]
        return sorted(items, key=str) if isinstance(value, (set, frozenset)) else items
    raise ValueError


encode = json.JSONEncoder(separators=(",", ":")).encode


def value_json(value: Any) -> str:
    try:
        if type(value) is list and len(value) <= MOST_ITEMS and all(map(is_short_row, value)):
            text = "[" + ",".join(starmap(short_row_json, value)) + "]"
        else:
            text = encode(simplified(value, 0))
    except ValueError:
        return "null"
    return text if len(text) <= LONGEST_VALUE else "null"


def has_fields(value: Any) -> bool:
    """Whether it is one of the learner's classes, or an object of one."""
    owner = value if isinstance(value, type) else type(value)
    return owner.__module__ == "learner" and hasattr(value, "__dict__")


def members_of(name: str, value: Any) -> dict[str, Any]:
    """The fields of one of the learner's objects, or the grids in a list or a dict."""
    if has_fields(value):
        return {f"{name}.{field}": member for field, member in vars(value).items()
                if field.isidentifier() and not field.startswith("__") and not callable(member)}
    if not (isinstance(value, dict) or is_sequence(value)) or len(value) > MOST_MEMBERS:
        return {}
    return {f"{name}[{key}]": member
            for key, member in (value.items() if isinstance(value, dict) else enumerate(value))
            if type(key) is int and is_sequence(member) and len(member) and is_sequence(member[0])}


def like(original: Any, items: list[Any]) -> Any:
    """The items in a form that can equal the original."""
    return (tuple(items) if isinstance(original, tuple)
            else type(original)(items) if type(original) in (deque, set) else items)


def copy_of(value: Any, depth: int = 0) -> Any:
    """Of a list of plain values, or a list of those. Of anything else, None."""
    if type(value) not in (list, tuple, deque, set) or len(value) > LARGEST_GRID or depth > 1:
        return None
    if SCALARS.issuperset(map(type, value)):
        return like(value, list(value))
    copies = [copy_of(item, depth + 1) for item in value]
    return None if None in copies else like(value, copies)


def is_same(value: Any, copy: Any) -> bool:
    try:
        return copy is not None and bool(value == copy)
    except Exception:  # as when a list holds numpy arrays
        return False


def identity_of(line: Any) -> object:
    """Two of numpy's views are one row if they lie on the same memory."""
    if type(line) is list or not is_numpy(line):
        return id(line)
    return line.__array_interface__["data"][0], line.strides, line.dtype.str, len(line)


class Row:
    def __init__(self, number: int, source: Any, identity: object, cells: list[int]) -> None:
        self.number, self.source, self.identity, self.cells = number, source, identity, cells
        self.holders = 0


class Grid:
    def __init__(self, number: int, source: Any) -> None:
        self.number, self.source = number, source
        self.is_numpy = is_numpy(source)
        self.rows: list[Row] = []  # none once it is no longer a grid
        self.lines: list[Any] = []  # the source of each
        self.copy: Any = None  # equals the source for as long as that is unchanged
        self.holders = 0


class Heap:
    """The grids that have a name, and their rows, each by its identity."""

    def __init__(self, operations: list[str]) -> None:
        self.tell = operations.append
        self.grids: dict[int, Grid] = {}
        self.rows: dict[object, Row] = {}
        self.grid_count = self.row_count = 0
        self.changes = self.losses = 0  # how often a grid has changed, or ceased to be one

    def hold(self, value: Any) -> Grid | None:
        """None if it is no grid. Otherwise the caller releases it."""
        grid = self.grids.get(id(value))
        if not grid:
            if not is_sequence(value) or not len(value) or not is_sequence(value[0]):
                return None
            if not is_sequence(value[-1]) or len(value[0]) != len(value[-1]):
                return None
            grid = Grid(self.grid_count, value)
            if not self.shape(grid):
                return None
            self.grids[id(value)] = grid
            self.grid_count += 1
        grid.holders += 1
        return grid

    def release(self, grid: Grid) -> None:
        grid.holders -= 1
        if not grid.holders:
            self.forget(grid)

    def forget(self, grid: Grid) -> None:
        if grid.rows:
            del self.grids[id(grid.source)]
            self.give_rows(grid, [])

    def give_rows(self, grid: Grid, rows: list[Row]) -> None:
        for row in rows:
            row.holders += 1
        for row in grid.rows:
            row.holders -= 1
            if not row.holders and self.rows.get(row.identity) is row:
                del self.rows[row.identity]
        grid.rows = rows

    def row_of(self, line: Any, cells: list[int]) -> Row:
        identity = identity_of(line)
        row = self.rows.get(identity)
        if row and len(row.cells) == len(cells):
            for col, cell in enumerate(cells):
                if cell != row.cells[col]:
                    self.write(row, col, cell)
            return row
        row = self.rows[identity] = Row(self.row_count, line, identity, cells)
        self.row_count += 1
        self.tell(f',["r",{row.number},{str(cells).replace(" ", "")}]')
        return row

    def write(self, row: Row, col: int, cell: int) -> None:
        row.cells[col] = cell
        self.changes += 1
        self.tell(f',["w",{row.number},{col},{cell}]')

    def shape(self, grid: Grid) -> bool:
        """Reads the whole of it anew. False if it is no rectangle of whole numbers."""
        source = grid.source
        if not 0 < len(source) <= LARGEST_GRID:
            return False
        # numpy makes a new object for a row each time that it is asked.
        lines = grid.lines if grid.is_numpy and len(grid.lines) == len(source) else list(source)
        table: list[list[int]] = []
        for line in lines:
            cells = cells_of(line)
            if not cells or table and len(cells) != len(table[0]):
                return False
            table.append(cells)
        rows = list(map(self.row_of, lines, table))
        if rows != grid.rows:
            self.changes += 1
            self.tell(f',["g",{grid.number},[{",".join([str(row.number) for row in rows])}]]')
            self.give_rows(grid, rows)
        grid.lines = lines
        copy = [row.cells if type(row.source) is list else like(row.source, row.cells)
                for row in rows]
        grid.copy = source.tobytes() if grid.is_numpy else like(source, copy)
        return True

    def catch_up(self, grid: Grid) -> bool:
        """The quick way, for one whole number written into a list. False if more has changed."""
        for row in grid.rows:
            if row.source != row.cells and type(row.source) is list:
                line, cells, col = row.source, row.cells, 0
                while line[col] == cells[col]:
                    col += 1
                if type(line[col]) is int and abs(line[col]) <= LARGEST_CELL:
                    self.write(row, col, line[col])
                break
        return bool(grid.source == grid.copy)

    def refresh(self, may_swap_rows: bool) -> None:
        lost = []
        for grid in self.grids.values():
            source = grid.source
            try:
                if grid.is_numpy:
                    if source.tobytes() == grid.copy:
                        continue
                elif not may_swap_rows or all(map(is_, source, grid.lines)):
                    if source == grid.copy or self.catch_up(grid):
                        continue
            except Exception:  # a row has another length, or holds numpy arrays
                pass
            if not self.shape(grid):
                lost.append(grid)
        for grid in lost:
            self.forget(grid)
            self.losses += 1


class Scope:
    """The names of one call, or the globals."""

    def __init__(self, heap: Heap, is_global: bool = False) -> None:
        self.heap = heap
        self.value_word, self.grid_word = ("V", "N") if is_global else ("v", "n")
        self.told: dict[str, Any] = {}  # an int, the JSON of another value, or a Grid
        self.watched: dict[str, tuple[Any, Any]] = {}  # what can change in place, and a copy
        self.rows: dict[str, tuple[Any, Any]] = {}  # the same, for short lists of whole numbers
        self.members: dict[str, list[str]] = {}
        self.grids: dict[str, Grid] = {}
        self.losses = heap.losses

    def bind(self, name: str, value: Any) -> None:
        before = self.told.get(name, "null")
        is_number = type(value) is int and abs(value) < LARGEST_NUMBER
        if is_number and (type(before) is int or name not in self.told):
            if value != before:
                self.told[name] = value
                self.heap.tell(f',["{self.value_word}","{name}",{value}]')
            return
        self.rows.pop(name, None)
        if type(before) is not Grid and name not in self.watched and is_short_row(value):
            text = self.told[name] = short_row_json(*value)
            if text != before:
                self.heap.tell(f',["{self.value_word}","{name}",{text}]')
            if type(value) is list:
                self.rows[name] = value, value[:]
            return
        grid = self.heap.hold(value)
        now = self.told[name] = value if is_number else grid or value_json(value)
        if now != before:
            self.heap.tell(f',["{self.grid_word}","{name}",{grid.number}]' if grid
                           else f',["{self.value_word}","{name}",{now}]')
        if name in self.grids:
            self.heap.release(self.grids.pop(name))
        if grid:
            self.grids[name] = grid
        self.watch(name, None if grid else value)

    def watch(self, name: str, value: Any) -> None:
        members = {}
        if not (is_sequence(value) or isinstance(value, (set, dict)) or has_fields(value)):
            self.watched.pop(name, None)
        else:
            copy = copy_of(value)
            self.watched[name] = value, copy
            if copy is None and name.count(".") + name.count("[") < DEEPEST_MEMBER:
                members = members_of(name, value)
        for member in self.members.pop(name, ()):
            if member not in members:
                self.bind(member, None)
        if members:
            self.members[name] = list(members)
            for member, held in members.items():
                watch = self.watched.get(member) or self.rows.get(member)
                if not watch or watch[0] is not held:
                    self.bind(member, held)

    def refresh(self) -> None:
        """Follows the heap's own refresh."""
        if self.losses != self.heap.losses:
            self.losses = self.heap.losses
            for name, grid in list(self.grids.items()):
                if not grid.rows:
                    self.bind(name, grid.source)
        if self.rows:
            self.refresh_rows()
        if self.watched:
            for name, (value, copy) in list(self.watched.items()):
                if not is_same(value, copy) and self.watched.get(name, (None,))[0] is value:
                    self.bind(name, value)

    def refresh_rows(self) -> None:
        try:
            for name, (value, copy) in self.rows.items():
                if value != copy:
                    text = self.told[name] = short_row_json(*value)
                    self.heap.tell(f',["{self.value_word}","{name}",{text}]')
                    copy[:] = value
        except Exception:  # one of them is no longer such a list
            for name, (value, _) in list(self.rows.items()):
                self.bind(name, value)

    def close(self) -> None:
        for grid in self.grids.values():
            self.heap.release(grid)
