"""Changing values in the text of a TOML file, so that each comment stays with what it describes.

tomlkit is not used: it ties a comment to the table above it, and takes quadratic time to shorten a list.
"""

import re
from collections.abc import Collection

import tomli_w

from questbox.engine.words import fold
from questbox.storage.reading import comments_in
from questbox.storage.toml_layout import Layout, TomlEntry, TomlTable
from questbox.storage.toml_values import (
    INDENT,
    Data,
    Keys,
    as_comment,
    assignments,
    dotted,
    folded,
    inline,
    list_in_rows,
    look_up,
    missing,
)


class Editor:
    """Gathers changes to a text, and makes them all in one pass."""

    def __init__(self, text: str) -> None:
        self._layout = Layout(text)
        self._edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        text, pieces, at = self._layout.text, [], 0
        for start, end, new in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [text[at:start], new]
            at = end
        return "".join(pieces) + text[at:]

    def set_log(self, key: str, lines: list[str], same: int) -> list[str]:
        """Keep the first `same` items of a top-level list, and replace the rest, one item to a line.

        Returns the comments beside the items that went.
        """
        layout = self._layout
        top = layout.tables[0].entries
        log = next((entry for entry in top if folded(entry.path) == (key,)), None)
        if log is None:
            self._insert_below(top[-1], f"{key} = {list_in_rows(lines, '')}\n")
            return []
        if "\n" not in layout.mask[log.value_start : log.value_end]:
            if lines:  # its comment stays on the key's line
                end = layout.next_line(log) - 1
                self._replace(log.value_start, end, list_in_rows(lines, layout.text[log.value_end : end]))
            else:
                self._replace(log.value_start, log.value_end, "[]")
            return []
        kept, undone = log.inner[:same], log.inner[same:]
        for item, line in zip(kept, lines, strict=False):
            if layout.text[item.value_start : item.value_end] != f'"{line}"':
                self._set(item, line)
        beside = []
        if undone:
            start, end = layout.above(undone[0]), layout.line_end(undone[-1].end) or undone[-1].end
            beside = comments_in(re.sub(r"(?m)^[ \t]*#.*", "", layout.text[start:end]))
            if layout.begins_line(start) and layout.mask[end] == "\n":
                end += 1
            self._replace(start, end, "")
        self._append(log, kept, [inline(line) for line in lines[same:]])
        return beside

    def set_keys(self, data: Data, untouched: Collection[str]) -> None:
        """Give the file the keys of `data` and no others, but leave the top-level keys in `untouched` alone."""
        kept: list[tuple[TomlTable, TomlEntry]] = []
        gap = 0  # where the comments that may be about the next entry begin
        for table in self._layout.tables:
            entries = [table.heading, *table.entries] if table.heading else table.entries
            is_table = isinstance(look_up(data, table.path), dict)
            if table.heading and fold(table.path[0]) not in untouched and not is_table:
                self._remove_lines(gap, table.heading, entries[-1])
                gap = self._layout.below(entries[-1])
                continue
            for entry in entries:
                if entry is table.heading or fold(entry.path[0]) in untouched:
                    kept.append((table, entry))
                elif (value := look_up(data, entry.path)) is not None:
                    self._set(entry, value)
                    kept.append((table, entry))
                else:
                    self._remove_lines(gap, entry, entry)
                gap = self._layout.below(entry)
        changing = {key: value for key, value in data.items() if key not in untouched}
        headings = [table.path for table, entry in kept if entry is table.heading]
        assigned = [entry.path for table, entry in kept if entry is not table.heading]
        tables = [self._add(kept, parent, values) for parent, values in missing(changing, assigned, headings)]
        self._replace(gap, gap, "".join(tables))

    def _add(self, kept: list[tuple[TomlTable, TomlEntry]], parent: Keys, values: Data) -> str:
        """Add keys below the last one of their table. Returns what needs a new heading, after all the others."""
        tables = ""
        if not parent:
            for key, value in values.items():
                if isinstance(value, dict):
                    tables += "\n" + tomli_w.dumps({key: value})
            values = {key: value for key, value in values.items() if not isinstance(value, dict)}
        family = [(table, entry) for table, entry in kept if folded(entry.path[: len(parent)]) == parent]
        siblings = [(table, entry) for table, entry in family if len(table.path) <= len(parent)]
        if not siblings:  # such as [summary.scores] without [summary]
            return f"\n[{dotted(family[0][1].path[: len(parent)])}]\n{assignments((), values)}"
        if values:
            table, last = siblings[-1]
            self._insert_below(last, assignments(last.path[len(table.path) : len(parent)], values))
        return tables

    def _insert_below(self, entry: TomlEntry, lines: str) -> None:
        at = self._layout.below(entry)
        if at != self._layout.next_line(entry):
            lines = "\n" + lines  # or the comment below the entry would seem to be about these
        self._replace(at, at, lines)

    def _set(self, entry: TomlEntry, value: object) -> None:
        old = self._layout.value(entry)
        if old == value:
            return
        commented = self._layout.has_comment(entry.value_start, entry.value_end)
        if commented and isinstance(old, dict) and isinstance(value, dict):
            self._set_inline_table(entry, value)
        elif commented and isinstance(old, list) and isinstance(value, list):
            self._set_list(entry, old, value)
        else:
            self._replace(entry.value_start, entry.value_end, inline(value))

    def _set_inline_table(self, table: TomlEntry, data: Data) -> None:
        kept = []
        for entry in table.inner:
            if (value := look_up(data, entry.path)) is None:
                self._remove_item(entry)
            else:
                self._set(entry, value)
                kept.append(entry)
        spelled = {folded(each.path[:n]): each.path[:n] for each in kept for n in range(len(each.path))}
        added = [
            f"{dotted((*spelled.get(parent, ()), key))} = {inline(value)}"
            for parent, values in missing(data, [entry.path for entry in kept], [])
            for key, value in values.items()
        ]
        self._append(table, kept, added)

    def _set_list(self, entry: TomlEntry, old: list[object], values: list[object]) -> None:
        """An item keeps its comment while it names the same player, as "ann" and "ann:random" do."""
        kept: list[TomlEntry] = []
        for item, was in zip(entry.inner, old, strict=True):
            if len(kept) < len(values) and _name(was) == _name(values[len(kept)]):
                self._set(item, values[len(kept)])
                kept.append(item)
            else:
                self._remove_item(item)
        self._append(entry, kept, [inline(value) for value in values[len(kept) :]])

    def _append(self, outer: TomlEntry, kept: list[TomlEntry], items: list[str]) -> None:
        """Add items to a list or an inline table, each on a line of its own before the closing bracket."""
        if not items:
            return
        layout, margin = self._layout, INDENT
        if kept and kept[-1].end == kept[-1].value_end:
            self._replace(kept[-1].end, kept[-1].end, ",")
        if kept and layout.begins_line(kept[-1].start):
            margin = layout.text[layout.line_start(kept[-1].start) : kept[-1].start]
        rows = "".join(f"{margin}{item},\n" for item in items)
        at = outer.value_end - 1
        if layout.begins_line(at):
            self._replace(layout.line_start(at), layout.line_start(at), rows)
        else:
            self._replace(at, at, "\n" + rows)

    def _remove_lines(self, gap: int, first: TomlEntry, last: TomlEntry) -> None:
        """Remove an entry or a table. One that has comments becomes a comment itself, so that they make sense."""
        layout = self._layout
        start, end = layout.line_start(first.start), layout.next_line(last)
        if layout.has_comment(gap, layout.below(last)):
            self._replace(start, end, as_comment(layout.text[start:end]))
        elif layout.mask[first.start] == "[":
            self._replace(gap, end, "")  # with the blank line above the heading
        else:
            self._replace(start, end, "")

    def _remove_item(self, item: TomlEntry) -> None:
        """Remove an item of a list or an inline table. One that has comments becomes a comment itself."""
        layout = self._layout
        start, end = layout.above(item), layout.line_end(item.end)
        if layout.has_comment(start, end or item.end):
            comment = as_comment(layout.text[item.start : item.end])
            self._replace(item.start, item.end, comment if end else comment + "\n")
        elif end and layout.begins_line(start):
            self._replace(start, end + 1, "")
        else:
            self._replace(item.start, item.end, "")

    def _replace(self, start: int, end: int, new: str) -> None:
        self._edits.append((start, end, new))


def _name(item: object) -> str:
    return fold(str(item).partition(":")[0])
