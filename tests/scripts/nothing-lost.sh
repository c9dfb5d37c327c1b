# Whatever stops an export, what was there stays and nothing else is left behind.
source "$(dirname "$0")/../support/script.sh"
small=(--size 320x180)
state() { find . \( -type f -exec cksum {} + \) -o -print | sort; }

# Refusals come before any file is made.
before=$(state)
exits 2 "keeps 4325376 steps" export clocks-largest -o new/
exits 2 "--max-frames 6" export lock -o new/ --to 6 --max-frames 5
exits 2 "out of range" export lock -o new/ --to 298
exits 2 "16 to 8192" export lock -o x.png --size 9000x100
exits 2 "--sheet" export lock -o x.png --to 2
exits 2 "--sheet makes" export lock -o x.gif --sheet 2
exits 2 "pixels tall" export clocks -o x.png --sheet 1
exits 2 "limit of 300000 shapes" export lock-largest -o x.svg --sheet 32 --to 3000
exits 2 "limit of 300000 shapes" export lock-largest -o x.pdf --sheet 32 --to 3000
exits 2 "keeps no step" export lock-shut -o new/ --every solution
exits 2 "does not say what to write" export lock -o x.jpg
exits 2 "cannot be transparent" export lock -o x.mp4 --transparent
exits 1 "Make its folder first" export lock -o no/x.png
same "$(state)" "$before"

# A second export into a folder.
holds quarterturn export lock -o a/frames/ --to 5 "${small[@]}"
echo mine | tee a/frames/notes.txt >a/frames/000009.png
holds quarterturn export lock -o a/frames --to 3 "${small[@]}"
same "$(ls a/frames | xargs)" "000001.png 000002.png 000003.png 000009.png captions.md notes.txt"
echo edited >>a/frames/000003.png
before=$(state)
exits 2 "000003.png' is in the way, and was edited" export lock -o a/frames/ --to 2 "${small[@]}"
same "$(state)" "$before"
holds quarterturn export lock -o a/frames/ --to 2 --force "${small[@]}"
exits 2 "000009.png' is in the way, and no export wrote it" export lock -o a/frames/ --to 9 "${small[@]}"
same "$(cat a/frames/000009.png a/frames/notes.txt)" $'mine\nmine'
mkdir other
echo mine >other/captions.md
exits 2 "captions.md' is in the way" export lock -o other/ --to 2

# A list that the first release wrote still vouches for its files.
mkdir first
printf 123456789 | tee first/00000{1,2}.png >first/captions.md
printf 'quarterturn export 1\n' >first/.quarterturn-export
printf 'cbf43926 9 %s\n' 000001.png 000002.png captions.md >>first/.quarterturn-export
chmod 600 first/000001.png
holds quarterturn export lock -o first/ --to 1 "${small[@]}"
same "$(ls -A first | xargs)" ".quarterturn-export 000001.png captions.md"
has "$(ls -l first/000001.png)" -rw-------

# What is read-only stays, in a folder as alone. Root is asked to obey the permissions too.
obeying=()
[ "$(id -u)" != 0 ] || obeying=(setpriv --bounding-set -dac_override)
chmod 444 first/000001.png
before=$(state)
if "${obeying[@]}" sh -c '! test -w first/000001.png' 2>/dev/null; then
    for path in first/ first/000001.png; do
        message=$("${obeying[@]}" "$program" export lock -o $path --at 5 "${small[@]}" 2>&1)
        has "$? $message" "1 quarterturn: Cannot write 'first/000001.png'"
    done
fi
same "$(state)" "$before"

# No output is the input, by any of its names.
mkdir own
echo '[[2,2],[2,0]]' | tee in.svg in.pdf in.html own/000001.png >own/captions.md
ln -s in.svg soft.png
ln in.svg hard.gif
printf '## A slide\n```quarterturn\n../in.svg\n```\n' >own/lesson.pdf
before=$(state)
for words in "in.svg -o in.svg" "in.svg -o own/../in.svg" "in.svg -o soft.png" "soft.png -o in.svg" \
    "in.svg -o hard.gif" "in.html -o in.html" "in.pdf -o in.pdf --worksheet answers" "- -o in.svg" \
    "own/captions.md -o own/ --force" "own/000001.png -o own --force" \
    "own/lesson.pdf -o own/lesson.pdf" "own/lesson.pdf -o in.svg"; do
    exits 2 "a file that this export reads" export $words <in.svg
done
same "$(state)" "$before"

# A link stays a link, and a file keeps its permissions.
echo old >target.png
chmod 600 target.png
ln -s target.png link.png
holds quarterturn export lock -o link.png "${small[@]}"
holds test -L link.png
holds pngcheck -q target.png
has "$(ls -l target.png)" -rw-------

mkdir broken lean idle stuck empty
printf '#!/bin/sh\nsleep 0.4\ncat >/dev/null\n' >idle/ffmpeg
printf '#!/bin/sh\nexec sleep 600\n' >stuck/ffmpeg
printf '#!/bin/sh\necho "it broke" >&2\nexit 3\n' >broken/ffmpeg
printf '#!/bin/sh\necho "Unknown encoder %s" >&2\nexit 1\n' "'libx264'" >lean/ffmpeg
mkfifo unread.png stalled.pdf stalled.mp4
chmod +x ./*/ffmpeg
for ending in png svg pdf gif mp4; do echo precious >old.$ending; done
before=$(state)

# A disk that fills: no file may pass 2 kB.
for path in old.png old.svg old.pdf old.gif old.mp4 a/frames/ new/deep/; do
    message=$(ulimit -f 2 && quarterturn export lock -o $path --at 9 2>&1)
    same "$path $?" "$path 1"
    has "$message" "space"
done
PATH=$PWD/broken:$PATH exits 1 "it broke" export lock -o old.mp4 --to 9
PATH=$PWD/lean:$PATH exits 1 "without libx264" export lock -o old.mp4 --to 9
PATH=$PWD/idle:$PATH exits 1 "before the video was whole" export lock -o old.mp4 --to 2 "${small[@]}"
message=$(PATH=$PWD/empty quarterturn export lock -o old.mp4 --to 9 2>&1)
has "$? $message" "1 quarterturn: An MP4 needs the ffmpeg program"
same "$(state)" "$before"

has_draft() { [ -n "$(find . -name '.quarterturn-*' ! -name .quarterturn-export)" ]; }
# Whether SIGTERM, which is bit 14, is caught: from then on, so is Ctrl+C.
is_working() { (((0x$(awk '/^SigCgt/ {print $2}' "/proc/$1/status") >> 14) & 1)); }
# interrupt CONDITION ARGUMENTS…: Ctrl+C, a moment after the condition holds.
interrupt() {
    "$program" export "${@:2}" 2>"$scratch/message" &
    soon "$1" $!
    sleep 0.3
    kill -INT $!
    wait $!
    has "$? $(cat "$scratch/message")" "1 quarterturn: Cancelled"
    same "$(state)" "$before"
}
for path in old.pdf old.gif old.mp4 new/; do
    interrupt has_draft clocks-largest -o $path --to 5000
done
PATH=$PWD/stuck:$PATH interrupt has_draft clocks-largest -o stuck.mp4 --to 5000
interrupt has_draft clocks-largest -o old.svg --sheet 16 --to 300
interrupt has_draft lock -o new/ --to 50 --size 8192x4096
interrupt is_working lock -o unread.png "${small[@]}"
exec 3<>stalled.pdf 4<>stalled.mp4
interrupt is_working clocks-largest -o stalled.pdf --to 5000
interrupt is_working clocks-largest -o stalled.mp4 --to 5000 "${small[@]}"

# A terminal gets a progress bar, and a pipe gets nothing.
same "$(quarterturn export lock -o quiet/ --to 60 --size 640x360 2>&1)" ""
if script -qc true /dev/null >/dev/null 2>&1 </dev/null; then
    has "$(PATH=$PWD/idle:$PATH script -qc "'$program' export lock -o loud.mp4 --to 2 --size 64x36" /dev/null </dev/null)" " left"
fi
finish
