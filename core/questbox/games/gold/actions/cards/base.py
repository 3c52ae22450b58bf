"""What every Magic Object card is made of."""

from itertools import product
from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from questbox.engine.events import EventData
from questbox.engine.phase import Phase
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.gold import heaps
from questbox.games.gold.actions import hoard
from questbox.games.gold.actions.cards.outlook import HoardOutlook, TurnOutlook
from questbox.games.gold.edition import GoldEdition, PrintedCard
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import COLOUR_WORDS, PLACES, SILVER, THIEF, Adventurer, Colour, Place
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, NEGOTIATE, GoldState


@mypyc_attr(acyclic=True, free_list_len=1)
class Target:
    """What a card is played on. Set only the fields that the card's `targets` name."""

    def __init__(
        self,
        player: SeatId = NOBODY,
        adventurer: Adventurer = THIEF,
        place: Place = PLACES[0],
        colour: Colour = SILVER,
    ) -> None:
        self.player = player
        self.adventurer = adventurer
        self.place = place
        self.colour = colour

    def key(self) -> i64:
        """A number that no other target has."""
        key: i64 = self.colour
        key = key << 3 | self.place
        key = key << 2 | self.adventurer
        return key << 3 | self.player + 1

    def __repr__(self) -> str:
        return f"Target({self.player}, {self.adventurer}, {self.place}, {self.colour})"


NO_TARGET: Final = Target()
ONE_USE: Final = [NO_TARGET]  # the `uses` of a card that needs no target
_PARTS: Final = {"NAME": "player", "ADVENTURER": "party", "PLACE": "dragon", "COLOUR": "token"}


@mypyc_attr(allow_interpreted_subclasses=True)
class MagicObject(PrintedCard):
    """A card that is played on one's turn, before the attack. A subclass needs only a `word` and `apply`."""

    when: ClassVar[str] = "on your turn, before you attack"
    # What is typed after its word: NAME (another player), ADVENTURER, PLACE or COLOUR, each at most once.
    targets: ClassVar[tuple[str, ...]] = ()
    # Completes "The card needs ...", if it is played on none of its `uses`.
    needs: ClassVar[str] = "another target"
    plan: ClassVar[str] = ""  # why a hint advises it; by default the card's brief

    # The rule

    def suits(self, phase: Phase) -> bool:
        """Whether it is played in this phase."""
        return phase is ATTACK

    def uses(self, state: GoldState, seat: SeatId) -> list[Target]:
        """Every target that it may be played on now, by public facts alone. A card with `targets` must write this."""
        if self.targets:
            raise NotImplementedError(f"The card {self.word} has targets, so it needs the method `uses`.")
        return ONE_USE

    def outcome(self, state: GoldState, seat: SeatId, target: Target) -> str:
        """The end of the sentence "ann plays the card", for a card whose effect tells no event of its own."""
        return ""

    def apply(self, state: GoldState, seat: SeatId, target: Target) -> None:
        """Its effect. The card has already been discarded."""
        raise NotImplementedError

    def snatch(self, state: GoldState, seat: SeatId, dragon: Dragon, tokens: heaps.Heap) -> None:
        """For `apply`: move some of a dragon's tokens, or of the hoard, behind a screen, and tell everybody."""
        if not heaps.contains(dragon.treasure, tokens.counts()):
            raise ValueError(f"The card {self.word} takes {heaps.in_words(tokens)}, which the dragon lacks.")
        if state.sharing is not None and dragon is state.sharing.dragon:
            hoard.receive(state, seat, tokens, self.rule, "snatches")
            return
        dragon.treasure -= tokens
        state.players[seat].screen += tokens
        state.players[seat].seen += tokens
        if state.events is not None:
            text = f"It snatches {heaps.in_words(tokens)} from {dragon.name}."
            data: EventData = {"player": state.name(seat), "tokens": heaps.to_json(tokens)}
            state.tell("share", self.rule, text, data, seat)

    # The bots

    def gain(self, state: GoldState, seat: SeatId, target: Target, outlook: TurnOutlook) -> float:
        """The points that one of its `uses` adds to a turn. By default a bot plays it as soon as it may."""
        return outlook.enough

    # The board and the encoding

    def points_at(self, words: list[str]) -> list[str]:
        """The parts of the board that are picked after the card, for these words of its targets."""
        return [f"{_PARTS[kind]} {word}" for kind, word in zip(self.targets, words, strict=True)]

    def action_names(self, edition: GoldEdition, others: list[str]) -> list[str]:
        """Every move that can ever play it. `others` stand for the other players' names."""
        words: dict[str, list[str]] = {
            "NAME": others,
            "ADVENTURER": edition.adventurers,
            "PLACE": [str(place + 1) for place in range(edition.places)],
            "COLOUR": list(COLOUR_WORDS),
        }
        return [" ".join(["play", self.word, *each]) for each in product(*[words[k] for k in self.targets])]


@mypyc_attr(allow_interpreted_subclasses=True)
class SharingObject(MagicObject):
    """A card that is played while a hoard is shared. The bots ask it for `pick`, and not for `gain`."""

    when = "when you are asked to bargain, divide or choose"
    # If it ends the talk, a bot plays its other cards first, and this one rather than walk away.
    ends_talk: ClassVar[bool] = False

    def suits(self, phase: Phase) -> bool:
        return phase is NEGOTIATE or phase is DIVIDE or phase is CHOOSE

    def pick(
        self, state: GoldState, seat: SeatId, uses: list[Target], outlook: HoardOutlook
    ) -> Target | None:
        """Which of its `uses` a bot plays now, or None to keep the card. There is at least one."""
        return uses[0]
