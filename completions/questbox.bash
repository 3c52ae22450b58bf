# Completion of questbox for bash 4 or later. Made by `questbox completion bash`.

_questbox() {
    local program=${1/#\~\//$HOME/} kind word
    [[ $program == */* ]] || program=questbox
    COMPREPLY=()
    {
        read -r kind
        while IFS= read -r word; do
            COMPREPLY+=("$word")
        done
    } < <(command "$program" __complete bash "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null </dev/null)
    if [[ $kind == files ]]; then
        compopt -o filenames 2>/dev/null
    elif [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *[=:,] ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -F _questbox questbox
