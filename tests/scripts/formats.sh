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
# A video keeps its colours, to within what 4:2:0 and its 220 levels cost.
holds quarterturn export clocks-lesson -o dark.mp4 --at answer --tween 0 --theme dark --size 321x181
read -r red green blue _ < <(pixels dark.mp4 -vf crop=2:2:0:0)
holds test $(((0x$red - 0x12) ** 2 + (0x$green - 0x16) ** 2 + (0x$blue - 0x1d) ** 2)) -le 14
same "$(probe dark.mp4 stream=color_range,color_space)" tv,bt709

# Standard output, through a link, as a pipe and as a file.
for ending in png gif mp4; do
    ln -s /dev/stdout out.$ending
    quarterturn export lock -o out.$ending --at 9 --tween 0 --size 64x36 | cat >piped
    quarterturn export lock -o out.$ending --at 9 --tween 0 --size 64x36 >sent
    same "$(probe piped stream=width) $(probe sent stream=width)" "64 64"
done

# With --hold auto, words that were just read take no time again.
seconds() {
    quarterturn export lock -o auto.gif --hold auto --tween 0 --size 64x36 "$@"
    probe auto.gif format=duration | cut -d. -f1
}
holds test "$(seconds --at 9)" -ge 5
holds test "$(($(seconds --at 9,9) - $(seconds --at 9)))" -le 1

# One bare still is cropped to its board, and a sequence keeps one size.
holds quarterturn export lock -o bare.png --layout bare --size 800x400
IFS=, read -r width height < <(probe bare.png stream=width,height)
holds test "$height" -le 400 -a "$height" -gt 300 -a "$width" -lt 500
holds quarterturn export lock -o bare.svg --layout bare --size 800x400
has "$(head -c 300 bare.svg)" "viewBox=\"0 0 $width $height\""
holds quarterturn export lock -o bare/ --layout bare --size 800x400 --to 2
has "$(pngcheck bare/000002.png)" 800x400

# A tall sheet is whole to its last caption, or is refused.
inked() { pixels "$1" -vf "crop=iw:$2:0:ih-$2,format=gray,lut=y='255*gt(val,128)'" | grep -c ' 00 00 00'; }
holds quarterturn export lock -o tall.png --sheet 1 --to 250 --size 190x100
holds test "$(probe tall.png stream=height)" -gt 40000
holds test "$(inked tall.png 40)" -gt 10
exits 2 "the limit is 65535" export lock -o taller.png --sheet 1 --every attempt --size 900x600
holds quarterturn export lock -o taller.svg --sheet 1 --every attempt --size 900x600
height=$(sed -n 's/.*viewBox="0 0 900 \([0-9]*\)".*/\1/p' taller.svg)
holds test "$height" -gt 65535
sed "s/height=\"${height}px\" viewBox=\"[^\"]*\"/height=\"300px\" viewBox=\"0 $((height - 300)) 900 300\"/" taller.svg |
    rsvg-convert -o foot.png
holds test "$(inked foot.png 200)" -gt 100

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
# Each sentence of the narration, in whatever style, is found in the PDF as it is typed.
for language in en ko; do
    for input in "lock --from 10 --to 13" "clocks-lesson --at 649,657,666" "clocks-algebra --method algebra --to 4"; do
        holds quarterturn export $input -o words/ --lang $language --size 16x16
        holds quarterturn export $input -o words.pdf --lang $language
        found=$(pdftotext words.pdf - | tr '\n' ' ')
        while IFS= read -r sentence; do
            has "$found" "$sentence"
        done < <(sed -n 's/^\*\*//p' words/captions.md | sed 's/\*\*/\n/' | tr -d '`\\*' |
            sed 's/^ //; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g')
    done
done
holds quarterturn export lock -o angle.pdf --at place:180:0:0 --layout full
same "$(pdftotext angle.pdf - | grep -c '1 80\|18 0\|0 °')" 0
has "$(pdftotext angle.pdf -)" "180°"
has "$(pdftotext pages.pdf -)" "조작"
has "$(pdftotext pages.pdf -)" "$title"
same "$(pdfimages -list pages.pdf | wc -l)" 2 # its heading alone
holds quarterturn export lock -o handout.pdf --every attempt --sheet 3
has "$(pdfinfo handout.pdf)" "(A4)"
holds test "$(pdfinfo handout.pdf | sed -n 's/Pages: *//p')" -gt 3
has "$(pdftotext handout.pdf -)" 74
finish
