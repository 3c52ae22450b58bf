"""The form that chooses a game, its options, people and bots. It is in the lobby, and at a seat after the end."""

from collections.abc import Mapping

from questbox.bots.roster import RUNGS
from questbox.engine.errors import UsageError
from questbox.engine.options import Option, as_typed
from questbox.match.head_starts import still_fitting
from questbox.match.players import Player, filled_with_bots
from questbox.match.seat import Seat
from questbox.registry import all_games, find_game
from questbox.table.next_game import NextGame
from questbox_cli.frontend.durations import read_seconds


class GameForm:
    """The form's values. They start as those of the `last` game, if there was one."""

    def __init__(self, last: Seat | None, gives_head_starts: bool = True) -> None:
        self.gives_head_starts = gives_head_starts  # otherwise those of the last game are kept
        self.games = all_games()
        self.spec = last.spec if last else self.games[0]
        self.options = (
            {name: as_typed(value) for name, value in last.options.items()}
            if last
            else self.spec.beginner_options()
        )
        self.head_starts = last.head_starts if last else {}
        self.left_out: set[str] = set()
        bots = [player.bot for player in last.players if player.bot] if last else []
        self.bots = len(bots)
        self.level = next((bot for bot in bots if bot in RUNGS), "normal")
        self.levels = RUNGS

    def fill(self, fields: Mapping[str, str]) -> None:
        """Take the fields that the browser sent. If the game was changed, its options start afresh."""
        spec, old = find_game(fields.get("game", "")), self.spec
        given = {option.name: fields.get(f"option {option.name}") for option in spec.options}
        self.spec = spec
        self.options = {name: value for name, value in given.items() if value is not None}
        if spec is not old:
            self.options = spec.beginner_options()
        listed = fields.get("people", "").split()
        self.left_out = {name for name in listed if f"plays {name}" not in fields}
        sizes = {name: fields.get(f"head start {name}", "") for name in listed}
        self.head_starts = still_fitting(sizes, spec, listed)
        if (bots := fields.get("bots", "")) in map(str, range(spec.max_players + 1)):
            self.bots = int(bots)
        if fields.get("level") in RUNGS:
            self.level = fields["level"]

    def options_in_sight(self) -> list[Option]:
        """The options that are not folded away: those explained to a beginner, and those with rules of their own."""
        return [option for option in self.spec.options if option.is_explained or option.rules]

    def value_of(self, option: Option) -> str:
        return self.options.get(option.name, as_typed(option.default))

    def choices_for(self, option: Option) -> list[str]:
        """The values to choose from; empty for an option whose value is typed."""
        choices = option.suggestions()
        return choices if len(choices) > 1 and not isinstance(option.default, tuple) else []

    def playing(self, people: list[str]) -> list[str]:
        return [name for name in people if name not in self.left_out]

    def bot_counts(self, people: list[str]) -> range:
        """How many bots could join; empty if there are too many people."""
        count = len(self.playing(people))
        return range(max(0, self.spec.min_players - count), self.spec.max_players - count + 1)

    def bot_count(self, people: list[str]) -> int:
        return min(self.bot_counts(people), key=lambda count: abs(count - self.bots), default=0)

    def next_game(self, people: list[str]) -> NextGame:
        playing = self.playing(people)
        if not playing:
            raise UsageError("Nobody is playing yet.")
        self.spec.check_players(count := len(playing) + self.bot_count(people))
        players = filled_with_bots([Player(name) for name in playing], count, self.level)
        options = {name: value for name, value in self.options.items() if value.strip()}
        for option in self.spec.options:
            if option.in_seconds and option.name in options:
                options[option.name] = str(read_seconds(options[option.name]))
        head_starts = still_fitting(self.head_starts, self.spec, playing) if self.gives_head_starts else None
        return NextGame(self.spec.name, ",".join(map(str, players)), options, head_starts=head_starts)
