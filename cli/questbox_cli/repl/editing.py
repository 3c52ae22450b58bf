"""What the plain terminal and the full screen share: history, completion, pasting and the window's title."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, get_common_complete_suffix
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style

from questbox.engine.words import harmless
from questbox_cli.repl.keyboard import KEY_CODE, Offers
from questbox_cli.repl.shorthand import next_words

STYLE = Style.from_dict({"prompt": "bold", "placeholder": "italic"})


class FilteredHistory(History):
    """A history of only the lines passed to `keep`, since a typed line may be a secret."""

    def __init__(self, path: str | None) -> None:
        super().__init__()
        self._file = None if path is None else FileHistory(path)
        self._unsaved: set[str] = set()

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(self._file.load_history_strings())[:500] if self._file else []
        return []

    def append_string(self, string: str) -> None:
        """Do nothing. prompt-toolkit calls this with every line that is entered."""

    def store_string(self, string: str) -> None:
        if self._file is not None:
            with suppress(OSError):  # a game is not worth stopping for its history
                self._file.store_string(string)

    def keep(self, line: str, lasting: bool) -> None:
        if self._loaded_strings[:1] != [line]:
            self._loaded_strings.insert(0, line)
            if lasting:
                self.store_string(line)
            else:
                self._unsaved.add(line)

    def forget_unsaved(self) -> None:
        self._loaded_strings = [line for line in self._loaded_strings if line not in self._unsaved]
        self._unsaved.clear()


class WordCompleter(Completer):
    def __init__(self, offers: Callable[[str], Offers]) -> None:
        self.offers = offers

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        begun = len(typed.rpartition(" ")[2])
        for word, meaning in next_words(typed, self.offers(typed)):
            yield Completion(word, -begun, word.strip(), meaning)


def typing_keys() -> KeyBindings:
    """The bindings for Tab and for pasting. Each finishes before the next key is read."""
    keys = KeyBindings()

    @keys.add("tab")
    def complete(event: KeyPressEvent) -> None:
        """Complete at once. prompt-toolkit's own Tab works in the background, so later keys could come first."""
        buffer = event.current_buffer
        if buffer.complete_state:
            buffer.complete_next()
            return
        found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
        if len(found) == 1:
            buffer.apply_completion(found[0])
        elif found:
            if common := get_common_complete_suffix(buffer.document, found):
                buffer.insert_text(common)
                found = [each.new_completion_from_position(len(common)) for each in found]
            buffer.complete_state = CompletionState(buffer.document, found)

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        """Each pasted line is a line of its own, as if it were typed."""
        line, newline, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").partition("\n")
        event.current_buffer.insert_text(KEY_CODE.sub("", line).replace("\t", " "))
        if newline:
            later = [KeyPress(Keys.BracketedPaste, rest)] if rest else []
            event.app.key_processor.feed_multiple([KeyPress(Keys.ControlM, "\r"), *later], first=True)

    return keys


class Title:
    """The window's title, and the bell. Both are sent with the next drawing."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._shown = ""

    def set(self, title: str, ring: bool) -> None:
        if title != self._shown:
            if not self._shown:
                self._write_code("\x1b[22;0t")
            self._shown = title
            self._output.set_title(harmless(title))
        if ring and isinstance(self._output, Vt100_Output) and self._output.enable_bell:
            self._output.write_raw("\a")  # `bell` would send a guest one more packet
        elif ring:
            self._output.bell()

    def restore(self) -> None:
        if self._shown:
            self._shown = ""
            with suppress(OSError):  # the terminal may have hung up
                self._output.clear_title()  # for terminals that keep no earlier one
                self._write_code("\x1b[23;0t")
                self._output.flush()

    def _write_code(self, code: str) -> None:
        if isinstance(self._output, Vt100_Output):
            self._output.write_raw(code)
