# A report gives no false lead. SPOILED=0 tries every one of the several hundred spoiled programs.
source "$(dirname "$0")/../check/script.sh"

count=${SPOILED:-$(is_sanitized && echo 2 || echo 16)}
said=$(python3 -B "$root/tests/check/spoil.py" "$program" "$count" 1 "$programs"/{lock,clocks}.py 2>&1)
same "$(sed '$d' <<<"$said")" ""
holds grep -qE '^[1-9][0-9]* reports' <<<"$said"

# A lead that is false is caught.
cat >liar <<END
#!/bin/sh
"$program" "\$@" | sed 's/"findings":\[/&"It returns 7 whatever the case.",/'
END
chmod +x liar
has "$(python3 -B "$root/tests/check/spoil.py" ./liar 2 1 2>&1)" $'NOT CONFIRMED:\nIt returns 7'
finish
