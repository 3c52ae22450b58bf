"""What the web server spends on a guest at most. `questbox.table.rates` has the limits that all transports share."""

from questbox.table.rates import Rate

# Of one WebSocket
MAX_MESSAGE_BYTES = 4096
MESSAGES = Rate(60, 10)
MAX_UNREAD_SECONDS = 10.0  # that a page may leave its buffers full
HEARTBEAT_SECONDS = 10.0
