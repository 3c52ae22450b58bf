"""Bounds on input, far above real use, so that a wrong file fails at once instead of slowly."""

from typing import Final

MAX_FILE_BYTES: Final = 8 * 2**20
MAX_NESTING: Final = 16
MAX_VALUES: Final = 300_000  # in a whole file
MAX_TABLES: Final = 100_000  # in a whole file, with lists and the parts of dotted keys
MAX_LOG_LINES: Final = 200_000
MAX_ITEMS: Final = 10_000  # in any table, or any list but the log
MAX_NUMBER: Final = 1_000_000
MAX_SEED: Final = 2**63 - 1  # the largest integer that TOML promises to hold
MAX_NAME: Final = 40
MAX_TEXT: Final = 1000
MAX_BOT_RETRIES: Final = 100  # for one decision
