"""The lines of a stream, in whichever encoding a shell has piped them."""

from collections.abc import Iterator
from typing import BinaryIO

from questbox.decoding import decode, wide_encoding
from questbox.engine.limits import MAX_FILE_BYTES


def lines_of(stream: BinaryIO | None) -> Iterator[str]:
    if stream is None:
        return
    pending = stream.read(65536) or b""
    if not pending:  # a terminal gives the end of input only once
        return
    is_wide = wide_encoding(pending) is not None  # UTF-16 or UTF-32, which cannot be split at the byte \n
    while True:
        if not is_wide:
            *lines, pending = pending.split(b"\n")
            for line in lines:
                yield from decode(line.rstrip(b"\r")).split("\n")
        chunk = stream.read(65536) if len(pending) <= MAX_FILE_BYTES else b""
        if not chunk:
            if pending:
                yield from decode(pending).removesuffix("\n").split("\n")
            return
        pending += chunk
