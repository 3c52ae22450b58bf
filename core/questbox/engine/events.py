"""What happened, and who may know it."""

from typing import Any, Final

Json = dict[str, Any]

# A viewer is a seat (0, 1, ...) or one of these.
PUBLIC: Final = -1
REFEREE: Final = -2


class Event:
    """One sentence of a game's story, with the rule behind it.

    `audience` is None when everybody sees it. Otherwise the rest are told `veiled`, or nothing if that is empty.
    """

    def __init__(
        self, kind: str, rule: str, text: str, data: Json, audience: list[int] | None = None, veiled: str = ""
    ) -> None:
        self.kind = kind
        self.rule = rule
        self.text = text
        self.data = data
        self.audience = audience
        self.veiled = veiled

    def seen_by(self, viewer: int) -> Json | None:
        """The event as a viewer gets it, or None."""
        if self.audience is None or viewer == REFEREE or viewer in self.audience:
            return {"kind": self.kind, "rule": self.rule or None, "text": self.text, "data": self.data}
        if self.veiled:
            return {"kind": self.kind, "rule": self.rule or None, "text": self.veiled, "data": {}}
        return None
