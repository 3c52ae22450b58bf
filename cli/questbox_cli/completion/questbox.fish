# Completion of questbox for fish. Made by `questbox completion fish`.

function __questbox_complete
    set -l words (commandline -opc)
    set -l token (commandline -ct)
    set -l typed (string unescape -- "$token"; or printf '%s\n' "$token")
    set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
    string match -q '*/*' -- $program; or set program questbox
    command -q $program; or return
    set -e words[1]
    set -l lines (command $program __complete fish $words "$typed" 2>/dev/null </dev/null)
    if test "$lines[1]" = files
        # For a command that it does not know, fish completes paths.
        complete -C "__questbox_paths $token"
    end
    set -e lines[1]
    string join \n -- $lines
end

complete -c questbox -e
complete -c questbox -f -a '(__questbox_complete)'
