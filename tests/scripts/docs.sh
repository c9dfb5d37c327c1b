# The docs' commands run and print what the docs say, and their links lead somewhere.
source "$(dirname "$0")/../support/script.sh"

mkdir pictures
holds "$root/docs/remake-pictures" "$program" pictures
same "$(ls pictures)" "$(ls "$root/docs/pictures")"

for page in "$root/README.md" "$root"/docs/*.md; do
    expected=$(sed -n '/^```console$/,/^```$/{/^```/!p}' "$page")
    actual=$(grep '^\$ ' <<<"$expected" | while IFS= read -r line; do
        echo "$line"
        eval "${line#\$ }" 2>&1 </dev/null
    done)
    same "$actual" "$expected"
    for link in $(grep -o '](\([^)#]*\)' "$page" | cut -c3-); do
        holds test -e "$(dirname "$page")/$link"
    done
done

# The commands that open a window get as far as the display.
echo 'print(solution([[2, 2], [2, 0]]))' >my-solution.py
while IFS= read -r command; do
    has "$(eval "$command" 2>&1)" "no display"
done < <(grep -h '^quarterturn ' "$root/README.md" "$root"/docs/*.md | grep -vE '^quarterturn (export|code|record|shows)')
finish
