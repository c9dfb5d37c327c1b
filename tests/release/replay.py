"""replay.py [--record] PROGRAM TRANSCRIPT…

A transcript holds commands and what a release printed for them:

    # a comment
    $ a shell command, in which `quarterturn` is PROGRAM
    its standard output
    ...                 (if more lines may be added among those)
    ? its exit status   (unless it is 0)

A replay allows only additions: a JSON object may gain fields, and any other
line must be the same. --record fills the transcripts in from PROGRAM.
"""
import json
import os
import subprocess
import sys
from pathlib import Path

MORE = "..."


def keeps(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and keeps(old[name], new[name]) for name in old)
    return json.dumps(old) == json.dumps(new)  # so that true is not 1


def keeps_line(old, new):
    try:
        return old == new or (
            old.startswith("{") and keeps(json.loads(old), json.loads(new)))
    except ValueError:
        return False


def first_loss(old, new):
    """The first line that has not kept its promise, or None."""
    if MORE in old:
        return next((f"- {line}" for line in old if line != MORE and not any(
            keeps_line(line, other) for other in new)), None)
    for line, other in zip(old + ["(the end)"], new + ["(the end)"]):
        if not keeps_line(line, other):
            return f"- {line}\n+ {other}"
    return None


def run(program, command):
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c",
         'quarterturn() { "$0" "$@"; }\n' + command, program],
        stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
        env={**os.environ, "RECORDED": str(Path(__file__).resolve().parent)})
    status = [f"? {done.returncode}"] if done.returncode else []
    return done.stdout.splitlines() + status


def read_entries(transcript):
    """Each command or comment, with the lines under it."""
    entries = []
    for line in transcript.read_text(encoding="utf-8").splitlines():
        if line.startswith(("$ ", "# ")):
            entries.append((line, []))
        else:
            entries[-1][1].append(line)
    return entries


def record(program, transcript):
    lines = []
    for heading, old in read_entries(transcript):
        lines.append(heading)
        if heading.startswith("$ "):
            lines += run(program, heading[2:]) + [MORE] * (MORE in old)
    transcript.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return True


def replay(program, transcript):
    is_kept = True
    for heading, old in read_entries(transcript):
        if heading.startswith("$ "):
            loss = first_loss(old, run(program, heading[2:]))
            if loss:
                print(f"{transcript.name}: {heading}\n{loss}")
                is_kept = False
    return is_kept


def main(words):
    act = record if words[0] == "--record" else replay
    program, *transcripts = words[act is record:]
    return all([act(program, Path(name)) for name in transcripts])


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:]) else 1)
