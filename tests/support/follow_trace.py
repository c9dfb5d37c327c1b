"""follow_trace.py PROGRAM LISTING PUZZLE…

Runs a Python listing line by line. Its tagged lines must do what the
method's trace does, in the same order and with the same values.
"""
import json
import subprocess
import sys
from pathlib import Path


def step_of_line(tag, v):
    """The step that a line has just made, given the variables; or None."""
    if tag in ("compare", "stamp"):
        if tag == "compare" or v["key"][v["r"]][v["c"]]:
            return tag, [v["row"] + v["r"], v["col"] + v["c"]]
    elif tag == "check":
        return tag, [v["r"], v["c"]]
    elif tag == "match":
        return tag, v["row"] + v["r"], v["bumps"]
    elif tag in ("chosen", "forced"):
        return "turn", [v["r"], v["c"]], v["times"]
    elif tag == "probe":
        return tag, v["pattern"]
    elif tag == "scale" or (tag == "swap" and v["i"] != v["p"]):
        return tag, v["p"], list(v["eqs"][v["p"]])
    elif tag == "subtract" and v["factor"]:
        return tag, v["i"], list(v["eqs"][v["i"]])
    elif tag == "count" and v["tops"]:
        return tag, len(v["tops"])
    return None


def step_of_event(event):
    name = event["event"]
    if name in ("compare", "stamp", "check"):
        return name, event["cell"]
    if name == "match":
        return name, event["lock_row"], int(event["bumps"], 2)
    if name == "turn":
        return name, event["cell"], event["times"]
    if name == "probe":
        return name, event["pattern"]
    if name in ("swap", "scale", "subtract"):
        return name, event["equation"], event["factors"] + [event["target"]]
    if name == "count":
        return name, event["count"]
    return None


def run_listing(source, grids):
    tags = [line.partition("@")[2].split(" ")[0]
            for line in source.split("\n")]
    steps, running = [], {}

    def watch(frame, event, _):
        if frame.f_code.co_name.startswith("<"):  # a comprehension
            return None
        if event != "call" and frame in running:
            steps.append(step_of_line(running.pop(frame), frame.f_locals))
        if event == "line":
            running[frame] = tags[frame.f_lineno - 1]
        return watch

    names = {}
    exec(source, names)
    sys.settrace(watch)
    answer = names["solution"](*grids)
    sys.settrace(None)
    steps = [step for step in steps if step]
    # A trace has no step for the turns of the chases that make equations.
    if "@probe" in source:
        n = len(grids[0])
        for step in [s for s in steps if s[0] == "turn"][:(n + 1) * n * n]:
            steps.remove(step)
    return answer, steps


def main(program, listing, *puzzles):
    def ask(*words):
        printed = subprocess.check_output(
            [program, *words, "--method", Path(listing).stem])
        return [json.loads(line) for line in printed.splitlines()]

    source = Path(listing).read_text()
    for puzzle in puzzles:
        answer, steps = run_listing(source, list(json.loads(puzzle).values()))
        right = ask("solve", puzzle, "--json")[0]["answer"]
        if answer != (-1 if right is None else right):
            sys.exit(f"{listing} answers {answer} on {puzzle}")
        events = map(step_of_event, ask("trace", puzzle))
        if steps != [step for step in events if step]:
            sys.exit(f"{listing} leaves the trace on {puzzle}")


if __name__ == "__main__":
    main(*sys.argv[1:])
