"""Reads the trace of a run whose program prints NAME=VALUE lines, and holds the run to them.
Prints how many there were."""
import json
import sys

scopes, last_told, count = [], {}, 0
for event in map(json.loads, sys.stdin):
    depth = event["depth"]
    scopes = scopes[:depth] + [{} for _ in range(depth - len(scopes))]
    changes = [*event.get("values", {}).items(), *event.get("grids", {}).items()]
    for told in scopes[-1], last_told:  # a global is told in whichever call changed it
        told.update(sorted(changes, key=lambda change: change[1] is not None))
    for line in event.get("printed", "").splitlines():
        name, _, value = line.partition("=")
        held = scopes[-1].get(name, "nothing"), last_told.get(name, "nothing")
        if json.loads(value) not in held:
            sys.exit(f"line {event['line']}: the run has {name}={held[1]}, not {value}")
        count += 1
print(count)
