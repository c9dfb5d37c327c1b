# Wrong programs are caught and rightly explained. SEEDS=20 repeats every Python check that often.
source "$(dirname "$0")/../check/script.sh"

count=0
while IFS='|' read -r right finding damage; do
    right=${right% } finding=${finding# } finding=${finding% } count=$((count + 1))
    wrong=$count-$right
    sed "$damage" "$programs/$right" >"$wrong"
    is_sanitized && ((count % 6 != 1)) && continue
    for seed in $(seq "$([[ $right == *.py ]] && echo "${SEEDS:-1}" || echo 1)"); do
        says 3 "$finding" "$wrong" --json --seed "$seed" </dev/null
        has "$said" '"verdict":"wrong"'
        [[ $finding == mistake-* ]] || same "$wrong $(grep -c '"mistake"' <<<"$said")" "$wrong 0"
        input=${said#*\"input\":} expected=${said#*\"expected\":}
        same "$(quarterturn solve "${input%%\}*}}" | head -1)" "${expected%%,*}"
    done
done < <(grep -v '^#' "$programs/slips.txt")

seeds=$(is_sanitized && echo 1 || echo 20)
for puzzle in lock clocks; do
    same "$(python3 -B "$root/tests/check/first_failures.py" "$program" "$seeds" $puzzle ./*-$puzzle.py 2>&1)" ""
done

# The judge lets this one pass.
sed 's/range(-m, n)/range(1 - m, n)/' "$programs/lock.py" >touching.py
says 0 '"verdict":"passed","cases":12,"notes":["It does not return true' touching.py --json --cases 12

# A slip that only large cases show is shrunk to the first size that shows it.
sed 's/^    turned = key/    if n > 8:\n        return False\n&/' "$programs/lock.py" >large.py
says 3 "The smallest that it was seen to fail is 9×9" large.py -o large.json
same "$(python3 -c 'import json; case = json.load(open("large.json"))
print(len(case["key"]), len(case["lock"]), str(case["lock"]).count("0"))')" "3 9 1"
finish
