"""What the web server spends on a guest at most. `table.rates` and `host.listener` have the shared limits."""

from questbox.table.rates import Rate

MAX_PLAIN_CONNECTIONS = 256  # of the whole host: those that are no guest's WebSocket, or not yet
MAX_IN_LOBBY = 20  # connections of one link that leads to the lobby

# Of one WebSocket
MAX_MESSAGE_BYTES = 4096
MESSAGES = Rate(120, 20)
HEARTBEAT_SECONDS = 10.0  # a page has half as long to answer
