"""Prints the wrong programs that pass the first cases of some seed.

Usage: first_failures.py QUARTERTURN SEEDS PUZZLE PROGRAM…
A whole check of each would spend most of its time on the explanation."""
import json
import runpy
import subprocess
import sys

quarterturn, seeds, puzzle, *paths = sys.argv[1:]
programs = {path: runpy.run_path(path)["solution"] for path in paths}
for seed in range(int(seeds)):
    cases = subprocess.check_output(
        [quarterturn, "random", puzzle, "--tricky", "--seed", str(seed),
         "--count", {"lock": "200", "clocks": "25"}[puzzle]])
    answers = subprocess.check_output([quarterturn, "solve", "-"], input=cases)
    pairs = list(zip(cases.splitlines(), answers.splitlines()))[:-1]
    for path, solution in programs.items():
        if all(solution(*json.loads(case).values()) == json.loads(answer)
               for case, answer in pairs):
            print(path, "passes with seed", seed)
