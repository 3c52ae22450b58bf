"""Playing a Magic Object card. What each one does is in cards/."""

from typing import cast

from questbox.engine.action import NO_MOVES
from questbox.engine.errors import MalformedMoveError
from questbox.engine.events import EventData
from questbox.engine.reader import Words
from questbox.engine.rule import Rule
from questbox.engine.seats import SeatId
from questbox.engine.words import fold
from questbox.games.gold import heaps
from questbox.games.gold.actions import hoard, negotiation, reading
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.cards.base import NO_TARGET, ONE_USE, MagicObject, Target
from questbox.games.gold.actions.theft import Pass
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.pieces import COLOUR_WORDS, COLOURS, Card
from questbox.games.gold.state import ATTACK, CHOOSE, DIVIDE, MARKET, NEGOTIATE, GoldState


class Play(GoldAction):
    usage = "play CARD [TARGET]"
    help = "Use a Magic Object card."
    synonyms = ("use",)
    rule = "gold.magic"
    phases = (ATTACK, NEGOTIATE, DIVIDE, CHOOSE)

    def __init__(self, card: Card = "", target: Target = NO_TARGET) -> None:
        self.card = card
        self.target = target

    def __repr__(self) -> str:
        return f"play({self.card}, {self.target!r})"  # the engine's own is too slow for search

    def check_open(self, state: GoldState, seat: SeatId) -> None:
        """Each card has its own time, so `check` judges that."""
        if not state.config.advanced:
            raise self.refusal("Magic Object cards belong to the advanced rules.")

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        card, typed = _read_card(state, words.whole().split())
        magic: MagicObject = state.config.magic[card]
        if len(typed) != len(magic.targets):
            raise MalformedMoveError(f"Write: {_form(magic)}")
        named, target = dict(zip(magic.targets, typed, strict=True)), Target()
        if "NAME" in named:
            target.player = reading.read_player(state, seat, named["NAME"])
        if "ADVENTURER" in named:
            target.adventurer = reading.read_adventurer(state, named["ADVENTURER"])
        if "PLACE" in named:
            target.place = reading.read_place(state, named["PLACE"])
        if "COLOUR" in named:
            target.colour = reading.read_colour(
                named["COLOUR"], state.sharing.hoard.counts() if state.sharing else None
            )
        return Play(card, target)

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return cast("list[Move]", playable(state, seat)) if state.players[seat].hand else NO_MOVES

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return " ".join(["play", self.card, *self._target_words(state)])

    def _target_words(self, state: GoldState) -> list[str]:
        words = {
            "NAME": state.name(self.target.player),
            "ADVENTURER": state.config.edition.adventurers[self.target.adventurer],
            "PLACE": str(self.target.place + 1),
            "COLOUR": COLOUR_WORDS[self.target.colour],
        }
        magic: MagicObject = state.config.magic[self.card]
        return [words[kind] for kind in magic.targets]

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return state.config.edition.cards[self.card].brief.rstrip(".")

    def betrays(self, state: GoldState, seat: SeatId) -> bool:
        return True

    def check(self, state: GoldState, seat: SeatId) -> None:
        magic: MagicObject = state.config.magic[self.card]
        if not magic.suits(state.phase) or not state.is_asked(seat):
            raise self.refusal(f"The {magic.name} is played {magic.when}.")
        if self not in [Play(self.card, target) for target in magic.uses(state, seat)]:
            raise self.refusal(f"The {magic.name} needs {magic.needs}.", magic.rule)
        # The hand comes last, so that on a shared screen a mistimed card betrays nothing.
        if self.card not in state.players[seat].hand:
            raise self.refusal(f"You do not hold the {magic.name}.")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        magic: MagicObject = state.config.magic[self.card]
        player = state.players[seat]
        player.hand = player.hand.copy()
        player.hand.remove(self.card)
        state.discards = [*state.discards, self.card]
        state.reveals += 1
        state.count(magic.metric)
        if state.events is not None:
            deed = f"plays the {magic.name}{magic.outcome(state, seat, self.target)}."
            data: EventData = {"card": self.card, "targets": self._target_words(state)}
            state.narrate(seat, "play", magic.rule, deed, data)
        sharing = state.sharing
        before = heaps.NOTHING if sharing is None else sharing.hoard
        magic.apply(state, seat, self.target)
        if sharing is not None and state.asked and sharing.hoard.bits != before.bits:
            _fit_to_hoard(state, before, magic.rule)


def _fit_to_hoard(state: GoldState, before: heaps.Heap, rule: str) -> None:
    """After a card has changed the hoard, fit the shares to it, and withdraw any standing offer."""
    sharing = state.spoils()
    sharing.cache_offers(None)
    sharing.shares = sharing.shares.copy()
    for colour in COLOURS:
        missing = before[colour] - sharing.hoard[colour]
        for index, share in enumerate(sharing.shares):
            if share is not None and missing > 0:
                taken = min(missing, share[colour])
                sharing.shares[index] = share - heaps.only(colour, taken)
                missing -= taken
            elif share is not None and missing < 0:
                sharing.shares[index] = share + heaps.only(colour, -missing)
                missing = 0
    if not sharing.hoard:
        if state.phase is NEGOTIATE:
            state.count("negotiations ended by a card")
        hoard.nothing_left(state)
    elif state.phase is DIVIDE:
        hoard.ask_divider(state)
    elif sharing.offer is not None:
        text = f"Offer {sharing.offer.number} no longer fits the hoard."
        state.tell("offer-off", rule, text, {"number": sharing.offer.number})
        negotiation.drop_offer(state)


def _read_card(state: GoldState, typed: list[str]) -> tuple[Card, list[str]]:
    """A card by its word or its whole title, such as "flaming sword", and the words that follow it."""
    if not typed:
        raise MalformedMoveError("Name the card, as in: play sword")
    for card, printed in state.config.edition.cards.items():
        title = fold(printed.name).split()
        if len(title) > 1 and [fold(word) for word in typed[: len(title)]] == title:
            return card, typed[len(title) :]
    words = list(state.config.magic)
    return words[reading.abbreviated(typed[0], words, "card")], typed[1:]


def _form(magic: MagicObject) -> str:
    return " ".join(["play", magic.word, *magic.targets])


def playable(state: GoldState, seat: SeatId) -> list[Play]:
    """Every way to play a card from a seat's hand now."""
    plays: list[Play] = NO_MOVES
    previous: MagicObject | None = None
    for card in state.players[seat].hand:
        magic: MagicObject = state.config.magic[card]
        if magic is not previous and magic.suits(state.phase) and state.is_asked(seat):
            uses = magic.uses(state, seat)
            if uses is ONE_USE:
                more = magic.untargeted = magic.untargeted or [Play(card)]
            else:
                more = [_play(magic, card, target) for target in uses]
            plays = plays + more if plays else more
        previous = magic
    return plays


def _play(magic: MagicObject, card: Card, target: Target) -> Play:
    """The move that plays a card on a target, from the card's cache."""
    key = target.key()
    known = magic.moves.get(key)
    if known is None:
        known = magic.moves[key] = Play(
            card, Target(target.player, target.adventurer, target.place, target.colour)
        )
    play: Play = known
    return play


def obvious_move(state: GoldState, seat: SeatId, moves: list[Move]) -> Move | None:
    """The only move, in a phase that lists all its moves. A thief's `pass` and the secret cards do not count."""
    others = [move for move in moves if not isinstance(move, (Play, Pass))]
    return others[0] if len(others) == 1 and state.phase not in (NEGOTIATE, DIVIDE, MARKET) else None


def card_rules(config: GoldConfig) -> list[Rule]:
    rules = []
    for card in config.magic.values():
        text = f"{card.text} Type `{_form(card)}`."
        if card.chapter in config.edition.left_out:
            text = f"This game is played without the {card.chapter}, and so without this card."
        rules.append(Rule(card.rule, card.name, f"{card.name}: {card.brief}", ours=text))
    return rules
