# The page in Chromium. A sanitized build leaves the page out; any other must have it.
source "$(dirname "$0")/../support/script.sh"

grep -q __asan_init "$program" ||
    holds env QUARTERTURN="$program" node --test-reporter=spec "$root/tests/page/viewer.test.js"
finish
