# `code` prints programs that run, and the Python ones make the very steps of their traces.
source "$(dirname "$0")/../support/script.sh"

mapfile -t locks < <(
    quarterturn random lock --n 5 --m 3 --count 4 --seed 1
    quarterturn random lock --n 4 --m 4 --count 2 --seed 2 --unsolvable
    echo '{"key":[[1,1,1],[1,1,1],[1,1,1]],"lock":[[1,1,1],[1,1,1],[1,1,1]]}'
)
mapfile -t clocks < <(
    for size in 2 3 4; do quarterturn random clocks --n $size --count 2 --seed 3; done
    quarterturn random clocks --n 4 --seed 4 --unsolvable
)
mapfile -t large < <(for size in 5 6 7 8; do quarterturn random clocks --n $size --seed 5; done)
same "${#locks[@]} ${#clocks[@]} ${#large[@]}" "7 7 4"

follows() { python3 "$root/tests/support/follow_trace.py" "$program" "$@"; }
for listing in "$root"/render/scene/lock/code/*.py; do holds follows "$listing" "${locks[@]}"; done
for listing in "$root"/render/scene/clocks/code/*.py; do holds follows "$listing" "${clocks[@]}"; done
holds follows "$root/render/scene/clocks/code/algebra.py" "${large[@]}"

# The same answers by other steps do not pass.
sed 's/keys\[turn\]/keys[3 - turn]/' "$root/render/scene/lock/code/offsets.py" >offsets.py
has "$(follows offsets.py "${locks[@]}" 2>&1)" "leaves the trace"

for language in en ko; do
    quarterturn code chase python --lang $language >printed.py
    echo 'print(solution([[2, 2], [2, 0]]))' >>printed.py
    same "$(python3 printed.py)" 2
done
has "$(quarterturn code padded pseudo)" "board[pad+row+r][pad+col+c]"
has "$(quarterturn code offsets java --lang ko)" "// 시계 방향으로"

exits 2 "offsets, padded, bitmask, chase, algebra" code
exits 2 "quarterturn code chase python" code chase
exits 2 "'chase'" code chsae python
exits 2 "pseudo, python, java, cpp" code chase rust
finish
