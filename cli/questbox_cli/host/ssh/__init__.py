"""The SSH transport. The event loop only moves bytes: each prompt and each command has a thread, and is a Client."""

import warnings

# On import, asyncssh names old ciphers that `cryptography` warns of. The host uses none of them.
warnings.filterwarnings("ignore", ".*deprecated", module=r"asyncssh\.crypto")
