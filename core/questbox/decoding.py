"""From a file's bytes to text and back, in the encodings that people's editors and shells write."""

import codecs
from contextlib import suppress

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_FILE_BYTES

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def decode(raw: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252; a UsageError otherwise."""
    if len(raw) > MAX_FILE_BYTES:
        raise UsageError(f"It is larger than {MAX_FILE_BYTES // 2**20} MiB, the most that questbox reads.")
    encoding = _encoding_of(raw)
    if encoding not in _WIDE and raw.startswith(_UTF_16_MARKS):
        encoding = "utf_16"  # it is damaged, and the error below says where
    if encoding is None or encoding == "cp1252":
        # Line by line, so that one line from an old editor does not garble the accents of all the others.
        lines = raw.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        text = "".join(_decode_line(line, number) for number, line in enumerate(lines, 1))
    else:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError as error:
            raise UsageError(f"byte {error.start + 1:,}: this is not text. Save it as UTF-8.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def wide_encoding(start: bytes) -> str | None:
    """The kind of UTF-16 or UTF-32 that a stream is in, judged by its first bytes, which may end anywhere."""
    for cut in range(4):
        if (encoding := _encoding_of(start[: len(start) - cut])) in _WIDE:
            return encoding
    return None


def encode_like(text: str, old: bytes) -> bytes:
    """Encode text with the old file's line ends: as UTF-8, unless the old file was read as Windows-1252.

    That encoding is only our guess, so converting from it could garble the owner's text.
    """
    if b"\r\n" in old.replace(b"\0", b""):
        text = text.replace("\n", "\r\n")
    with suppress(UnicodeError):
        if not old.isascii() and decode(old).splitlines() == old.decode("cp1252").splitlines():
            return text.encode("cp1252", "backslashreplace")  # which is how TOML escapes a letter, too
    return text.encode()


def _encoding_of(raw: bytes) -> str | None:
    # Unless it is told, the library takes a stray zero, or many comments in another code page, for UTF-16.
    may_be_wide = b"\0" in raw[:2] or raw.startswith(_UTF_16_MARKS)
    if not may_be_wide:
        with suppress(UnicodeDecodeError):
            raw.decode()
            return "utf_8"
    from charset_normalizer import from_bytes

    candidates = _NARROW + _WIDE if may_be_wide else _NARROW
    # The threshold is out of reach, so that no text is refused as too odd.
    best = from_bytes(raw, cp_isolation=candidates, threshold=100, preemptive_behaviour=False).best()
    return best.encoding if best else None


def _decode_line(line: bytes, number: int) -> str:
    if b"\0" not in line:
        for encoding in _NARROW:
            with suppress(UnicodeDecodeError):
                return line.decode(encoding)
    raise UsageError(f"line {number}: this is not text, or is in another encoding. Save it as UTF-8.")
