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
    whole = wide_encoding(pending) is not None  # there a line cannot be cut at a byte
    while True:
        if not whole:
            *lines, pending = pending.split(b"\n")
            for line in lines:
                yield from decode(line.rstrip(b"\r")).split("\n")
        chunk = stream.read(65536) if len(pending) <= MAX_FILE_BYTES else b""
        if not chunk:
            yield from decode(pending).removesuffix("\n").split("\n") if pending else ()
            return
        pending += chunk
