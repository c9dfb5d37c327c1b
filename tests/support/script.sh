# What the test scripts share. Each is given the program, and runs in an empty folder of its own.
set -uo pipefail
program=$(realpath "$1")
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
mkdir "$scratch/work"
cd "$scratch/work" || exit 1
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
checks=0 failures=0

quarterturn() { "$program" "$@"; }

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*"
    failures=$((failures + 1))
}

# holds COMMAND…
holds() {
    checks=$((checks + 1))
    "$@" || fail "$*"
}

# same ACTUAL EXPECTED
same() {
    checks=$((checks + 1))
    [ "$1" = "$2" ] || fail "got '$1', wanted '$2'"
}

# has TEXT PART
has() {
    checks=$((checks + 1))
    [[ $1 == *"$2"* ]] || fail "'$2' is not in '$1'"
}

# exits STATUS CAUSE ARGUMENTS…: the message names the cause, and standard output stays empty.
exits() {
    local status=$1 cause=$2 message
    shift 2
    message=$("$program" "$@" 2>&1 >"$scratch/stdout")
    same "$?" "$status"
    has "$message" "$cause"
    same "$(cat "$scratch/stdout")" ""
}

# soon COMMAND…: waits up to 30 seconds for it to hold.
soon() {
    for _ in $(seq 600); do
        "$@" && break
        sleep 0.05
    done
    holds "$@"
}

finish() {
    echo "$checks checks, $failures failed"
    exit $((failures > 0))
}
