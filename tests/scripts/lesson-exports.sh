# Lessons, diagrams and worksheets, in every format that they have.
source "$(dirname "$0")/../support/script.sh"
small=(--size 320x180)
pages() { pdfinfo "$1" | sed -n 's/Pages: *//p'; }
page() { pdftotext -f "$2" -l "$2" "$1" - | tr '\n' ' '; }
seconds() { ffprobe -v error -show_entries format=duration -of csv=p=0 "$1"; }

cat >lesson.md <<'END'
# The <b>top</b> row

## Five hands
```quarterturn
clocks-lesson --at 657
```
Four turns **undo** `a<b>c` themselves. <script>x</script> \<i> <!-- a note -->

## Only words
- 1 < 2, at <https://example.com>

## Your turn
> Think first.
> ```quarterturn
> clocks-lesson --at 657 --ask
> ```

## The rest is forced
1. ```quarterturn
   '[[2,2],[2,0]]' --from answer --to answer --every row --hold 1
   ```
   Watch it.
END

holds quarterturn export lesson.md -o slides.pdf
same "$(pages slides.pdf)" 5
has "$(pdfinfo slides.pdf)" "The <b>top</b> row"
has "$(page slides.pdf 1)" "Four turns undo a<b>c themselves. <script>x</script> <i>"
has "$(page slides.pdf 2)" "Only words"
holds test "$(page slides.pdf 3)" != "$(page slides.pdf 4)"
has "$(page slides.pdf 5)" "Watch it."
holds quarterturn export lesson.md -o question.pdf --slide 3
same "$(pages question.pdf) $(page question.pdf 2)" "2 $(page slides.pdf 4)"
holds quarterturn export lesson.md -o handout.pdf --sheet 3
has "$(pdfinfo handout.pdf)" "(A4)"
has "$(page handout.pdf 1)" "The rest is forced"
for ending in png svg; do
    holds quarterturn export lesson.md -o one.$ending --slide 3 "${small[@]}"
    holds quarterturn export lesson.md -o all.$ending --sheet 2 "${small[@]}"
done
holds pngcheck -q one.png all.png

# The post is the lesson, line for line, and only its tags and blocks change.
holds quarterturn export lesson.md -o post/ "${small[@]}"
same "$(sed 's/!\[..*\](/![](/; s/ *$//' post/captions.md)" "$(
    cat <<'END'
# The &lt;b>top&lt;/b> row

## Five hands

![](000001.png)

Four turns **undo** `a<b>c` themselves. &lt;script>x&lt;/script> &lt;i>

## Only words
- 1 < 2, at <https://example.com>

## Your turn
> Think first.
>
> ![](000002.png)
>
> ![](000003.png)

## The rest is forced
1. ![](000004.gif)

   Watch it.
END
)"
same "$(seconds post/000004.gif)" 8.400000 # 4 × (0.6 in motion + 1 at rest), and 2 more
holds test "$(cksum <post/000002.png)" != "$(cksum <post/000003.png)"
cp post/000004.gif unedited
echo edited >>post/000004.gif
exits 2 "000004.gif' is in the way, and was edited" export lock -o post/ --to 4
cp unedited post/000004.gif
holds quarterturn export lock -o post/ --to 4 "${small[@]}"
same "$(cd post && echo *)" "000001.png 000002.png 000003.png 000004.png captions.md"
echo mine >post/000004.gif
exits 2 "000004.gif' is in the way, and no export wrote it" export lesson.md -o post/

# Decomposed Korean is drawn composed, and stays as it was written in a post.
key=$'\xe1\x84\x8b\xe1\x85\xa7\xe1\x86\xaf\xe1\x84\x89\xe1\x85\xac\xe2\x80\x8b'
printf '## %s 1\n```quarterturn\nlock --title "%s 2"\n```\n' "$key" "$key" >mac.md
holds quarterturn export mac.md -o mac.pdf
has "$(page mac.pdf 1)" "열쇠 1"
has "$(page mac.pdf 1)" "열쇠 2"
holds quarterturn export mac.md -o mac/ "${small[@]}"
same "$(head -1 mac/captions.md)" "## $key 1"

# Four rests of 2 s, the last block's own four of 1 s, and 0.1 s of motion before each of 6 steps.
holds quarterturn export lesson.md -o film.mp4 --hold 2 --tween 1 --fps 10 "${small[@]}"
same "$(seconds film.mp4)" 12.600000
holds quarterturn export lesson.md -o asked.gif --slide 3 --tween 0 "${small[@]}"
holds test "$(seconds asked.gif | cut -d. -f1)" -ge 12 # time to read, and 5 s to think
for layout in board bare; do # with nothing to read: two rests of 1.5 s, and 2 more
    holds quarterturn export lock -o mute.gif --at 3,4 --tween 0 --hold auto --layout $layout "${small[@]}"
    same "$(seconds mute.gif)" 5.000000
done

{
    printf '## Fits\n```quarterturn\nlock\n```\n## Does not\n'
    printf -- '- item %s\n' $(seq 300)
} >long.md
mkdir refused
for words in x.pdf x.gif x.mp4 "x.png --slide 2" "x.pdf --sheet 2"; do
    exits 2 "line 5: the text of slide 2 does not fit" export long.md -o refused/$words
done
exits 2 "--slide 1" export lesson.md -o refused/x.png
exits 2 "from 1 to 4" export lesson.md -o refused/x.png --slide 5
exits 2 "Leave out --slide" export lesson.md -o refused/x/ --slide 1
exits 2 "--max-frames 8" export lesson.md -o refused/x.gif --max-frames 7
for words in "--at 3" "--from 3" "--to 3" "--every row" "--method chase" "--compare algebra" \
    "--case 1" "--diagram plus" --ask; do
    exits 2 "${words% *} cannot be given to a whole lesson" export lesson.md -o refused/x.pdf $words
done
exits 2 "End the name with .pdf" export lesson.md -o refused/x.png --worksheet answers
exits 2 "is not a lesson" export lock -o refused/x.png --slide 1
exits 2 "--ask goes in a lesson's block" export lock -o refused/x.png --ask

for name in $(quarterturn lessons --json | sed 's/.*"name":"\([^"]*\)".*/\1/'); do
    for language in en ko; do
        holds quarterturn export lesson:$name -o built-in.pdf --lang $language
        same "$(pages built-in.pdf)" "$(quarterturn lessons $name --lang $language | grep -c '^## \|--ask')"
        holds quarterturn export lesson:$name -o built-in.pdf --lang $language --sheet 2
    done
done

holds quarterturn export lock -o code.pdf --at 294 --code python
has "$(page code.pdf 1)" "def fits"
holds quarterturn export lock -o code.pdf --at 294 --code python --layout figure
same "$(page code.pdf 1 | grep -c "def fits")" 0

same "$(quarterturn export lock --diagram list | sort | xargs)" "moves padding range rotation"
same "$(quarterturn export clocks --diagram list | sort | xargs)" "forced plus tree"
holds quarterturn export lock --diagram rotation -o beats/ "${small[@]}"
holds quarterturn export lock --diagram rotation -o last.png --at 3 "${small[@]}"
holds test -e beats/000002.png
holds cmp last.png "$(printf '%s\n' beats/*.png | tail -1)"
holds quarterturn export '{"clocks":[[2,2],[2,0]],"method":"algebra"}' --diagram tree -o tree.png "${small[@]}"
exits 2 "Leave out --method" export clocks --diagram tree --method algebra -o refused/x.png
quarterturn random clocks --n 13 --seed 1 >large.txt
for words in "" "--method algebra" "--method chase"; do
    exits 2 "stops at 12×12, and this board is 13×13. Use a smaller board, or another diagram" \
        export large.txt --diagram tree -o refused/x.png $words
done
for method in chase algebra; do
    exits 2 "Leave out --compare" export large.txt --compare $method -o refused/x.png
done
exits 2 "--compare" export lock --diagram moves --compare bitmask -o refused/x.png
exits 2 "rotation" export lock --diagram plus -o refused/x.png

quarterturn random clocks --count 3 --seed 1 >three.txt
holds quarterturn export three.txt -o questions.pdf --worksheet questions
holds quarterturn export three.txt -o answers.pdf --worksheet answers
holds quarterturn export three.txt -o second.pdf --worksheet answers --case 2
has "$(pdfinfo questions.pdf)" "(A4)"
has "$(pdftotext questions.pdf -)" "3 of 3"
same "$(pages questions.pdf)" "$(pages answers.pdf)"
same "$(pages answers.pdf)" $((3 * $(pages second.pdf)))
holds test "$(page questions.pdf 1)" != "$(page answers.pdf 1)"
holds quarterturn export lock -o turned.pdf --worksheet questions
same "$(page turned.pdf 1 | grep -o 'out turned [0-9]*' | xargs)" "out turned 180"
holds quarterturn export lock -o titled.pdf --worksheet questions --title "3주차 학습지" --lang ko
same "$(page titled.pdf 1 | grep -o 학습지)" 학습지
quarterturn random lock --count 101 --seed 1 >many.txt
exits 2 "limit for worksheets is 100" export many.txt -o refused/x.pdf --worksheet questions
exits 2 "End the name with .pdf" export lock -o refused/x.png --worksheet questions
for words in "--at 3" "--sheet 2" "--text-scale 2" "--layout bare" --fit "--code java" --transparent; do
    exits 2 "${words% *} does not go" export lock -o refused/x.pdf --worksheet questions $words
done
exits 2 "bitmask" export three.txt -o refused/x.pdf --worksheet questions --method bitmask
same "$(ls -A refused)" ""
finish
