# A recorded run stands wherever a puzzle can.
source "$(dirname "$0")/../support/script.sh"
cp "$root/tests/runs/no-undo.json" run.json

same "$(quarterturn trace run.json --at line:17)" '{"step":2,"event":"line","line":17,"function":"solution","depth":1,"values":{"m":3,"n":3}}'
has "$(quarterturn trace - --at clue:1 <run.json)" '"line":29,'
same "$(quarterturn trace run.json --every change)" "$(quarterturn trace run.json | grep '"grids"')"
same "$(quarterturn solve run.json | head -1)" true
has "$(quarterturn trace run.json --method padded --at 1)" '"event":"try"'

few=(--from line:22 --to line:24 --every change --size 480x270)
holds quarterturn export run.json -o clue.svg --layout full
holds quarterturn export run.json "${few[@]}" --sheet 3 -o sheet.png
holds quarterturn export run.json "${few[@]}" -o frames/
holds quarterturn export run.json "${few[@]}" -o run.pdf
# The lock has eight bumps, and each is one change.
same "$(find frames -name '*.png' | wc -l)" 8
has "$(cat frames/*.md)" 'Line 22 makes board\[5\]\[5\] = 1.'
for film in run.gif run.mp4; do
    holds quarterturn export run.json "${few[@]}" --tween 2 -o $film
    same "$(ffprobe -v error -show_entries stream=width -of csv=p=0 $film)" 480
done

printf '# Ours\n## The clue\n```quarterturn\nrun.json --at clue:1 --layout full\n```\n' >ours.md
holds quarterturn export ours.md -o ours.pdf
holds quarterturn export ours.md --sheet 2 -o handout.pdf
holds quarterturn export ours.md -o post/
sed 's/--layout full/--ask/' ours.md >asks.md

exits 2 "--ask is for a search" export asks.md -o x.pdf
exits 2 "--compare is for a search" export run.json --compare padded -o x.png
exits 2 "no method 'run'" export run.json --method run --compare padded -o x.png
exits 2 "--every change" export run.json --max-frames 100 -o x.gif
head -c 30000 run.json >cut.json
exits 2 "cut short" trace cut.json
head -c 200 run.json >huge.json
truncate -s 4G huge.json
exits 2 "larger than 128 MB" trace huge.json
finish
