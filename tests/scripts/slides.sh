# A teacher's ordinary Markdown: pictures, links, questions, languages and paper.
source "$(dirname "$0")/../support/script.sh"
small=(--size 320x180)
pages() { pdfinfo "$1" | sed -n 's/Pages: *//p'; }
page() { pdftotext -f "$2" -l "$2" "$1" - | tr -s '\n ' ' '; }
quietly() { quarterturn "$@" 2>/dev/null; }
# colour FILE X Y: of the pixel at those shares of the width and the height, as rgb with 0 or 1 each.
colour() {
    ffmpeg -v error -nostdin -i "$1" -vf "format=rgb24,crop=1:1:iw*$2:ih*$3" -f rawvideo - |
        od -An -tu1 | awk '{ print ($1 > 127) ($2 > 127) ($3 > 127) }'
}

cp "$root"/tests/lessons/class/* .
warnings=$(quarterturn export class.md -o class.pdf 2>&1)
same "$? $(grep -o 'line [0-9]*' <<<"$warnings" | xargs)" "0 line 6 line 15 line 60"
same "$(pages class.pdf)" 11
has "$(page class.pdf 1)" "저녁반 알고리즘"
has "$(page class.pdf 2)" "3주차: 자물쇠와 열쇠 1"
same "$(pdfinfo -url class.pdf | grep -o 'http.*' | xargs)" \
    "https://school.programmers.co.kr/learn/courses/30/lessons/60059 https://blog.example.com/qna"
has "$(pdfimages -list -f 3 -l 3 class.pdf)" " 640   400 "
same "$(pdftotext class.pdf - | grep -c '\[x\]\|~~\||\|발표 메모\|Attempt')" 0
same "$(page class.pdf 4 | grep -c 144) $(page class.pdf 7 | grep -c '= 144')" "0 0"
has "$(page class.pdf 8)" "4 × 6 × 6 = 144"
holds quietly export class.md -o english.pdf --lang en --slide 8
has "$(page english.pdf 1)" "Attempt"
holds quietly export class.md -o title.pdf --slide 0
same "$(page title.pdf 1)" "$(page class.pdf 1)"
exits 2 "no slide 0" export lesson:lock -o x.pdf --slide 0

# The students' handout holds no answer, not even on the slide after a question. The key has both.
holds quietly export class.md -o handout.pdf --worksheet questions
holds quietly export class.md -o key.pdf --worksheet answers
has "$(pdfinfo handout.pdf) $(page handout.pdf 1)" "(A4)"
has "$(page handout.pdf 1)" "이름"
has "$(pdftotext handout.pdf -)" "목요일"
same "$(pdftotext handout.pdf - | grep -c '= 144\|열립니다')" 0
same "$(pdftotext key.pdf - | grep -c '= 144\|열립니다')" 2
printf '## Where?\n```quarterturn\nlock --at answer --ask\n```\n## There\n```quarterturn\nlock\n```\n' >telling.md
holds quarterturn export telling.md -o telling.pdf --worksheet questions
holds quarterturn export telling.md -o told.pdf --worksheet answers
same "$(page telling.pdf 1 | grep -o '(1, 1)') $(page told.pdf 1 | grep -o '(1, 1)' | tail -1)" " (1, 1)"

holds quietly export class.md -o post/ "${small[@]}"
has "$(cat post/captions.md)" "![지난 시간 칠판 사진](000005.png)"
same "$(grep -c '\[x\]' post/captions.md)" 0
has "$(tr -s '\n' ' ' <post/captions.md)" "- [ ] 64 <details><summary>정답 보기</summary> ✓ 144"
has "$(tr -s '\n' ' ' <post/captions.md)" "</details> ## 어디에 놓으면 열릴까요? !["
holds pngcheck -q post/000005.png
same "$(colour post/000005.png 0.01 0.5)" 000

# A photo is red on its left as it is stored, and its notes say that this side is the top.
ffmpeg -v error -f lavfi -i 'color=red:320x240[a];color=blue:320x240[b];[a][b]hstack' -frames:v 1 stored.jpg
python3 - <<'END'
import struct
stored = open("stored.jpg", "rb").read()
notes = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0) + b"37.5665N"
open("my photo.jpg", "wb").write(
    stored[:2] + b"\xff\xe1" + struct.pack(">H", len(notes) + 2) + notes + stored[2:])
board = open("board.png", "rb").read()
open("cut.png", "wb").write(board[:900])
open("huge.png", "wb").write(board[:16] + struct.pack(">II", 9000, 9000) + board[24:])
END
printf '## A photo\n![](my%%20photo.jpg)\n' >photo.md
for output in photo.png photo.svg photo.pdf photo/; do
    holds quarterturn export photo.md -o $output "${small[@]}"
done
rsvg-convert photo.svg >svg.png
pdftoppm -png -singlefile photo.pdf pdf
for picture in photo.png svg.png pdf.png photo/000001.jpg; do
    same "$picture $(colour $picture 0.5 0.35) $(colour $picture 0.5 0.65)" "$picture 100 001"
done
same "$(grep -rl '37.5665N' photo.pdf photo/)" ""
holds quarterturn export photo.md -o photo/ "${small[@]}" # over its own files

mkdir inner
ln -s ../board.png inner/link.png
cp cut.png huge.png puzzle.txt inner/
while IFS='|' read -r markdown warning; do
    printf '## A\n\n%s\n' "$markdown" >inner/bad.md
    exits 0 "line 3: $warning" export inner/bad.md -o bad.png "${small[@]}"
done <<'END'
![](none.png)|The picture 'none.png' is left out. It cannot be opened
![](https://example.com/a.png)|The picture 'https://example.com/a.png' is left out. Nothing is fetched
![](cut.png)|The picture 'cut.png' is left out. It is damaged
![](huge.png)|The picture 'huge.png' is left out. It is past the limit
![](puzzle.txt)|The picture 'puzzle.txt' is left out. It is not a PNG or a JPEG
![](../board.png)|The picture '../board.png' is left out. It is outside
![](link.png)|The picture 'link.png' is left out. It is outside
[a](file:///a)|The link to 'file:///a' is shown as plain words
$\frac{1}{2}$|A formula is shown as it is typed
<center>a</center>|HTML is shown as text
ก|The fonts have no ก (U+0E01)
END
printf '## A\n[a](javascript:b) [c](java&#115;cript:d) [e](/f) `[g](h:i)` <j@k.lm>\n' >links.md
holds quietly export links.md -o links/
same "$(tail -1 links/captions.md)" '[a](#) [c](#) [e](/f) `[g](h:i)` <j@k.lm>'

printf -- '---\nlang: "ko-KR"\n---\n## A\n```quarterturn\nlock\n```\n' >korean.md
holds quarterturn export korean.md -o korean.pdf
has "$(page korean.pdf 1)" "시도"
finish
