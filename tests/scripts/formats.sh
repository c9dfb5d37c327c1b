# Every export format, opened by another program.
source "$(dirname "$0")/../support/script.sh"
win=(--from answer --to answer --every row)
title='<b>&"제목" $(x) %s \ *1*'

probe() { ffprobe -v error -select_streams v -count_frames -show_entries "$2" -of csv=p=0 "file:$1"; }
pixels() { ffmpeg -v error -i "file:$1" "${@:2}" -frames:v 1 -f rawvideo -pix_fmt rgba - | od -An -v -tx1 -w4; }
# Whether two pictures look alike: by their peak signal-to-noise ratio, in decibels.
alike() {
    local ratio
    ratio=$(ffmpeg -i "$1" -i "$2" -lavfi '[0]format=gray[a];[1]format=gray[b];[a][b]psnr' -f null - 2>&1 |
        sed -n 's/.*average:\([0-9]*\|inf\).*/\1/p')
    [ "$ratio" = inf ] || [ "$ratio" -ge "$3" ]
}

holds quarterturn export clocks-lesson -o one.png
has "$(pngcheck one.png)" "1920x1080, 24-bit RGB"
holds quarterturn export lock -o clear.png --transparent --size 64x36
same "$(pixels clear.png | sed -n 1p)" " 00 00 00 00"
holds quarterturn export lock -o 8k.png --size 7680x4320
has "$(pngcheck 8k.png)" 7680x4320
holds quarterturn export clocks-lesson -o sheet.png "${win[@]}" --sheet 2 --size 800x100
has "$(pngcheck sheet.png)" "(800x1"

# A step has the same pixels alone, in a sequence, and at the end of its motion.
for method in offsets padded bitmask; do
    holds quarterturn export lock --method $method -o $method/ --from 3 --to 8 --tween 2 --size 640x360
    holds quarterturn export lock --method $method -o alone.png --at 7 --size 640x360
    holds cmp alone.png $method/000015.png
    same "$(ls $method | wc -l)" 19
done
same "$(cksum offsets/00000[456].png | cut -d' ' -f1 | sort -u | wc -l)" 3 # the key moves

holds quarterturn export clocks-lesson -o '-한글 100% $x/' "${win[@]}" --title "$title" --size 320x180
holds pngcheck -q ./-한글*/*.png
has "$(cat ./-한글*/captions.md)" '# &lt;b&gt;&amp;"제목" \$(x) %s \\ \*1\*'
same "$(grep -c '^!\[Step 6[0-9]*: .*\](00000[1-6].png)$' ./-한글*/captions.md)" 6

holds quarterturn export clocks-lesson -o win.gif "${win[@]}" --size 960x540
holds test "$(wc -c <win.gif)" -lt 1000000
same "$(probe win.gif format=duration)" 14.600000 # 6 × (0.6 in motion + 1.5 at rest), and 2 more
holds quarterturn export clocks-lesson -o still.gif --at answer --tween 0 --size 960x540
holds quarterturn export clocks-lesson -o still.png --size 960x540
holds alike still.gif still.png 45
holds quarterturn export lock -o clear.gif --at 5 --transparent --size 64x36
has "$(pixels clear.gif | sed -n 1p | cut -c10-)" " 00"

holds quarterturn export clocks-lesson -o '-a:b %d.mp4' "${win[@]}" --size 321x181 --fps 10 --hold 1 --tween 2
same "$(probe '-a:b %d.mp4' stream=codec_name,width,height,pix_fmt,nb_read_frames)" h264,322,182,yuv420p,72

for input in lock clocks-lesson "clocks --method algebra --at 9" "lock --compare bitmask"; do
    look=(--size 1280x720 --layout full --lang ko --title "$title")
    holds quarterturn export $input -o v.png "${look[@]}"
    holds quarterturn export $input -o v.svg "${look[@]}"
    holds rsvg-convert v.svg -o from-svg.png
    holds alike v.png from-svg.png 25
    same "$(grep -c '<image\|<b>' v.svg)" 0
done

holds quarterturn export clocks-lesson -o pages.pdf "${win[@]}" --lang ko --title "$title"
has "$(pdfinfo pages.pdf | tr -s ' ')" "Pages: 6"
has "$(pdftotext pages.pdf -)" "7번 조작해서 모두 맞췄습니다."
has "$(pdftotext pages.pdf -)" "$title"
same "$(pdfimages -list pages.pdf | wc -l)" 2 # its heading alone
holds quarterturn export lock -o handout.pdf --every attempt --sheet 3
has "$(pdfinfo handout.pdf)" "(A4)"
holds test "$(pdfinfo handout.pdf | sed -n 's/Pages: *//p')" -gt 3
has "$(pdftotext handout.pdf -)" 74
finish
