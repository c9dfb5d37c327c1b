"""Confirms each sentence of a report by running the program itself, here in this process."""
import ast
import copy
import functools
import json
import random
import re
import signal
import sys
import traceback

import plain_puzzles as plain

FILE = '<spoiled>'
# A program that accepts wrong placements too is now and then right by luck.
NEARLY_ALL = 0.85


class Stopped(BaseException):
    pass


def stop(*_):
    raise Stopped


signal.signal(signal.SIGVTALRM, stop)


@functools.lru_cache(None)
def right_answer_of(text):
    return plain.right_answer(*json.loads(text))


def right_answer(case):
    return right_answer_of(json.dumps(case))


def frames_of(error):
    return [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]


class Evidence:
    def __init__(self, source, small_cases):
        self.source, self.small_cases = source, small_cases
        self.rng = random.Random(source)
        self.code = compile(source, FILE, 'exec')
        self.report = self.case = None

    def answer(self, case, seconds=0.3, tracer=None, code=None, **names):
        """What it returns, or what it raises."""
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            exec(code or self.code, names)
            sys.settrace(tracer)
            return names['solution'](*copy.deepcopy(case))
        except (Exception, Stopped) as error:
            return error
        finally:
            sys.settrace(None)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def fails(self, case):
        return self.answer(case) != right_answer(case)

    def fails_any(self):
        return any(map(self.fails, self.small_cases))

    @functools.cached_property
    def answers(self):
        """On the small cases that were tried, but for the sizes at which it is stopped."""
        is_whole = self.report['verdict'] == 'wrong'
        stopped, answers = set(), []
        for case in self.small_cases[:None if is_whole else self.report['tried']]:
            if len(case[-1]) not in stopped:
                answers.append((case, self.answer(case)))
                if isinstance(answers[-1][1], Stopped):
                    stopped.add(len(answers.pop()[0][-1]))
        return answers

    @property
    def failures(self):
        return [(case, got) for case, got in self.answers if got != right_answer(case)]

    def ever_sees(self, holds):
        """Whether that holds of the names in sight, at some line of the failed case."""
        seen = []

        def tracer(frame, event, value):
            names = {'returned': value}
            caller = frame
            while caller and caller.f_code.co_filename == FILE:
                names = {**caller.f_locals, **names}
                caller = caller.f_back
            try:
                if not seen and holds({**frame.f_globals, **names}):
                    seen.append(True)
            except (NameError, IndexError, KeyError, TypeError):
                pass
            return tracer if frame.f_code.co_filename == FILE and not seen else None

        self.answer(self.case, 20, tracer)
        return bool(seen)


CONFIRMERS = []


def confirms(pattern):
    return lambda function: CONFIRMERS.append((pattern, function)) or function


def nearly_all(truths):
    truths = list(truths)
    return truths and sum(truths) >= NEARLY_ALL * len(truths)


def named_lines(words, side):
    """The rows and the columns that words such as "the last 2 rows" name, counted from 0."""
    lines = {'row': set(), 'column': set()}
    for ends, depth, nouns in re.findall(
            r'the (first and the last|first|last) (\d* ?)(rows? and columns?|rows?|columns?)',
            words):
        depth = int(depth or 1)
        for noun in lines:
            if noun in nouns:
                lines[noun] |= set(range(depth) if 'first' in ends else ())
                lines[noun] |= set(range(side - depth, side) if 'last' in ends else ())
    return lines['row'], lines['column']


def fresh_locks(seen, m, n, wanted, tries=1500):
    for _ in range(tries):
        at = seen.rng.randrange(4), seen.rng.randrange(1 - m, n), seen.rng.randrange(1 - m, n)
        case = list(plain.cut_lock(seen.rng, m, n, at))
        if wanted(case, at):
            yield case


def some(cases, count=25):
    return [case for case, _ in zip(cases, range(count))]


@confirms(r'It never finds (.*?)\.( That is with .*)?')
def never_finds(seen, words, limit):
    def hinges(case, at):
        m, n = map(len, case)
        rows, cols = named_lines(words, m + n - 1)
        is_named = (f' {at[0] * 90}°' in ' ' + words or at[1] + m - 1 in rows
                    or at[2] + m - 1 in cols)
        return is_named and plain.count(case[1], 0) and plain.openings(*case) == [at]

    own = seen.report['map']
    return all(nearly_all(map(seen.fails, some(fresh_locks(seen, *size, hinges))))
               for size in [(own['m'], own['n'])] + ([] if limit else [(3, 4), (4, 4)]))


def near_misses(seen, is_wanted):
    """Locks that are one cell from opening. `is_wanted` takes that cell, and words for its kind."""
    m, n = seen.report['lets_through']['m'], seen.report['lets_through']['n']

    def is_one_cell_off(case, at):
        row, col = seen.rng.randrange(n), seen.rng.randrange(n)
        case[1][row][col] ^= 1
        kind = ('on a bump' if case[1][row][col] else
                'under the key' if plain.is_under(case[0], at, (row, col)) else 'outside the key')
        return is_wanted(row, col, kind) and not right_answer(case)

    return fresh_locks(seen, m, n, is_one_cell_off)


@confirms(r'It lets through (.*)\.')
def lets_through(seen, words):
    rows, cols = named_lines(words, seen.report['lets_through']['n'])
    cases = near_misses(seen, lambda row, col, kind: kind in words or row in rows or col in cols)
    return nearly_all(seen.answer(case) == 1 for case in some(cases))


TOP_ROWS = {
    'turns a clock once': lambda top: 1 in top,
    'turns a clock twice': lambda top: 2 in top,
    'turns a clock 3 times': lambda top: 3 in top,
    'turns its first clock': lambda top: top[0],
    'turns its last clock': lambda top: top[-1],
    'turns its first clock 3 times': lambda top: top[0] == 3,
    'turns its last clock 3 times': lambda top: top[-1] == 3,
    'leaves a clock alone': lambda top: 0 in top,
    'turns no clock': lambda top: not any(top),
    'turns every clock 3 times': lambda top: min(top) == 3,
}


def fresh_boards(seen, n, holds):
    every = ([seen.rng.randrange(4) for _ in range(n * n)] for _ in range(5000))
    return some([plain.board_solved_by(turns, n)] for turns in every if holds(turns[:n]))


@confirms(r'It is never right when the top row (.*?)\.( That is on .*)?')
def never_right(seen, words, limit):
    return all(nearly_all(map(seen.fails, fresh_boards(seen, n, TOP_ROWS[part])))
               for part in re.split(', | or ', words)
               for n in ([seen.report['map']['n']] if limit else [2, 3]))


@confirms(r'On the map, only the first top row, .*, is right\.')
def only_first(seen):
    n = seen.report['map']['n']
    return (len(seen.report['map']['missed']) == 4 ** n - 1
            and nearly_all(map(seen.fails, fresh_boards(seen, n, any))))


@confirms(r'It (?:misses|is wrong for) (\d+) of the (\d+) .* on the map\.')
def tallies_map(seen, missed, asked):
    own = seen.report['map']
    squares = 4 * (own['m'] + own['n'] - 1) ** 2 if 'm' in own else 4 ** own['n']
    return int(missed) == len(own['missed']) and int(missed) < int(asked) <= squares


@confirms(r'It opens (\d+) of \d+ locks that are one cell from opening\.')
def tallies_near_misses(seen, count):
    return (int(count) == len(seen.report['lets_through']['missed'])
            and any(seen.answer(case) == 1 for case in near_misses(seen, lambda *_: True)))


@confirms(r'It answers like a known mistake: .*|On all \d+ cases compared, .*')
def answers_as(seen):
    mistake = plain.MISTAKES[seen.report['mistake'].removeprefix('mistake-')]
    return all(got in mistake(*case) or (None in mistake(*case) and got != right_answer(case))
               for case, got in seen.answers[:120] if len(case[-1]) < 5)


@confirms(r'In every failed case, (.*)\.')
def shares(seen, trait):
    return all(plain.TRAITS[trait](*case) for case, _ in seen.failures)


@confirms(r'It returns (\S+) whatever the case\.')
def always_returns(seen, value):
    return {repr(got) for _, got in seen.answers} == {value}


@confirms(r'Whenever it is wrong, it returns (\S+)\.')
def always_errs_with(seen, value):
    return {repr(got) for _, got in seen.failures} == {value}


@confirms(r'Every wrong answer is too (high|low)(?: by (a multiple of )?(\d+))?\.')
def is_off(seen, way, is_multiple, amount):
    sign = 1 if way == 'high' else -1
    offs = {(got - right_answer(case)) * sign for case, got in seen.failures}
    return min(offs) > 0 and (not amount or all(
        off % int(amount) == 0 if is_multiple else off == int(amount) for off in offs))


@confirms(r'It returns (?:(a [a-z ]+), )?(.*), where the judge wants .*')
def returns_no_answer(seen, kind, value):
    got = seen.answer(seen.case)
    kinds = {str: 'a string', list: 'a list', tuple: 'a list', int: 'a number',
             bool: 'a truth value'}
    return repr(got).startswith(value.rstrip('…')) and kinds.get(type(got)) == kind


@confirms(r'It crashes at line (\d+): (\w+).*')
def crashes(seen, line, name):
    error = seen.answer(seen.case)
    return type(error).__name__ == name and frames_of(error)[-1].lineno == int(line)


@confirms(r'It was still in the loop at lines? (\d+)(?: to (\d+))?, on a (\d)×\d board\.')
def stays_in_loop(seen, first, last, size):
    lines = range(int(first), int(last or first) + 1)
    is_loop = any(isinstance(node, (ast.For, ast.While)) and node.lineno == lines[0]
                  and node.end_lineno == lines[-1] for node in ast.walk(ast.parse(seen.source)))
    stops = (seen.answer(case) for case in [seen.case] + seen.small_cases
             if len(case[-1]) == int(size))
    error = next(got for got in stops if isinstance(got, Stopped))
    return is_loop and any(frame.lineno in lines for frame in frames_of(error))


@confirms(r'(?:On a|It becomes too slow(?: and too large)? at) (\d)×\d.*')
def is_stopped_at(seen, size):
    return any(isinstance(seen.answer(case), Stopped)
               for case in seen.small_cases if len(case[-1]) == int(size))


@confirms(r'It was stopped after .*|It was still running, .*|It did not end.*'
          r'|It ran out of memory.*|Only the top row is free .*')
def is_stopped(seen):
    return isinstance(seen.answer(seen.case), (Stopped, MemoryError))


@confirms(r'Line \d+ changes (\S+) and (\S+) at once\.')
def shares_rows(seen, first, second):
    return seen.ever_sees(lambda names: eval(first, names) is eval(second, names))


@confirms(r'At line (\d+), the index (.*) is (-\d+)\.')
def wraps(seen, line, index, value):
    tree, values = ast.parse(seen.source), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and node.lineno == int(line):
            node.slice = (ast.Call(ast.Name('noted', ast.Load()), [node.slice], [])
                          if ast.unparse(node.slice).startswith(index.rstrip('…')) else node.slice)
    seen.answer(seen.case, code=compile(ast.fix_missing_locations(tree), FILE, 'exec'),
                noted=lambda own: values.append(own) or own)
    return int(value) in values


@confirms(r".* is (the key's mirror image|the key's transpose|none of the key's four turns)\.")
def is_no_turn(seen, what):
    turns, mirrors = plain.turns_of(seen.case[0]), plain.turns_of(seen.case[0][::-1])

    def is_that(grid):
        if not (isinstance(grid, list) and grid and isinstance(grid[0], (list, tuple))):
            return False
        grid = [list(row) for row in grid]
        return grid not in turns and ('none' in what or grid in mirrors) and grid != seen.case[1]

    return seen.ever_sees(lambda names: any(map(is_that, names.values())))


@confirms(r'Line \d+ makes (\S+) = (-?\d+)\.')
def makes_cell(seen, cell, value):
    return seen.ever_sees(lambda names: eval(cell, names) == int(value))


# A clue's second sentence explains its first, and is confirmed with it.
def details_of(report):
    texts = [clue['text'] for clue in report.get('clues', [])]
    findings = report.get('findings', [])
    return [second for first, second in zip(findings, findings[1:]) if f'{first} {second}' in texts]


def confirm_report(seen, report):
    """Yields whatever is not confirmed."""
    seen.report, seen.case = report, list(report['input'].values())
    if report['expected'] != right_answer(seen.case) or not seen.fails(seen.case):
        yield 'the failed case'
    if report['verdict'] == 'wrong' and report['tried'] == len(seen.small_cases):
        if report['failed'] != len(seen.failures):
            yield f'it fails {len(seen.failures)} small cases'
    for finding in report.get('findings', []):
        matches = [(re.fullmatch(pattern, finding), confirm) for pattern, confirm in CONFIRMERS]
        if finding not in details_of(report) and not any(
                match and confirm(seen, *match.groups()) for match, confirm in matches):
            yield finding
