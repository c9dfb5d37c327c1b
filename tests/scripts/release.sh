# Today's program and library keep every promise of the release, as tests/release recorded it.
source "$(dirname "$0")/../support/script.sh"
recorded=$root/tests/release
build=$(dirname "$program")

replay() { python3 "$recorded/replay.py" "$@"; }
holds replay "$program" "$recorded"/{solve,trace,random,statuses}.txt

# The replay itself: behind a filter that breaks a promise it fails, and behind one that adds it passes.
sed -n '/^\$ quarterturn examples --json/,/^\.\.\./p' "$recorded/solve.txt" >sample.txt
grep -A2 '^\$ quarterturn trace mistake-no-holes --from' "$recorded/trace.txt" >>sample.txt
replay_through() {
    printf '#!/bin/bash\n%q "$@" | sed %q\n' "$program" "$1" >filtered
    chmod +x filtered
    replay ./filtered sample.txt
    echo "status $?"
}
same "$(replay_through 's/}$/,"new":1}/; /"name":"lock",/i {"name":"a-new-example"}')" "status 0"
for change in 's/"attempt":/"try":/' 's/"opens"/"open"/' 's/"answer":true/"answer":1/' \
    '/"name":"lock-shut"/d' '/"event":"try"/p'; do
    has "$(replay_through "$change")" "status 1"
done

# The release's C program, and its declarations, against today's header and library.
sanitizers=$(sed -n 's/^QUARTERTURN_SANITIZE:STRING=//p' "$build/CMakeCache.txt")
{
    cat "$recorded/example.c.txt"
    echo "void (*const used[])(void) = {"
    sed -n 's/.*[ *]\(qturn_[a-z_]*\)(.*/(void (*)(void))\1,/p' "$recorded/declarations.h.txt"
    echo "};"
    cat "$recorded/declarations.h.txt"
} >example.c
holds cc -std=c11 -Wall -Werror ${sanitizers:+"-fsanitize=$sanitizers"} -I"$root/solver" example.c \
    "$build/solver/libquarterturn.so.1" -Wl,-rpath,"$build/solver" -o example
same "$(./example)" $'2 turns\nturn'
finish
