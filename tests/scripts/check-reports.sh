# Each kind of wrong program is told its cause first, in both languages, and -o loses nothing.
source "$(dirname "$0")/../check/script.sh"
wrong=$programs/wrong

# leads FILE ENGLISH KOREAN [OPTIONS…]: the report's first line. The English one is left in $said.
leads() {
    if ! is_sanitized; then
        says 3 '' "$1" --lang ko "${@:4}"
        has "$(head -1 <<<"$said")" "$3"
    fi
    says 3 '' "$1" "${@:4}"
    has "$(head -1 <<<"$said")" "$2"
}
field() { python3 -c 'import json, sys; print(eval(sys.argv[1], json.load(sys.stdin)))' "$1" <<<"$said"; }

leads "$wrong/columns-short.py" "It never finds the last column of offsets." "위치의 마지막 열"
has "$said" " -2  .  .  .  .  X"
leads "$wrong/holes-box.py" "only the box around the holes" "홈을 둘러싼 사각형"
leads "$wrong/flips-too.py" "mirror image is tried too" "뒤집은 모양"
leads "$wrong/no-modulo.py" "too high by a multiple of 4" "4의 배수만큼"
leads "$wrong/total-not-reset.py" "only the first top row, [0, 0], is right" "첫 행 [0, 0]만"
leads "$wrong/string-answer.py" "It returns a string, 'false', where the judge wants true or false." "문자열"
leads "$wrong/glued-coordinates.py" "(1, 11), whose digits run together" "이어 붙이면"
has "$said" $'lock = [\n        [1, 1,'
leads "$wrong/endless.py" "It was still in the loop at lines 3 to 5, on a 2×2 board." "3~5번째 줄" --timeout 0.5
same "$(grep -c -e --timeout <<<"$said")" 0

says 3 '"line":6' "$wrong/out-of-bounds.cpp" --json
has "$(field 'findings[0]')" "index -2"
is_sanitized || says 3 'It returns a string' "$wrong/returns-string.cpp"
says 3 "Slide 6 of lesson:clocks" "$wrong/every-state.py" --timeout 1
has "$(head -1 <<<"$said")" "It becomes too slow at"
has "$(quarterturn lessons clocks | grep '^## ' | sed -n 6p)" "there is no choice"
says 3 "On a 5×5 board it was stopped" "$wrong/hangs-on-one-size.py" --json --timeout 2
same "$(field '(verdict, tried < 200, "map" in vars())')" "('wrong', True, True)"
says 3 '"printed":"MY TRACE [[0, 3], [3, 3]]\nMY TRACE' "$wrong/prints.py" --json

says 3 '"failed":35,"tried":400' "$wrong/columns-short.py" --json
same "$(field 'map == dict(m=3, n=3, missed=[[t, r, 2] for t in (0, 90, 180, 270) for r in range(-2, 3)])')" True
says 3 '"kind":"not-a-turn","line":6' "$programs/runs/mirror-for-turn.py" --json
says 3 '"kind":"shared-rows","line":3' "$programs/runs/shared-rows.py" --json

# A command gets its map too.
cat >driver.py <<END
exec(open("$wrong/total-not-reset.py").read())
print(solution(eval(input())["clockHands"]))
END
is_sanitized || says 3 "only the first top row" --puzzle clocks --run 'python3 -I -S driver.py'

for ending in png svg pdf; do
    says 3 "It returns a string" "$wrong/string-answer.py" -o "report.$ending" --size 1280x720
done
if quarterturn export -o start.html 2>/dev/null; then # a build for the sanitizers has no page
    says 3 "It returns a string" "$wrong/string-answer.py" -o report.html
    same "$(grep -c "$wrong" report.html)" 0
fi
holds pngcheck -q report.png
holds rsvg-convert -o drawn.png report.svg
has "$(pdftotext report.pdf -)" "The smallest case that it gets wrong"

# A saved case replaces only a saved puzzle.
cp "$wrong/prints.py" mine.py
echo '{"clockHands": [[1, 1], [1, 0]], "mine": "keep this"}' >notes.json
for kept in mine.py notes.json; do
    before=$(cat $kept)
    says 2 "is not a saved puzzle" "$wrong/prints.py" -o $kept
    says 2 "is not a saved puzzle" --puzzle clocks --run 'python3 mine.py' -o $kept
    same "$(cat $kept)" "$before"
done
says 2 "check saves its report as" mine.py -o film.gif
quarterturn random clocks >case.json
says 3 "Wrong answer" mine.py -o case.json
same "$(quarterturn solve case.json | head -1)" 1
finish
