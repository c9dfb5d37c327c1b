# What the scripts that test `check` share.
source "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"
export programs=$root/tests/check/programs
export TMPDIR=$scratch/tmp
mkdir "$TMPDIR"
# A version manager's stand-in for Python takes longer to start than many a check.
PATH=$(dirname "$(python3 -c 'import sys; print(sys.executable)')"):$PATH

# The sanitizers watch our code and not the learner's, so a sample of the programs is enough.
is_sanitized() { ldd "$program" | grep -E 'lib[at]san' >/dev/null; }

# says STATUS PART ARGUMENTS…: leaves all that the check printed in $said.
says() {
    local status=$1 part=$2
    shift 2
    said=$(quarterturn check "$@" 2>&1)
    same "$* exits $?" "$* exits $status"
    has "$said" "$part"
    same "$(ls -A "$TMPDIR")" ""
}
