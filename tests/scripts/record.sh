# `record` changes nothing that a program does, tells truly what it did, and keeps a run however it
# ends.
source "$(dirname "$0")/../check/script.sh"

# records ENDING ARGUMENTS…: leaves the run in run.json.
records() {
    local ending=$1
    shift
    holds quarterturn record "$@" -o run.json 2>"$scratch/said"
    has "$1 $(tail -1 run.json)" "$ending"
    has "$(last_event)" "\"step\":$(grep -oE '[0-9]+' "$scratch/said"),"
    same "$(ls -A "$TMPDIR")" ""
}
last_event() { quarterturn trace run.json --at end | tail -1; }
plain_answer() {
    python3 -c 'import json, runpy, sys
grids = json.loads(open("run.json").read())["case"].values()
print(json.dumps(runpy.run_path(sys.argv[1])["solution"](*grids)))' "$1" | tail -1
}

# The answer is the plain run's.
for method in offsets padded bitmask chase algebra; do
    quarterturn code $method python >"$method.py"
    quarterturn code $method java >"$method.java"
done
samples=(*.py "$programs"/*.py "$programs"/runs/*.py)
is_sanitized && samples=(padded.py chase.py)
for file in "${samples[@]}"; do
    case=$(sed -n 's/^# case: //p' "$file")
    records '"end":"returned"' "$file" ${case:+"$case"}
    has "$file $(tail -1 run.json)" "\"answer\":$(plain_answer "$file")}"
done
if ! is_sanitized; then
    for method in offsets padded bitmask; do records '"answer":true}' $method.java; done
    for method in chase algebra; do records '"answer":7}' $method.java clocks-lesson; done
fi

# What the run shows is what the program itself prints.
agrees() { quarterturn trace run.json | python3 "$root/tests/check/compare_with_prints.py" 2>&1; }
records '"answer":13}' "$programs/telling/everything.py"
same "$(agrees)" 35
PATH=/usr/bin:$PATH records '"answer":43}' "$programs/telling/arrays.py"
same "$(agrees)" 11
has "$(quarterturn trace run.json --at clue:1)" '"line":16,' # a write through a view
if ! is_sanitized; then
    records '"answer":18}' "$programs/telling/Everything.java"
    same "$(agrees)" 31
fi

# A step is one execution of a line, whatever the language.
lines() { quarterturn trace run.json | grep -oE '"line":[0-9]+' | cut -d: -f2 | xargs; }
cat >steps.py <<'END'
def double(k):
    return 2 * k
def solution(clockHands):
    total = sum(
        [k for k in range(3)])
    for k in range(2):
        total += double(k)
    while total < 7: total += 1
    return total
END
records '"answer":7}' steps.py
has "$(lines)" "3 4 6 7 1 2 6 7 1 2 7 6 8 8"
cat >Steps.java <<'END'
class Solution { int twice(int k) {
    return 2 * k; }
  int solution(int[][] clockHands) {
    int total = 1
        + 2;
    for (int k = 0; k < 2; k++)
        total += twice(k);
    while (total < 7) total++;
    return clockHands[total][0];
  } }
END
records '"end":"crashed","line":9,"message":"java.lang.ArrayIndexOutOfBoundsException' Steps.java
same "$(lines)" "3 4 6 7 1 2 6 7 1 2 7 6 8 8 8 9"

# However it ends.
ends() {
    printf 'import os, sys, time\ndef solution(clockHands):\n    n = 1\n    %s\n' "$2" >ends.py
    records "$1" ends.py "${@:3}"
}
ends '"answer":null}' 'pass'
ends '"answer":"a \"b\""}' "return 'a \"b\"'"
ends '"line":4,"message":"IndexError: list index out of range"' 'return clockHands[n - 6]'
ends '"line":4,"message":"TypeError: list indices must be' 'return clockHands[n / 1]'
ends '"message":"RecursionError' 'return solution(clockHands)'
ends '"line":4,"message":"SystemExit: 3"' 'sys.exit(3)'
ends '"line":4,"message":"It exits with status 5' 'os._exit(5)'
ends '"end":"time"' 'time.sleep(99)' --timeout 0.3
has "$(last_event)" '"line":4'
has "$(cat "$scratch/said")" "still running at the timeout"
ends '"end":"returned"' "print('<b>\0\ud800' + 'é' * 9999)"
has "$(last_event)" 'é…"'
if ! is_sanitized; then
    ends '"end":"steps"' 'while True: n += 1' --timeout 60
    has "$(last_event)" '"step":1048576,'
    ends '"end":"size"' "while True: print('\1' * 1999)" --timeout 60
fi

# Nothing but a run is replaced.
echo '{"clockHands":[[0,0],[0,0]]}' >mine.json
exits 2 "something other than a run" record chase.py -o mine.json
exits 2 "something other than a run" record chase.py -o chase.py
same "$(cat mine.json)" '{"clockHands":[[0,0],[0,0]]}'
records '"answer":0}' chase.py mine.json

exits 2 "needs your solution's file" record -o new.json
exits 2 "Add -o run.json" record chase.py
exits 2 "quarterturn export run.json" record chase.py -o new.gif
exits 2 "only Python and Java" record "$programs/lock.cpp" -o new.json
exits 2 "only Python and Java" record "$programs/lock.js" -o new.json
exits 2 "solution(key, lock)" record chase.py lock -o new.json
echo 'def solution(key, lock:' >broken.py
exits 2 "SyntaxError" record broken.py -o new.json
printf '1 / 0\ndef solution(key, lock): pass\n' >early.py
exits 3 "ZeroDivisionError" record early.py -o new.json
holds test ! -e new.json
finish
