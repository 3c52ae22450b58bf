"""Rude words, and the horse that they cost."""

from questbox.engine.action import ANY_TIME, NO_MOVES
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.games.ruby import scoring, verse
from questbox.games.ruby.actions import treasury
from questbox.games.ruby.actions.base import BareAction, Move, RubyAction
from questbox.games.ruby.config import TOP_LEVEL, RubyConfig
from questbox.games.ruby.narration import rubies
from questbox.games.ruby.state import BEFORE_A_ROLL, PRINCESS_AT_STAKE, RubyState


class Say(RubyAction):
    usage = "say TEXT"
    help = "Talk to the table. Mind your manners!"
    rule = "ruby.manners"
    level = TOP_LEVEL
    phases = ANY_TIME
    missing_words = "Add your words: say TEXT."

    def __init__(self, text: str = "") -> None:
        self.text = text

    def read(self, state: RubyState, seat: SeatId, words: Words) -> Move:
        return Say(words.whole())

    def left_out(self, config: RubyConfig) -> str:
        return "" if "manners" in config.edition.chapters else "manners"

    def forms(self, state: RubyState, seat: SeatId) -> list[str]:
        return [self.usage] if state.config.has_manners else []

    def spell(self, state: RubyState, seat: SeatId) -> str:
        return f"say {self.text}"

    def apply(self, state: RubyState, seat: SeatId) -> None:
        if state.events is not None:
            text = state.config.edition.bleep(self.text)
            state.narrate(seat, "say", self.rule, f'says: "{text}"', {"text": text})
        overhear(state, seat, self.text)


def overhear(state: RubyState, seat: SeatId, text: str) -> None:
    """A rude word in what a knight says or sings counts as swearing."""
    if state.config.has_manners and not state.config.edition.rude_words.isdisjoint(verse.words_of(text)):
        Swear().apply(state, seat)


class Swear(BareAction):
    usage = "swear"
    help = "Own up to a rude word that you said aloud."
    rule = "ruby.manners"
    level = TOP_LEVEL
    phases = ANY_TIME

    def left_out(self, config: RubyConfig) -> str:
        return "" if "manners" in config.edition.chapters else "manners"

    def forms(self, state: RubyState, seat: SeatId) -> list[str]:
        return [self.usage] if state.config.has_manners else []

    def apply(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[seat]
        deed = "said a rude word."
        if knight.on_foot:
            deed = "said a rude word, but is already on foot."
        elif state.phase in PRINCESS_AT_STAKE:
            deed = "said a rude word, and will have to walk once this is settled."
        state.narrate(seat, "swear", self.rule, deed, lead="Tut, tut! ")
        if not knight.on_foot:
            knight.must_dismount = True
            state.has_news = True


class Remount(BareAction):
    usage = "remount"
    help = "Buy your horse back."
    rule = "ruby.horse"
    level = TOP_LEVEL
    phases = BEFORE_A_ROLL
    when = "on your own turn, before a roll"

    def left_out(self, config: RubyConfig) -> str:
        return "" if config.edition.chapters & {"manners", "duels"} else "manners and duels"

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        knight = state.knights[seat]
        if knight.on_foot and knight.wealth() >= state.config.edition.horse_price:
            return self._alone
        return NO_MOVES

    def explain(self, state: RubyState, seat: SeatId) -> str:
        return f"buy your horse back for {rubies(state.config.edition.horse_price)}"

    def check(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[seat]
        if not knight.on_foot:
            raise self.refusal("You are already on your horse.")
        if not self.listed(state, seat):
            price, owned = rubies(state.config.edition.horse_price), rubies(knight.small, knight.large)
            raise self.refusal(f"Your horse costs {price}, and you have {owned}. Roll on.")

    def apply(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[seat]
        price = state.config.edition.horse_price
        treasury.spend(state, knight, price)
        if state.config.has_jackpot:
            state.jackpot_small += price
        knight.on_foot = False
        state.count(scoring.REMOUNTS)
        if state.events is not None:
            where = "into the jackpot" if state.config.has_jackpot else "to the chest"
            deed = f"pays {rubies(price)} {where}, and is back on the horse!"
            state.narrate(seat, "remount", self.rule, deed)
