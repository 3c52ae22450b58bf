"""What the SSH server spends on a guest at most. `table.rates` and `host.listener` have the shared limits."""

# Of the whole host
MAX_SIGNING_IN = 64
SIGN_IN_SECONDS = 120.0  # `ssh` asks about the host's key meanwhile

# Of one connection
KEEPALIVE_SECONDS = 15.0  # three may go unanswered

# Of one session
MAX_LINE_BYTES = 4096
MAX_INPUT_BYTES = 2**22
MAX_UNREAD_BYTES = 2**18
MAX_STDIN_BYTES = 2**15
COMMAND_SECONDS = 60.0  # but `show --wait` takes as long as it is asked to
BOT_REPLY_SECONDS = 45.0  # then `move` answers with the game as it stands

# Of one invitation
MAX_SESSIONS = 10
