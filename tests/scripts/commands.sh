# solve, trace, random, examples and the help, as a script that relies on them would use them.
source "$(dirname "$0")/../support/script.sh"

same "$(quarterturn solve lock --json)" \
    '{"puzzle":"lock","method":"offsets","answer":true,"rotation":90,"row":1,"col":1,"attempts":74,"steps":297}'
same "$(quarterturn solve clocks --json)" \
    '{"puzzle":"clocks","method":"chase","answer":3,"turns":[[0,0,0,0],[0,1,1,0],[0,0,0,0],[0,0,1,0]],"solutions":64,"attempts":256,"steps":4608}'
same "$(quarterturn solve clocks-unsolvable --json)" \
    '{"puzzle":"clocks","method":"chase","answer":null,"solutions":0,"attempts":256,"steps":4608}'
same "$(quarterturn solve clocks | sed -n '1p;4p')" $'3\n0 1 1 0'
same "$(quarterturn solve lock-shut)" false
same "$(quarterturn solve clocks-unsolvable)" "no solution"

# INPUT: a file comes before an example, and a folder does not.
echo '[[3]]' | tee -- lock -dash.json >/dev/null
mkdir clocks folder
same "$(quarterturn solve lock | sed 1q)" 1
same "$(quarterturn solve example:lock | sed 1q)" true
same "$(quarterturn solve clocks | sed 1q)" 3
same "$(quarterturn solve -dash.json | sed 1q)" 1
same "$(quarterturn solve <(echo 22/20) | sed 1q)" 2
same "$(printf '[[1]]\n[[2]]\n[[3]]\n' | quarterturn solve -)" $'3\n2\n1'
same "$(quarterturn solve '[[1]] [[2]] [[3]]' --case 2 | sed 1q)" 2
has "$(quarterturn solve '[[0,1],[1,1]] [[0]]' 2>&1 >/dev/null)" swapped
rm lock

# A solution's data is solved, with one line to say that its code was not run.
printf 'def solution(clockHands):\n    return len(clockHands) // 3\n' >mine.py
exits 2 "quarterturn check FILE" solve mine.py
printf 'print(solution([[1]]))\nprint(solution([[2]]))\n' >>mine.py
same "$(quarterturn solve mine.py 2>said | xargs) $(grep -c 'was not run' said)" "3 2 1"
same "$(quarterturn solve mine.py --case 2 2>&1 | grep -c 'was not run')" 1

same "$(quarterturn trace lock --to 3)" '{"step":1,"attempt":1,"event":"try","rotation":0,"row":-2,"col":-2}
{"step":2,"attempt":1,"event":"compare","cell":[0,0]}
{"step":3,"attempt":1,"event":"verdict","result":"clash"}'
same "$(quarterturn trace lock --method padded | wc -l)" 713
same "$(quarterturn trace clocks --every solution | wc -l)" 64
same "$(quarterturn trace clocks-lesson --from answer --to answer --every row | cut -d, -f1 | tr -dc '0-9\n' | xargs)" \
    "649 653 657 661 665 666"
same "$(quarterturn trace lock --at end,start,3)" "$(quarterturn trace lock | tac | sed -n '1p;295p')"
same "$(quarterturn trace '{"clockHands":[[1]],"method":"chase","marks":[2,5]}' --at marks | wc -l)" 2
twelve=$(quarterturn random clocks --n 12 --seed 1)
has "$(quarterturn trace "$twelve" --at 2449473536)" '"attempt":16777216,"event":"verdict"'

# A reader that leaves early is no failure, and a full disk is one.
same "$({ quarterturn trace "$twelve"; echo "exit $?" >&2; } 2> status | head -1 | wc -l) $(cat status)" "1 exit 0"
if [ -e /dev/full ]; then
    for command in "solve lock" "trace clocks-largest" "random lock" examples --help; do
        message=$(quarterturn $command 2>&1 >/dev/full)
        same "$?" 1
        has "$message" "standard output"
    done
fi

same "$(quarterturn random lock --seed 5 --count 3)" "$(quarterturn random lock --seed=5 --count=3)"
same "$(quarterturn random lock --n 6 --m 9 --count 20 | quarterturn solve - | sort -u)" true
same "$(quarterturn random lock --count 20 --unsolvable | quarterturn solve - | sort -u)" false
same "$(quarterturn random clocks --n 5 --count 20 --unsolvable | quarterturn solve - | sort -u)" "no solution"
while IFS= read -r line; do
    input=$(sed 's/.*"input":\(.*\),"answer".*/\1/' <<<"$line")
    has "$(quarterturn solve "$input" --json)" "$(grep -o '"answer":[a-z0-9]*' <<<"$line"),"
done < <(quarterturn examples --json)
same "$(quarterturn examples --json | wc -l)" "$(quarterturn examples | wc -l)"

exits 2 "Did you mean '--method'" solve lock --metod padded
exits 2 "Did you mean 'padded'" solve lock --method paded
exits 2 "Did you mean 'clocks-lesson'" solve clock-lesson
exits 2 "Did you mean 'solve'" slove lock
exits 2 "no file or example 'board2.json'" solve board2.json
exits 2 "is a folder" solve folder
exits 2 "needs an INPUT" solve
exits 2 "needs a value" solve lock --method
exits 2 "not an option of solve" solve lock --theme dark
exits 2 "one argument too many" solve lock clocks
exits 2 "does not solve" solve "$(quarterturn random clocks; quarterturn random lock)" --method chase
exits 2 "stops at 12" solve "$(quarterturn random clocks --n 13)" --method chase
exits 2 "out of range" solve '[[1]] [[2]]' --case 3
exits 2 "from 0 to 297" trace lock --at 1,298
exits 2 "cannot go with" trace lock --at 3 --from 1
exits 2 "4, 5, 9, 11" random clocks --n 3 --unsolvable
exits 2 "from 1 to 25" random clocks --n 26
exits 2 "범위를 벗어납니다" view lock --at 999 --lang ko
exits 2 "옵션" export lock --bogus --lang ko
exits 1 "quarterturn export" view lock
DISPLAY=:none exits 1 "quarterturn export"
LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8 exits 2 "그런 옵션은 없습니다" --nonsense

has "$(quarterturn --version)" "quarterturn "
has "$(quarterturn --help)" "quarterturn export INPUT"
has "$(quarterturn random --help)" "--unsolvable"
# A mark past the end is told of, and does not block the others.
strays='{"clockHands":[[2,2],[2,0]],"method":"chase","marks":[1,97]}'
same "$(quarterturn trace "$strays" --at marks 2>/dev/null)" '{"step":1,"attempt":1,"event":"try","top_row":[0,0]}'
has "$(quarterturn trace "$strays" --at marks 2>&1)" "1 mark lies past the last step, 96"
exits 2 "Step 97 is out of range" trace "${strays/1,97/97}" --at marks
exits 2 "Did you mean 'clocks'" lessons clock
has "$(quarterturn --help --lang ko)" "사용법:"
has "$(quarterturn check --help --lang ko)" "입력 하나의 제한 시간"
finish
