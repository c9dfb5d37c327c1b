# The page's checks against the desktop's, in Chromium.
source "$(dirname "$0")/../support/script.sh"

holds env QUARTERTURN="$program" node --test-reporter=spec "$root/tests/page/verdicts.test.js"
finish
