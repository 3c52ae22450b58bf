"""The keyboard of a real terminal, on prompt-toolkit."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.history import FileHistory, History
from prompt_toolkit.input.typeahead import clear_typeahead, get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.styles import Style

from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import POLL_SECONDS, Keyboard, Offers, Prompt
from questbox_cli.repl.shorthand import next_words

_STYLE = Style.from_dict({"prompt": "bold", "placeholder": "italic"})


class ChosenHistory(History):
    """Keeps only the lines that it is told to, since a typed line may be a secret."""

    def __init__(self, path: str | None) -> None:
        super().__init__()
        self._file = None if path is None else FileHistory(path)
        self._passing: set[str] = set()

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(self._file.load_history_strings())[:500] if self._file else []
        return []

    def append_string(self, string: str) -> None:
        """The prompt offers every line here."""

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
                self._passing.add(line)

    def forget_passing(self) -> None:
        self._loaded_strings = [line for line in self._loaded_strings if line not in self._passing]
        self._passing.clear()


class WordCompleter(Completer):
    def __init__(self, offers: Callable[[str], Offers]) -> None:
        self.offers = offers

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        begun = len(typed.rpartition(" ")[2])
        for word, meaning in next_words(typed, self.offers(typed)):
            yield Completion(word, -begun, word.strip(), meaning)


class Terminal(Keyboard):
    def __init__(self, screen: Screen, history_path: str | None) -> None:
        super().__init__(screen)
        self._history = ChosenHistory(history_path)
        self._half_typed = Document()
        self._broken_off = False
        self._session: PromptSession[str] = PromptSession(
            history=self._history,
            complete_while_typing=False,  # an open menu would push the board off a small screen
            reserve_space_for_menu=5,
            key_bindings=self._bindings(),
            style=_STYLE,
            refresh_interval=0.25,
            enable_suspend=not screen.device.remote,
        )
        self._session.default_buffer.on_text_changed += self._note_fresh_start

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        @bindings.add(
            "c-c", filter=has_completions | Condition(lambda: bool(self._session.default_buffer.text))
        )
        def clear_line(event: KeyPressEvent) -> None:
            event.current_buffer.cancel_completion()
            event.current_buffer.text = ""

        return bindings

    def _note_fresh_start(self, buffer: Buffer) -> None:
        if not buffer.text.strip():
            self.begun_earlier = False

    def read(self, prompt: Prompt) -> str | None:
        session = self._session
        typed, self._half_typed = self._half_typed, Document()
        self._broken_off = session.app.erase_when_done = False
        session.bottom_toolbar = prompt.toolbar
        session.placeholder = [("class:placeholder", prompt.placeholder)]

        def begin() -> None:
            self.begun_earlier = bool(typed.text.strip())
            session.app.create_background_task(self._listen(prompt.news))

        line = session.prompt(
            prompt.text, default=typed, completer=WordCompleter(prompt.offers), pre_run=begin
        )
        return None if self._broken_off else line

    async def _listen(self, news: Callable[[], bool]) -> None:
        app, woken, loop = self._session.app, asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # this prompt is over, and the next one looks for itself
                loop.call_soon_threadsafe(woken.set)

        self.screen.device.wake = wake
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), POLL_SECONDS)
            woken.clear()
            try:
                if not app.is_done and news():
                    self._half_typed = self._session.default_buffer.document
                    self._broken_off = app.erase_when_done = True
                    app.exit(result="")
            except Exception as error:
                app.exit(exception=error)

    def ask(self, question: str, offers: Offers = ()) -> str:
        half_typed, self._half_typed = self._half_typed, Document()
        try:
            return super().ask(question, offers)
        finally:
            self._half_typed = half_typed

    def pause(self, seconds: float) -> None:
        """Any key cuts it short. What is more than a space is kept for the next prompt."""
        output = self._session.app.output
        output.write("(Space hurries this)")
        output.flush()
        try:
            pressed = self._keys_within(seconds)
            if not (self.has_half_typed() or any(press.key != " " for press in pressed)):
                pressed = []
            store_typeahead(self._session.app.input, pressed)
        finally:
            output.write("\r")
            output.erase_end_of_line()
            output.flush()

    def key(self) -> str:
        pressed: list[KeyPress] = []
        while not pressed:
            pressed = self._keys_within(60)
        store_typeahead(self._session.app.input, pressed[1:])
        key = pressed[0].key
        return key.value if isinstance(key, Keys) else key

    def _keys_within(self, seconds: float) -> list[KeyPress]:
        source = self._session.app.input
        until = time.monotonic() + seconds
        pressed = get_typeahead(source)
        with source.raw_mode():
            while not pressed and time.monotonic() < until:
                time.sleep(0.02)
                pressed = [p for p in source.read_keys() or source.flush_keys() if p.key != Keys.CPRResponse]
                if source.closed:
                    raise EOFError
        if any(press.key == Keys.ControlC for press in pressed):
            raise KeyboardInterrupt
        return pressed

    def remember(self, line: str, lasting: bool) -> None:
        self._history.keep(line, lasting)

    def has_half_typed(self) -> bool:
        return bool(self._half_typed.text.strip())

    def forget_typing(self) -> None:
        self._half_typed = Document()
        self._history.forget_passing()
        clear_typeahead(self._session.app.input)
