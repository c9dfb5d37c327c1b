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

# A link stays a link, and a file keeps its permissions.
echo old >target.png
chmod 600 target.png
ln -s target.png link.png
holds quarterturn export lock -o link.png "${small[@]}"
holds test -L link.png
holds pngcheck -q target.png
has "$(ls -l target.png)" -rw-------

mkdir broken idle stuck empty
printf '#!/bin/sh\ncat >/dev/null\n' >idle/ffmpeg
printf '#!/bin/sh\nexec sleep 600\n' >stuck/ffmpeg
printf '#!/bin/sh\necho "it broke" >&2\nexit 3\n' >broken/ffmpeg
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
PATH=$PWD/idle:$PATH exits 1 "before the video was whole" export lock -o old.mp4 --to 2
message=$(PATH=$PWD/empty quarterturn export lock -o old.mp4 --to 9 2>&1)
has "$? $message" "1 quarterturn: An MP4 needs the ffmpeg program"
same "$(state)" "$before"

has_draft() { [ -n "$(find . -name '.quarterturn-*' ! -name .quarterturn-export)" ]; }
for path in old.pdf old.gif old.mp4 new/ stuck.mp4; do
    [ $path != stuck.mp4 ] && search=$PATH || search=$PWD/stuck:$PATH
    PATH=$search "$program" export clocks-largest -o $path --to 5000 2>"$scratch/message" &
    soon has_draft
    sleep 0.3 # into the writing
    kill -INT $!
    wait $!
    has "$? $(cat "$scratch/message")" "1 quarterturn: Cancelled"
    same "$(state)" "$before"
done

# A terminal gets a progress bar, and a pipe gets nothing.
same "$(quarterturn export lock -o quiet/ --to 60 2>&1)" ""
if script -qc true /dev/null >/dev/null 2>&1 </dev/null; then
    has "$(script -qc "'$program' export lock -o loud.mp4 --to 9" /dev/null </dev/null)" " left"
fi
finish
