# The page in Chromium.
source "$(dirname "$0")/../support/script.sh"

holds env QUARTERTURN="$program" node --test-reporter=spec "$root/tests/page/viewer.test.js"
holds env QUARTERTURN="$program" node --test-reporter=spec "$root/tests/page/document.test.js"
finish
