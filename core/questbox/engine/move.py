"""A move, once its words have been read."""


class Move:
    """A verb, the numbers that say what it acts on, and any free text.

    A move never changes, so games build their common ones once and list the same objects again and again.
    Equal moves mean the same deed in every state that the mover cannot tell apart.
    """

    def __init__(self, verb: str, args: tuple[int, ...] = (), text: str = "") -> None:
        self.verb = verb
        self.args = args
        self.text = text

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return False
        return self.verb == other.verb and self.args == other.args and self.text == other.text

    def __hash__(self) -> int:
        return hash((self.verb, self.args, self.text))

    def __repr__(self) -> str:
        return f"Move({self.verb!r}, {self.args!r}, {self.text!r})"
