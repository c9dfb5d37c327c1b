# No right program is failed: those that `code` prints, and files as learners really keep them.
source "$(dirname "$0")/../check/script.sh"

for method in offsets padded bitmask chase algebra; do
    for language in python java cpp; do
        is_sanitized && [ $method != offsets ] && continue
        quarterturn code $method $language --lang ko >"$method.txt"
        case $method-$language in
        offsets-python | padded-python | chase-python) cases=(--cases 17) ;; # none of them large
        *) cases=(--cases 30) ;;
        esac
        says 0 '"verdict":"passed"' "$method.txt" --json "${cases[@]}"
        has "$said" '"notes":[]'
    done
done

folder="my 'own' \"풀이\" \$HOME"
mkdir "$folder"
cp "$programs"/untidy/* "$folder"
iconv -t CP949 "$folder/Hangul.java" | sed 's/$/\r/' >"$folder/고고학 (1).java"
{ printf '\xEF\xBB\xBF' && cat "$folder/globals.py"; } >"$folder/-bom.py"
iconv -t UTF-16 "$folder/arrow.js" >"$folder/wide.js"
rm "$folder/Hangul.java"
cp "$programs/clocks.py" "$folder/helper.py"
cat >"$folder/method.py" <<'END'
import helper


class Solution:
    def solution(self, clockHands):
        open("log.txt", "w").close()
        return helper.solution(clockHands)
END
cat - "$programs/clocks.js" >"$folder/tested.mjs" <<'END'
import unused, {
    check as alsoUnused,
} from "no-such-module";
END
echo 'test("none", () => expect(solution([[0]])).toBe(0));' >>"$folder/tested.mjs"
before=$(ls -AR "$folder")
cd "$folder" || exit 1
for file in *; do
    LC_ALL=C says 0 "Passed: 12 cases of Clock Hands" --cases 12 -- "$file"
    [ "$file" != macros.cpp ] || has "$said" "without returning its value"
done
cd ..
same "$(ls -AR "$folder")" "$before"

sed 's/return True/return 1/; s/return False/return 0/' "$programs/lock.py" >numbers.py
says 0 "taken as true and false" - --cases 9 <numbers.py
sed 's/^def solution.*/&\n    print("." * 62_000_000)/' "$programs/lock.py" >chatty.py
says 0 "Passed" chatty.py --cases 2
# With no <climits>, and a global named as a function of C++17 is.
sed 's/1e9/INT_MAX + size/; s/^using.*/& int size;/' "$programs/clocks.cpp" >old.cpp
is_sanitized || says 0 "Passed" old.cpp --cases 5
# A main need not end with a return.
echo 'int main(int count, char **) { if (count > 1) return 1; }' | cat "$programs/clocks.cpp" - >main.cpp
is_sanitized || says 0 '"notes":[]' main.cpp --cases 5 --json

# A command is given the very cases that `random --tricky` prints.
solver="tee -a seen | '$program' solve - | head -1"
says 0 '{"puzzle":"clocks","verdict":"passed","cases":30,"notes":[]}' \
    --run "echo thinking; $solver; echo" --puzzle clocks --cases 30 --seed 5 --json
same "$(sort seen)" "$(quarterturn random clocks --tricky --count 30 --seed 5 | sort)"
# The one large case of these passes late.
says 0 "1 large case passed late" --puzzle lock --cases 20 --timeout 1.5 \
    --run "read -r it; [ \${#it} -lt 999 ] || sleep 1.6; '$program' solve \"\$it\" | head -1"
finish
