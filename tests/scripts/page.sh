# Exporting a page: what the file holds, and what is refused.
source "$(dirname "$0")/../support/script.sh"

for option in "--from 2" "--to 3" "--every row" "--sheet 2" "--size 640x480" --transparent \
    "--worksheet answers" "--tween 2" "--hold 1" "--fps 9" "--max-frames 9"; do
    exits 2 "${option% *} means nothing for a page" export lock -o x.html $option
done
exits 2 "297" export lock --at 298 -o x.html
exits 2 "--method" export lesson:lock --method padded -o x.html
exits 2 "--slide" export lesson:lock --slide 99 -o x.html
exits 2 "--slide" export --slide 2 -o x.html
echo '[[2,2],[2,0]]' >puzzle.html
exits 2 "puzzle.html" export puzzle.html -o puzzle.html
same "$(ls -A; cat puzzle.html)" $'puzzle.html\n[[2,2],[2,0]]'

# A sanitized build leaves the page out.
if grep -q __asan_init "$program"; then
    exits 1 "app/run" export lock -o x.html
    same "$(ls -A)" puzzle.html
    finish
fi

home_of() {
    quarterturn export "$@" -o x.html && sed -n 's/.* data-home="\([^"]*\)".*/\1/p' x.html | sed 's/&#38;/ /g'
}
same "$(home_of)" start
holds env LC_ALL=ko_KR.UTF-8 "$program" export -o korean.html
holds grep -q 'data-home="start"' korean.html
same "$(home_of --lang en --theme light)" "start theme=light lang=en"
same "$(home_of lock --compare padded --at attempt:74)" "example=lock method=offsets compare=padded at=297"
same "$(home_of - --code java --digits <puzzle.html)" "clockHands=22.20 method=chase code=java digits=on"
same "$(home_of '[[1]] [[2]]' --case 2 --diagram plus)" "clockHands=2 method=chase diagram=plus"
same "$(home_of lesson:clocks --slide 3 --text-scale 1.5)" "lesson=clocks slide=3 text-scale=1.5"

holds quarterturn export -o start.HTML
holds quarterturn export -o again.html
holds cmp start.HTML again.html
holds test "$(wc -c <again.html)" -le 850000
has "$(head -c 600 again.html)" "default-src 'none'"
same "$(grep -c 'SIL OPEN FONT LICENSE' again.html)" 2
exits 1 "nowhere" export -o nowhere/x.html

holds "$(sed -n 's/^PAGE_PYTHON:STRING=//p' "$(dirname "$program")/CMakeCache.txt")" \
    "$root/tests/page/check_fonts.py" again.html

# The package needs no toolchain, and no other program either.
holds cpack --config "$(dirname "$program")/CPackConfig.cmake" -B "$PWD/packed" >/dev/null
holds dpkg-deb -x packed/*.deb unpacked
holds env PATH=/nowhere unpacked/usr/bin/quarterturn export -o packaged.html
holds cmp packaged.html again.html
finish
