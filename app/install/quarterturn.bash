# bash completion for quarterturn. Options and examples come from the program itself.
_quarterturn() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local program=${COMP_WORDS[0]} command=view choices=
    case ${COMP_WORDS[1]} in
    solve | trace | export | random | examples | lessons | code | check | record) command=${COMP_WORDS[1]} ;;
    esac

    # Bash splits lesson:NAME at the colon.
    if [[ $word == : && $previous == lesson || $previous == : && ${COMP_WORDS[COMP_CWORD - 2]} == lesson ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$("$program" lessons | cut -d' ' -f1)" -- "${word#:}")
        return
    fi

    case $previous in
    --method | --compare) choices="offsets padded bitmask chase algebra" ;;
    --at) choices="start end answer marks" ;;
    --from | --to) choices="start end answer" ;;
    --every) choices="step row attempt solution change" ;;
    --layout) choices="full figure board bare" ;;
    --code) choices="pseudo python java cpp" ;;
    --diagram) choices="list $("$program" export lock --diagram list) $("$program" export clocks --diagram list)" ;;
    --worksheet) choices="questions answers" ;;
    --puzzle) choices="lock clocks" ;;
    --hold) choices=auto ;;
    --theme) choices="dark light print" ;;
    --lang) choices="en ko" ;;
    --size) choices="960x540 1920x1080 3840x2160 1080x1080 1080x1920" ;;
    --case | --sheet | --title | --tween | --fps | --max-frames | --n | --m | --seed | --count) ;;
    --text-scale | --slide | --run | --cases | --timeout) ;;
    -o | --output) _quarterturn_files "$word" && return ;;
    *)
        if [[ $word == -* ]]; then
            choices="--version $("$program" "$command" --help | grep '^  -' | cut -c1-20 | grep -oE -- '--?[a-z-]+')"
        elif [[ $command == random ]]; then
            choices="lock clocks"
        elif [[ $command == code ]]; then
            choices="python java cpp pseudo"
            [[ $previous != code ]] || choices="offsets padded bitmask chase algebra"
        elif [[ $command == lessons ]]; then
            choices=$("$program" lessons | cut -d' ' -f1)
        elif [[ $command == check || $previous == record ]]; then
            _quarterturn_files "$word"
        elif [[ $command != examples ]]; then
            _quarterturn_files "$word"
            choices=$("$program" examples | cut -d' ' -f1)
            [[ $command != view && $command != export ]] || choices+=" $("$program" lessons | sed 's/ .*//; s/^/lesson:/')"
            ((COMP_CWORD > 1)) || choices+=" view solve trace export random examples lessons code check record"
        fi
        ;;
    esac
    COMPREPLY+=($(compgen -W "$choices" -- "$word"))
}

_quarterturn_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$1")
}

complete -F _quarterturn quarterturn
