"""`questbox host`: saved games, served over SSH.

The event loop only moves bytes (`door`, `server`, `session`). Each guest's prompt runs in a thread (`prompt`), and each
guest's command in a child process (`guest_command`). A game's timer and bots have threads too (`keeper`), and long
thinking goes to `workers`. All of them meet in the save, as separate terminals would.
"""

import warnings

# On import, asyncssh names old ciphers that `cryptography` warns of. The host uses none of them.
warnings.filterwarnings("ignore", ".*deprecated", module=r"asyncssh\.crypto")
