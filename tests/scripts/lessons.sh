# The lessons command, and lessons as files.
source "$(dirname "$0")/../support/script.sh"

# lesson WORDS: a lesson of one slide, whose block is on line 3.
lesson() { printf '## A slide\n```quarterturn\n%s\n```\n' "$1"; }

same "$(quarterturn lessons | cut -d' ' -f1 | xargs)" "lock clocks lock-bitmask clocks-algebra"
same "$(quarterturn lessons | wc -l)" "$(find "$root/app/lessons/built-in" -name '*.ko.md' | wc -l)"
for language in en ko; do
    for name in lock clocks lock-bitmask clocks-algebra; do
        file=$root/app/lessons/built-in/$name.$language.md
        holds cmp -s <(quarterturn lessons $name --lang $language) "$file"
        title=$(sed -n '1s/^# //p' "$file" | tr -d '"\134')
        has "$(quarterturn lessons --json --lang $language)" \
            "{\"name\":\"$name\",\"title\":\"$title\",\"slides\":$(grep -c '^## ' "$file")}"
    done
done
same "$(quarterturn lessons lesson:lock | head -1)" "# Lock and Key"
exits 2 "Did you mean 'clocks'" lessons clokcs
exits 2 "Did you mean 'lock'" export lesson:lokc -o x.pdf

# A lesson is no puzzle, and other Markdown still is.
lesson 22/20 >lesson.md
exits 2 "'lesson.md' is a lesson" solve lesson.md
exits 2 "'lesson:lock' is a lesson" trace lesson:lock
exits 2 "Standard input holds a lesson" export - -o x.pdf <lesson.md
printf '## A post\n```\n[[2,2],[2,0]]\n```\nMade with quarterturn.\n' >post.md
same "$(quarterturn solve post.md | head -1)" 2
holds quarterturn export <(cat post.md) -o piped.png --size 320x180

# Files are found beside the lesson, and only there.
mkdir class
echo 22/20 >'class/my board.txt'
lesson "'my board.txt' --at 96" >class/near.md
holds quarterturn export class/near.md -o near.pdf
lesson post.md >class/far.md
exits 2 "'class/far.md', line 3: There is no file or example 'post.md'" export class/far.md -o x.pdf
exits 2 "'class/far.md' 3번째 줄" export class/far.md -o x.pdf --lang ko

# No export replaces a file that the lesson names, and a post keeps front matter but no note.
holds quarterturn export lock -o 'class/a b.png' --size 320x180
{ printf -- '---\ntags: [a]\n---\n' && lesson "'my board.txt'" && echo '![](a%20b.png) <!-- secret -->'; } >class/own.md
ln -s 'class/my board.txt' board.pdf
for output in 'class/a b.png' board.pdf; do
    exits 2 "'$output'" export class/own.md -o "$output" --slide 1
done
holds quarterturn export class/own.md -o post/ --size 320x180
same "$(grep -c 'tags: \[a\]' post/captions.md) $(grep -c secret post/captions.md)" "1 0"
{ lesson lock && printf '\n---\nb'; } >rule.md
exits 0 "warning: 'rule.md', line 6: A rule" export rule.md -o rule.pdf
same "$(grep -l '~.*~' "$root"/app/lessons/built-in/*)" "" # GitHub would strike between them

# An editor's dashes and quotes are named, but only where they do harm.
exits 2 "'–json' holds a typographic dash" lessons –json
exits 2 "'–o' holds a typographic dash" export lock –o x.png
cp post.md –a.md
same "$(quarterturn solve –a.md | head -1) $(quarterturn solve "‘[[2,2],[2,0]]’" | head -1)" "2 2"

# A lesson waits on nothing, runs nothing and writes nothing.
mkfifo pipe
lesson pipe >bad.md
exits 2 "a pipe or a device" export bad.md -o x.pdf
lesson bad.md >bad.md.new && mv bad.md.new bad.md
exits 2 "line 3: 'bad.md' is a lesson" export bad.md -o x.pdf
lesson 'lock -o made.png' >bad.md
exits 2 "-o cannot go in a block" export bad.md -o x.pdf
lesson "lock --title \"\$(touch made.txt)\"" >title.md
holds quarterturn export title.md -o title.pdf

iconv -t UTF-16 lesson.md >bad.md
exits 2 "not UTF-8" export bad.md -o x.pdf
{ lesson lock && head -c 20000000 /dev/zero | tr '\0' a; } >bad.md
exits 2 "limit of 1 MiB" export bad.md -o x.pdf
quarterturn random clocks --n 23 --seed 1 >heavy.json
for _ in 1 2 3; do lesson heavy.json; done >bad.md
exits 2 "line 11: By this block the lesson's searches" export bad.md -o x.pdf
same "$(find . -name 'x.*' -o -name 'made.*')" ""
finish
