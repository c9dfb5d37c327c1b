# Each export in tests/pictures/list.txt looks like the picture of its name there.
# With "remake" after the program, a picture that differs is replaced: `tests/run pictures`.
source "$(dirname "$0")/../support/script.sh"
references=$root/tests/pictures
differing=$(dirname "$program")/differing-pictures
rm -rf "$differing"

# Versions of FreeType and Cairo shade an edge a little differently. So squares of 3×3 pixels are
# compared by their mean colour, which may be off by this much of 255. A wrong digit is further off.
TOLERANCE=20

size_of() { ffprobe -v error -show_entries stream=width,height -of csv=p=0 "$1"; }

looks_like() {
    local coarse=format=gbrp,scale=iw/3:ih/3:flags=area furthest
    [ -e "$2" ] && [ "$(size_of "$1")" = "$(size_of "$2")" ] || return 1
    furthest=$(ffmpeg -v error -nostdin -i "$1" -i "$2" \
        -lavfi "[0]${coarse}[a];[1]${coarse}[b];[a][b]blend=all_mode=difference" -f rawvideo - |
        python3 -c 'import sys; print(max(sys.stdin.buffer.read()))')
    [ "$furthest" -le $TOLERANCE ]
}

while read -r name words; do
    read -ra arguments <<<"$words"
    arguments=("${arguments[@]/\$RUNS/$root/tests/runs}")
    holds quarterturn export "${arguments[@]}" --size 720x405 -o "$name.png"
    looks_like "$name.png" "$references/$name.png" && continue
    if [ "${2-}" = remake ]; then
        cp "$name.png" "$references/" && echo "Remade tests/pictures/$name.png"
    else
        mkdir -p "$differing" && cp "$name.png" "$differing/"
        fail "$differing/$name.png is not like tests/pictures/$name.png. If it is right, run: tests/run pictures"
    fi
done <"$references/list.txt"

# The tolerance hides neither one digit nor one cell.
quarterturn export lock --title "Step 3" --size 720x405 -o three.png
quarterturn export lock --title "Step 8" --size 720x405 -o eight.png
quarterturn export '[[0,1],[0,0]] [[1,1],[1,0]]' --at 0 --layout bare --size 720x405 -o one.png
quarterturn export '[[0,1],[0,0]] [[1,0],[1,0]]' --at 0 --layout bare --size 720x405 -o two.png
holds looks_like three.png three.png
looks_like three.png eight.png && fail "a wrong digit passes"
looks_like one.png two.png && fail "a wrong cell passes"
finish
