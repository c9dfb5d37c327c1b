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
mkdir "$folder" "$TMPDIR/임시"
TMPDIR=$TMPDIR/임시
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
sed 's/solution/solve/' "$programs/clocks.js" - >"$folder/alias.js" <<'END'
let least = Infinity;
function keep(board) { return least = Math.min(least, solve(board)); }
END
echo 'const solution = keep; solution([[0, 0], [0, 0]]);' >>"$folder/alias.js"
cat - "$programs/clocks.js" >"$folder/waits.mjs" <<'END'
import fs from "fs";
let text;
text = await fs.readFileSync("input.txt");
const rows = text.split("\n")
    .map(Number);
clearInterval(setInterval(() => {}, 5));
END
echo 'from asyncio.windows_events import NULL' | cat - "$programs/clocks.py" >"$folder/windows.py"
sed 's/(clockHands)/(clockHands, memo, depth)/' "$programs/clocks.js" >"$folder/three.js"
{ sed 's/^int solution(\(.*\))/int fork;\nnamespace a { namespace b {\nint solution(\1, bool loud = false)/' \
    "$programs/clocks.cpp" && echo '} }'; } >"$folder/spaced.cpp"
is_sanitized && rm "$folder/spaced.cpp" "$folder/Tested.java"
before=$(ls -AR "$folder")
cd "$folder" || exit 1
for file in *; do
    LC_ALL=C says 0 "Passed: 12 cases of Clock Hands" --cases 12 -- "$file"
    [ "$file" != Tested.java ] || has "$said" "It imports org.junit.jupiter.api, which is not installed"
    [ "$file" != tested.mjs ] || has "$said" "It imports no-such-module,"
    [ "$file" != globals.py ] || has "$said" "before you submit: globals.py:49: EOFError"
    [ "$file" != macros.cpp ] || has "$said" "without returning its value"
done
cd ..
same "$(ls -AR "$folder")" "$before"

for file in "$programs"/right/*; do
    says 0 '"verdict":"passed"' "$file" --cases 8 --json
    [[ $file != *default-parameter* ]] || has "$said" '"puzzle":"clocks"'
done
printf 'def solution(a): return -1\n' | cat - "$programs/clocks.py" >drafts.py
says 0 "The last, at drafts.py:19, replaces" drafts.py --cases 2

# The manual's driver, with a solution in C to each puzzle.
sed -n '/^```c$/,/^```$/{/^```/!p}' "$root/docs/checking.md" >driver.c
sed '1,2d; s/bool/_Bool/; s/true/1/; s/false/0/; s/= {}/= {0}/; s/clockHands.size()/rows/
    s/vector<vector<int>> clockHands/int **clockHands, size_t rows, size_t cols/' \
    "$programs/clocks.cpp" >solution.c
holds cc -O2 driver.c -o mine
says 0 "Passed" --puzzle clocks --run ./mine --cases 30
cat >solution.c <<'END'
int solution(int **key, size_t m, size_t m2, int **lock, size_t n, size_t n2) {
    for (int i = 0, side = m + n; i < 4 * side * side; i++) {
        int fits = 1;
        for (int j = 0; j < n * n; j++) {
            int r = j / n + m - i % side, c = j % n + m - i / side % side;
            for (int turn = 0, old; turn < i / side / side; turn++)
                old = r, r = c, c = m - 1 - old;
            fits &= lock[j / n][j % n] + (r >= 0 && r < m && c >= 0 && c < m && key[r][c]) == 1;
        }
        if (fits)
            return 1;
    }
    return 0;
}
END
holds cc -O2 -DLOCK driver.c -o mine
says 0 "Passed" --puzzle lock --run ./mine --cases 30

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
says 0 '{"puzzle":"clocks","verdict":"passed","cases":30,"notes":[]' \
    --run "echo thinking; $solver; echo" --puzzle clocks --cases 30 --seed 5 --json
same "$(sort seen)" "$(quarterturn random clocks --tricky --count 30 --seed 5 | sort)"
# The one large case of these passes late.
says 0 "1 large case passed late" --puzzle lock --cases 20 --timeout 1.5 \
    --run "read -r it; [ \${#it} -lt 999 ] || sleep 1.6; '$program' solve \"\$it\" | head -1"
finish
