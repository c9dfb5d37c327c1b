# A report gives no false lead. SPOILED=0 tries every one of the several hundred spoiled programs.
source "$(dirname "$0")/../check/script.sh"

count=${SPOILED:-$(is_sanitized && echo 4 || echo 24)}
said=$(python3 -B "$root/tests/check/spoil.py" "$program" "$count" 1 "$programs"/{lock,clocks}.py 2>&1)
same "$(sed '$d' <<<"$said")" ""
holds grep -qE '^[1-9][0-9]* reports' <<<"$said"
finish
