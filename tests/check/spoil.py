"""spoil.py PROGRAM COUNT SEED [FILE…]: no report may give a false lead.

Spoils the built-in Python solutions and any FILEs in COUNT mechanical ways (0 for all), checks
each, and confirms every finding by running the spoiled program here. It prints what it cannot
confirm, and a finding that it has no way to confirm counts as that.
"""
import ast
import copy
import json
import random
import subprocess
import sys
import tempfile

from confirm import Evidence, confirm_report

METHODS = 'offsets', 'padded', 'bitmask', 'chase'
SWAPS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq,
         ast.NotEq: ast.Eq, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add,
         ast.LShift: ast.RShift, ast.RShift: ast.LShift, ast.BitAnd: ast.BitOr, ast.And: ast.Or,
         ast.Or: ast.And}
TWINS = [('r', 'c'), ('row', 'col'), ('M', 'N'), ('m', 'n'), ('min', 'max'), ('any', 'all'),
         ('top', 'left'), ('i', 'j'), ('x', 'y')]
OTHER_NAME = {**dict(TWINS), **{b: a for a, b in TWINS}}


def changed(node, **fields):
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def slips_of(node):
    """What might be typed in place of a node."""
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        own = node.value
        yield from map(ast.Constant, [not own] if isinstance(own, bool) else [own + 1, own - 1])
    elif isinstance(node, ast.Compare) and type(node.ops[-1]) in SWAPS:
        yield changed(node, ops=node.ops[:-1] + [SWAPS[type(node.ops[-1])]()])
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)) and type(node.op) in SWAPS:
        yield changed(node, op=SWAPS[type(node.op)]())
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in OTHER_NAME:
        yield changed(node, id=OTHER_NAME[node.id])
    elif isinstance(node, ast.Call) and getattr(node.func, 'id', '') == 'range':
        short = ast.BinOp(node.args[-1], ast.Sub(), ast.Constant(1))
        yield changed(node, args=node.args[:-1] + [short])
        yield changed(node, args=node.args[-1:] if node.args[1:] else [ast.Constant(1)] + node.args)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        yield node.left
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        yield node.value
    if isinstance(node, (ast.AugAssign, ast.Return, ast.Expr, ast.Continue, ast.Break)):
        yield ast.Pass()


class Replacer(ast.NodeTransformer):
    def __init__(self, index, new):
        self.index, self.new = index, new

    def visit(self, node):
        return self.new if getattr(node, 'index', None) == self.index else self.generic_visit(node)


def spoil(source):
    tree = ast.parse(source)
    nodes = [node for node in ast.walk(tree) if isinstance(node, (ast.expr, ast.stmt))]
    for index, node in enumerate(nodes):
        node.index = index
    for node in nodes:
        for slip in slips_of(node):
            yield lambda node=node, slip=slip: ast.unparse(
                Replacer(node.index, slip).visit(copy.deepcopy(tree))) + '\n'


def main(program, count, seed, *files):
    def run(*arguments):
        return subprocess.run([program, *arguments], capture_output=True, text=True).stdout

    sources = [run('code', method, 'python') for method in METHODS]
    spoiled = [each for source in sources + [open(name).read() for name in files]
               for each in spoil(source)]
    random.Random(seed).shuffle(spoiled)
    cases = {name: [list(json.loads(line).values())
                    for line in run('random', name, '--tricky').splitlines()][:small]
             for name, small in (('lock', 400), ('clocks', 200))}
    reports = sentences = 0
    for make in spoiled[:int(count) or None]:
        source = make()
        evidence = Evidence(source, cases['lock' if 'lock)' in source else 'clocks'])
        if not evidence.fails_any():
            continue
        with tempfile.NamedTemporaryFile('w', suffix='.py') as file:
            print(source, end='', file=file, flush=True)
            said = run('check', file.name, '--json', '--lang', 'en', '--timeout', '2')
        if not said:  # it does not load
            continue
        report = json.loads(said)
        reports += 1
        sentences += len(report.get('findings', []))
        doubts = list(confirm_report(evidence, report))
        if doubts:
            print(source, said, 'NOT CONFIRMED:', *doubts, sep='\n', flush=True)
    print(f'{reports} reports, {sentences} findings')


if __name__ == '__main__':
    main(*sys.argv[1:])
