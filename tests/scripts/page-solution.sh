# Check my solution, in Chromium.
source "$(dirname "$0")/../support/script.sh"

holds env QUARTERTURN="$program" node --test-reporter=spec "$root/tests/page/solution.test.js"
finish
