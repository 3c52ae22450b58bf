"""Finding the strings and comments in TOML text, without parsing it."""

# A string of any of TOML's four kinds, or a comment, in text without escapes. An unclosed string matches too, which
# keeps the scan linear.
STRING_OR_COMMENT = r"""(?:"{3}).*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z)|"[^"\n]*+"?|'[^'\n]*+'?|(#)[^\n]*+"""


def without_escapes(text: str) -> str:
    """The text, as long as it was, with no quote that a backslash protects."""
    return text.replace("\\\\", "__").replace('\\"', "__")
