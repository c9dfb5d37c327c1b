# Check my solution, in Chromium.
source "$(dirname "$0")/../support/script.sh"

for file in solution verdicts; do
    holds env QUARTERTURN="$program" node --test-reporter=spec "$root/tests/page/$file.test.js"
done
finish
