# The real window under Xvfb, driven by xdotool.
source "$(dirname "$0")/../support/script.sh"
Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
soon test -s "$scratch/display"
export DISPLAY=:$(cat "$scratch/display")
# What the GL driver, Xlib and D-Bus keep until the exit is not ours; window/monkey looks for leaks.
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 ASAN_OPTIONS=detect_leaks=0

open() {
    ${launcher-} "$program" "$@" 2>>"$scratch/messages" &
    pid=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --pid $pid | tail -1)
    xdotool windowfocus --sync "$window"
}
title_is() { [[ $(xdotool getwindowname "$window") == $1 ]]; }
clipboard_is() { [ "$(timeout 5 xclip -o -selection clipboard 2>/dev/null)" = "$1" ]; }
has_ended() { ! kill -0 $pid 2>/dev/null; }
close() {
    xdotool key "$@"
    soon has_ended
    has_ended && wait $pid
    same "$?" 0
}

open
soon title_is "quarterturn · Start page"
xdotool key space
soon title_is "Lock and Key · offsets · [2-9] / 297"
xdotool key End
soon title_is "* 297 / 297"
xdotool key --delay 0 Home Right Right Right Right Right Left
soon title_is "* 4 / 297"
xdotool key --delay 0 g a t t e m p t colon 1 0 Return g 1 2 0 Return
soon title_is "* 120 / 297"
xdotool key --delay 0 s s
soon test -s quarterturn-offsets-120-2.png
holds pngcheck -q quarterturn-offsets-120.png

xdotool windowsize --sync "$window" 960 540
xdotool key l
soon title_is "자물쇠와 열쇠 · offsets · 120 / 297"
xdotool mousemove --window "$window" 480 493 mousedown 1 mousemove --window "$window" 959 493 mouseup 1
soon title_is "* 297 / 297" # the timeline, dragged to its end

printf 'clockHands = [[2, 2], [2, 0]]' | xclip -selection clipboard >/dev/null 2>&1
xdotool key ctrl+v
soon title_is "고고학 최고의 발견 · chase · 0 / 96"
xdotool key ctrl+c
soon clipboard_is '{"clockHands":[[2,2],[2,0]]}'
# A program that asks for the clipboard, and is gone before the answer, does not end the window.
kill -STOP $pid
timeout 0.5 xclip -o -selection clipboard
kill -CONT $pid
sleep 0.2
xdotool key Right b q s
xdotool type lesson.json
close Return
same "$(cat lesson.json)" '{"clockHands":[[2,2],[2,0]],"method":"chase","marks":[1]}'

open view lesson.json --at marks --compare algebra
soon title_is "Clock Hands · chase | algebra · 1 / 96"
close q

# Keys work while a long search runs, and the end is reached once it is known.
open "$(quarterturn random clocks --n 19 --seed 1)"
xdotool key Right Right
soon title_is "* 2 / *"
xdotool key End
soon title_is "* [1-9][0-9][0-9]* / [1-9]*"
close q

# The window is there before the search that --at waits for has ended. On one core, that takes seconds.
core=$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)
launcher="taskset -c $core" open "$(quarterturn random clocks --n 23 --seed 1)" --at answer
soon title_is "* 0 / …"
close q

# A sign is what the layout types. The keys are sent by their places, as X11 numbers them.
press() { # press [HELD] KEY
    [ $# = 1 ] || xdotool keydown "$1"
    xdotool key "${@: -1}"
    [ $# = 1 ] || xdotool keyup "$1"
}
# try_layout LAYOUT 'KEYS OF ]' 'KEYS OF ?'
try_layout() {
    setxkbmap "$1"
    open '{"clockHands":[[2,2],[2,0]],"method":"chase","marks":[7]}'
    press $2
    soon title_is "* 7 / 96"
    press $3
    # Only in the menu is Tab's second stop Practise.
    xdotool key Tab Tab Return
    soon title_is "* practice *"
    kill $pid
    wait $pid
}
shift=50 alt_gr=108
try_layout de "$alt_gr 18" "$shift 20"
try_layout fr "$alt_gr 20" "$shift 58"
try_layout ru 35 "$shift 16"
setxkbmap us

# A signal ends it at once, and leaves unsaved changes in a new file.
number=
for signal in TERM HUP; do
    open 22/20
    xdotool key Right b Right
    soon title_is "* 2 / 96"
    kill -$signal $pid
    soon has_ended
    same "$(cat "quarterturn-recovered$number.json")" '{"clockHands":[[2,2],[2,0]],"method":"chase","marks":[1]}'
    has "$(cat "$scratch/messages")" "changes are in $PWD/quarterturn-recovered$number.json"
    number=-2
done

# A lesson follows its file.
printf '# Mine\n## One\n```quarterturn\nlock\n```\n' >mine.md
open mine.md
soon title_is "Mine · 1 / 1"
printf '## Two\n' >>mine.md
soon title_is "Mine · 1 / 2"
close q

# Started from the desktop entry, a bad file gets a window to say so in.
echo '[[0,1],[2]]' >bad.txt
read -r _ setting _ < <(grep '^Exec=env ' "$root/app/install/quarterturn.desktop")
export "${setting?}"
open view bad.txt
soon title_is "quarterturn · Start page"
xdotool key q
wait $pid
same "$?" 2

# A display that goes away takes no changes with it, whether or not a signal comes too.
pids=()
for _ in 1 2; do
    open 22/20
    xdotool key Right Right b Right
    soon title_is "* 3 / 96"
    pids+=("$pid")
done
kill $server
kill $pid
wait "${pids[0]}"
same "$?" 1
wait $pid
holds test $? -le 1
has "$(cat "$scratch/messages")" "The window has lost its display"
for number in 3 4; do
    same "$(cat quarterturn-recovered-$number.json)" '{"clockHands":[[2,2],[2,0]],"method":"chase","marks":[2]}'
done
holds test ! -e quarterturn-recovered-5.json

[ $failures = 0 ] || cat "$scratch/messages"
finish
