"""Shell completion. The scripts in this folder only pass the line to `questbox __complete` and show its answer."""

import os

SCRIPTS = {
    shell: os.path.join(os.path.dirname(__file__), name)
    for shell, name in (("bash", "questbox.bash"), ("zsh", "_questbox"), ("fish", "questbox.fish"))
}
