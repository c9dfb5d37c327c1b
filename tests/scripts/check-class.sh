# A folder of solutions is marked in one command, and no row touches another.
source "$(dirname "$0")/../check/script.sh"

mkdir -p 제출/{김철수,.ipynb_checkpoints} empty
cp "$programs/clocks.py" 제출/김철수/right.py
cp "$programs/clocks.py" 제출/.ipynb_checkpoints/hidden.py
ln -s .. 제출/김철수/again
mkfifo 제출/pipe.py
echo '# No code here' >제출/README.md
echo 'def solution(a): return 3' >제출/=1+1.py
printf '# 풀이\n```\ndef solution(a): return 5\n```\n' >'제출/a, "b".md'
printf 'def solution(a):\n    while True: pass\n' >제출/hangs.py
echo 'def solution(a) return' >"제출/$(echo 이영희 | iconv -t CP949).py"
echo 'fun solution(a: A) = 1' >제출/other.kt
quick=(--cases 8 --timeout 0.5 --size 640x360)

says 3 "1 of 6 passed." 제출/ -o marks/ "${quick[@]}"
same "$(sed -n '2,7p' <<<"$said" | grep -oE '^.* (passed|wrong|slow|refused)( |$)' | tr -s ' ' | xargs -d'\n')" \
    '=1+1.py wrong  a, "b".md wrong  hangs.py slow  other.kt refused  김철수/right.py passed 이영희.py refused '
has "$said" $'2 solutions: It returns N whatever the case.\n    =1+1.py, a, "b".md\n'
has "$said" "fails as it is loaded: SyntaxError"
same "$(cd marks && printf '%s|' *)" '=1+1.py.png|a, "b".md.png|hangs.py.png|marks.csv|'
same "$(head -c 3 marks/marks.csv)" $'\xEF\xBB\xBF'
same "$(python3 -c 'import csv
rows = list(csv.DictReader(open("marks/marks.csv", encoding="utf-8-sig", newline="")))
print(*rows[0], *(row["file"] + ":" + row["verdict"] for row in rows), rows[0]["cause"], sep="|")')" \
    "file|verdict|failed|tried|cause|'=1+1.py:wrong|a, \"b\".md:wrong|hangs.py:slow|other.kt:refused|김철수/right.py:passed|이영희.py:refused|It returns 3 whatever the case."

# A second marking replaces its own files, and none that the teacher has touched.
rm 제출/{hangs.py,*.md}
cp "$programs/clocks.py" 제출/=1+1.py
says 3 "4개 중 2개가 통과" 제출 -o marks "${quick[@]}" --lang ko
holds test ! -e marks/=1+1.py.png
echo "a late one,passed" >>marks/marks.csv
exits 2 "was edited" check 제출 -o marks/
has "$(cat marks/marks.csv)" "a late one"
says 0 "1 of 1 passed." 제출/=1+1.py -o marks/ --force "${quick[@]}"

# Named files keep their names. A missing toolchain is ours to mend, and a missing file is not.
says 3 '{"file":"missing.py","verdict":"refused","message":"Cannot read' 제출/=1+1.py missing.py --json "${quick[@]}"
has "$(tail -1 <<<"$said")" '"file":"제출/=1+1.py"'
said=$(PATH=/nowhere "$program" check "$programs/lock.js" 제출/other.kt 2>&1)
same $? 1
has "$said" "could not be checked on this machine"
exits 2 "no program in it" check empty
exits 2 "End it with a slash" check 제출 -o marks.csv
exits 2 "--view is for one solution" check 제출 --view

# Ctrl+C keeps the rows that are done.
mkdir long
cp "$programs/clocks.py" long/a.py
printf 'import time\ndef solution(a): time.sleep(600)\n' >long/b.py
set -m # or the job would ignore SIGINT
"$program" check long -o kept/ --cases 2 --timeout 600 >rows &
set +m
soon grep -q passed rows
kill -INT $!
wait $! 2>/dev/null
same $? 130
has "$(cat rows)" "Stopped after 1 of 2."
same "$(tail -n +2 kept/marks.csv | cut -d, -f1,2)" "a.py,passed"
same "$(ls -A "$TMPDIR")" ""
finish
