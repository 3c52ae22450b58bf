"""The line on which a key stands in a scenario file, so that a failure can point at it."""

from questbox.storage.reading import parse_toml
from questbox.storage.toml_layout import IN_A_LIST, Layout
from questbox.storage.toml_values import Keys, folded


class LineFinder:
    """Looks keys up in any letter case. An item of a [[list]] goes by its index, from 0."""

    def __init__(self, raw: bytes) -> None:
        self._layout = Layout(parse_toml(raw).text)

    def line_of(self, *keys: str | int) -> int:
        """The first line, from 1, of the statement that gives a value to this key."""
        wanted = folded(tuple(map(str, keys)))
        return self._layout.text.count("\n", 0, self._offset_of(wanted)) + 1

    def _offset_of(self, wanted: Keys) -> int:
        last_items: dict[Keys, int] = {}
        for table in self._layout.tables:
            heading = _numbered(table.path, last_items)
            if table.heading and heading[: len(wanted)] == wanted:
                return table.heading.start
            for entry in table.entries:
                path = heading + folded(entry.path[len(table.path) :])
                if path[: len(wanted)] == wanted[: len(path)]:  # one of them begins with the other
                    return entry.start
        return 0


def _numbered(heading: Keys, last_items: dict[Keys, int]) -> Keys:
    """A heading's path, with an index after each list on it. A [[heading]] adds an item to `last_items`."""
    path: Keys = ()
    for key in folded(heading):
        if key == IN_A_LIST:
            last_items[path] = last_items.get(path, -1) + 1
        if path in last_items:
            path += (str(last_items[path]),)
        if key != IN_A_LIST:
            path += (key,)
    return path
