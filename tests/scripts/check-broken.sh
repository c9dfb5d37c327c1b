# A broken program ends cleanly, with its cause, and nothing outlives the check.
source "$(dirname "$0")/../check/script.sh"

exits 2 "needs your solution's file" check
exits 2 "Cannot read 'missing.py'" check missing.py
exits 2 "Add --puzzle" check --run true
exits 2 "not both" check "$programs/lock.py" --run true --puzzle lock
exits 2 "solution(clockHands)" check "$programs/lock.py" --puzzle clocks
exits 1 "no-such-interpreter" check --run "no-such-interpreter x" --puzzle lock
echo 'fun solution(a: Array<IntArray>): Int = 0' >other.kt
exits 2 "is in Kotlin" check other.kt
for extension in py java cpp js; do
    said=$(PATH=/nowhere "$program" check "$programs/lock.$extension" 2>&1)
    same $? 1
    has "$said" "Install it"
    sed 's/solution/solve/' "$programs/lock.$extension" >"unnamed.$extension"
    is_sanitized || exits 2 "no solution function" check "unnamed.$extension"
done

# The compiler's words, with the user's own name and line.
sed '6s/:$//' "$programs/lock.py" >typo.py
exits 2 'File "typo.py", line 6' check typo.py
sed '3s/;$//' "$programs/lock.java" >typo.java
exits 2 "typo.java:3: error: ';' expected" check typo.java
sed '2s/=/= =/' "$programs/lock.js" >typo.js
exits 2 "typo.js:2" check typo.js
sed '$d' "$programs/lock.cpp" >typo.cpp
is_sanitized || exits 2 "typo.cpp:$(wc -l <typo.cpp):" check typo.cpp

# A missing module that the solution needs is no fault of its logic.
printf 'import nowhere as no\nSTEP = no.step\ndef solution(a):\n    return STEP\n' >needy.py
says 2 "No module named 'nowhere'" needy.py
has "$said" "pip install nowhere"
printf 'import nowhere\ndef solution(a):\n    return typo\n' >careless.py
says 3 "name 'typo' is not defined" careless.py
printf 'const { step } = require("nowhere");\nconst solution = (a) => step(a);' >needy.js
says 2 "Cannot find module 'nowhere'" needy.js

has "$said" "npm install nowhere"
printf 'import no.where.Step;\nclass A { int solution(int[][] a) { return Step.of(a); } }' >needy.java
is_sanitized || says 2 "needy.java:1: error: package no.where does not exist" needy.java

# A misspelt name that is met while loading stops the judge too, whatever came before it.
printf 'const step = typo;\nfunction solution(a) { return step; }\nsolution([]);' >early.js
exits 2 $'ReferenceError: typo is not defined\n    at early.js:1' check early.js
printf 'require("fs").readFileSync(0);\nMath.flor(1);\nfunction solution(a) {}' >method.js
exits 2 "method.js:2" check method.js
for line in 'sys.setrecursionlimt(99)' 'from collections import dequeue' 'import os.pth' 'size = mx(1, 2)'; do
    printf 'import sys\ninput = sys.stdin.readline\n%s\n' "$line" | cat - "$programs/clocks.py" >misspelt.py
    exits 2 '"misspelt.py", line 3' check misspelt.py
done
echo 'import java.util.Arraylist;' | cat - "$programs/clocks.java" >misspelt.java
is_sanitized || exits 2 "misspelt.java:1: error: cannot find symbol" check misspelt.java
printf '/* mine\n */\n"use strict";\nfunction solution(a) { return undeclared = 0; }' >strict.js
says 3 "undeclared is not defined" strict.js
printf 'size = 1 // 0\ndef solution(clockHands): pass\n' >divides.py
says 3 '"verdict":"crashed"' divides.py --json
printf '# Mine\n\n```\ndef solution(a):\n    return a +\n```\n' >post.md
exits 2 '"post.md", line 5' check post.md

# A tool that cannot run the harness gives no verdict, and one that is too old is named.
mkdir tools
stand_in() { # NAME VERSION
    printf '#!/bin/sh\ncase $1 in -*version) echo "%s" >&2 ;; *) echo oops >&2; exit 1 ;; esac\n' "$2" >"tools/$1"
    chmod +x "tools/$1"
}
stand_in python3 "Python 3.7.9"
stand_in node v10.24.1
stand_in javac ""
stand_in java 'openjdk version \"1.8.0_412\"'
PATH=$PWD/tools:$PATH exits 1 "needs version 3.8 or later" check "$programs/lock.py"
PATH=$PWD/tools:$PATH exits 1 "needs version 14 or later" check "$programs/lock.js"
PATH=$PWD/tools:$PATH exits 1 "tools/java' is 1.8.0." check "$programs/lock.java"
stand_in python3 "Python 3.10.0"
PATH=/$(printf '%05000d' 0):$PWD/tools:$PATH exits 1 "cannot be started: oops" check "$programs/lock.py"

# However long the name and the lines are, the error itself is shown.
long=$(printf '풀이%.0s' {1..40}).py
printf 'def get(): return typo + "%s"\nsize = get()\ndef solution(a): pass\n' "$long$long$long" >"$long"
exits 2 "NameError: name 'typo'" check "$long"
exits 2 "NameError: name 'typo'" check "$long" --lang ko

# A crash has its message, and a shrunk case.
sed 's/^    turned = key/    assert m == n, "sizes"\n&/' "$programs/lock.py" >crash.py
says 3 'File "crash.py", line 19, in solution' crash.py
has "$said" "AssertionError: sizes"
has "$said" "key = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]"
has "$said" "the key is smaller than the lock"
echo 'class A { static int solution(int[][] a) { return a[8][0]; } }' >crash.java
is_sanitized || says 3 "at A.solution(crash.java:1)" crash.java
printf '#include <vector>\nint solution(std::vector<std::vector<int>>) { return *(volatile int *)0; }' >crash.cpp
says 3 "signal 11" crash.cpp
printf '\nconst solution = (a) => a[8][0];' >crash.js
says 3 '"verdict":"crashed","cases":1,"input":{"clockHands":[[' crash.js --json
has "$said" "crash.js:2"
says 3 "exits with status 4" --run 'echo oops >&2; exit 4' --puzzle clocks
has "$said" oops

# What is no answer is a wrong one.
sed '$d' "$programs/lock.py" >none.py
says 3 '"expected":false,"got":null' none.py --json
says 3 '"got":"\"a\\b\""' --run "printf '%s' '\"a\\b\"'" --puzzle clocks --json

# The limits.
printf 'def solution(a):\n    while True: pass\n' >loop.py
says 3 '"verdict":"slow","cases":1,"input"' loop.py --timeout 0.2 --json
printf 'def solution(a): return 0\nwhile True: print("." * 10**6)\n' >outside.py
says 3 "a loop outside its functions" outside.py --puzzle clocks
says 3 "stopped after 0.2 s" --run "sleep 60" --puzzle lock --timeout 0.2
says 3 "printed 512 MB" --run yes --puzzle lock --timeout 60
printf 'def solution(a):\n    while True: a.append(b"x" * 10**7)\n' >hog.py
says 3 "ran out of memory" hog.py --timeout 60

# -o saves the case with its mark, but never over the solution. With no window, the verdict stands.
sed 's/range(-m, n)/range(-m, n - 1)/' "$programs/lock.py" >short.py
ln -s short.py link.json
exits 2 "would be lost" check short.py -o link.json
says 3 "no display" short.py -o case.json --view --lang en
mark=$(grep -o '"method":"offsets","marks":\[[0-9]*' case.json | grep -o '[0-9]*$')
has "$(quarterturn trace case.json --at "$mark")" '"result":"opens"'

is_gone() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }
is_paused() { grep -qs '^State:.T' "/proc/$1/status"; }
is_running() { grep -qs '^State:.[RS]' "/proc/$1/status"; }
cat >parent.py <<END
import os, subprocess, time
def solution(a):
    child = subprocess.Popen(["sleep", "600"])
    open("$PWD/draft", "w").write(f"{os.getpid()} {child.pid}\n")
    os.rename("$PWD/draft", "$PWD/ids")
    time.sleep(600)
END
for signal in INT TERM KILL; do
    rm -f ids
    set -m # or the job would ignore SIGINT
    "$program" check parent.py --timeout 600 &
    set +m
    soon test -e ids
    read -ra started <ids
    if [ $signal != INT ]; then
        kill -TSTP $!
        soon is_paused "${started[1]}"
        [ $signal = KILL ] || { kill -CONT $! && soon is_running "${started[1]}"; }
    fi
    kill -$signal $!
    wait -f $! 2>/dev/null
    same $? $((128 + $(kill -l $signal)))
    for id in "${started[@]}"; do
        if [ $signal = KILL ]; then soon is_gone "$id"; else holds is_gone "$id"; fi
    done
    [ $signal = KILL ] || same "$(ls -A "$TMPDIR")" ""
done
finish
