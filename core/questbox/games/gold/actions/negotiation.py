"""Bargaining over a hoard against the sand timer. `accept` and `refuse` are in answers.py."""

import re
from typing import Final

from questbox.engine.action import NO_MOVES
from questbox.engine.common_actions import Timeout
from questbox.engine.errors import MalformedMoveError
from questbox.engine.reader import Words
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.words import alike, fold
from questbox.games.gold import heaps, memory, narration
from questbox.games.gold.actions import flow, hoard, market
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.reading import find_player, read_player
from questbox.games.gold.actions.splits import Split, earned_split, even_split, is_same, plain_splits
from questbox.games.gold.parts import StandingOffer
from questbox.games.gold.pieces import SEATS_IN
from questbox.games.gold.state import DIVIDE, MARKET, NEGOTIATE, GoldState

RULE: Final = "gold.negotiate"
_LABEL: Final = re.compile(r"([^\s=:,;/+]+)\s*[=:]")
_NAMED_SPLITS: Final = {"even": even_split, "earned": earned_split}


class Offer(Split):
    usage = "offer NAME=TOKENS NAME=rest"
    help = "Propose a split of the hoard."
    synonyms = ("counter", "split", "propose")
    rule = RULE
    phases = (NEGOTIATE,)
    closed = "No hoard is being bargained over."

    def check_open(self, state: GoldState, seat: SeatId) -> None:
        if state.phase is MARKET:
            text = "At the market, write: trade NAME TOKENS for TOKENS, as in 2silver for 1blue."
            raise self.refusal(text, "gold.market")
        if state.phase is DIVIDE:
            text = f"At this table one slayer divides: {narration.divide_form(state)}."
            raise self.refusal(f"{text} {narration.waiting(state)}", "gold.divide")
        super().check_open(state, seat)

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        text, sharing = words.whole(), state.spoils()
        if fold(text) in _NAMED_SPLITS:
            return Offer(_NAMED_SPLITS[fold(text)](state))
        parts = _labelled(state, seat, text)
        if parts[0] or len(parts) == 1:
            form = narration.offer_form(state)
            raise MalformedMoveError(f"Say who gets what: {form} (TOKENS like 2gold+1red), or: offer even")
        named = [read_player(state, seat, word) for word in parts[1::2]]
        for other in named:
            name = state.name(other)
            if other not in sharing.slayers:
                raise self.refusal(
                    f"{name} did not fight this dragon. Share it among {narration.slayers(state)}."
                )
            if named.count(other) > 1:
                raise MalformedMoveError(f"{name} is named twice. Join tokens with +, as in 2gold+1red.")
        shares = self.read_shares([share or "nothing" for share in parts[2::2]], sharing.hoard)
        by_seat = dict(zip(named, shares, strict=True))
        return Offer([by_seat.get(slayer, heaps.NOTHING) for slayer in sharing.slayers])

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        """The even and the earned split, except one that is the standing offer. One with a drawback comes last."""
        if not state.players[seat].offers_left:
            return NO_MOVES
        sharing = state.spoils()
        offers = sharing.cached_offers()
        if offers is None:
            even, earned = plain_splits(state)
            offers = [Offer(even)] if is_same(even, earned) else [Offer(even), Offer(earned)]
            sharing.cache_offers(offers)
        if not sharing.proposed:
            return offers
        first: Offer = offers[0]
        last: Offer = offers[-1]
        standing = sharing.offer
        if standing is not None:
            if is_same(first.shares, standing.shares):
                return NO_MOVES if first is last else [last]
            if is_same(last.shares, standing.shares):
                return [first]
        if first is not last and first.drawback(state, seat) and not last.drawback(state, seat):
            return [last, first]
        return offers

    def drawback(self, state: GoldState, seat: SeatId) -> str:
        """Why this would be a poor next offer; empty if it would not."""
        sharing = state.spoils()
        standing, config = sharing.offer, state.config
        turned_down = len(sharing.proposed) - (0 if standing is None else 1)
        if turned_down and is_same(self.shares, sharing.proposed[turned_down - 1]):
            return "just turned down"
        if standing is None or standing.seat == seat:
            return ""
        own = sharing.index_of(seat)
        is_less = config.price(self.shares[own]) < config.price(standing.shares[own])
        return "less for you than now" if is_less else ""

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return self.drawback(state, seat) or super().explain(state, seat)

    def forms(self, state: GoldState, seat: SeatId) -> list[str]:
        return [narration.offer_form(state)] if state.players[seat].offers_left else []

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return " ".join(
            ["offer", *[f"{name}={heaps.spelled(share)}" for name, share in self._by_name(state)]]
        )

    def check(self, state: GoldState, seat: SeatId) -> None:
        self.check_offers_left(state, seat)
        self.check_whole(state.spoils().hoard, "NAME=rest")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        sharing, number = state.spoils(), state.number_offer(seat)
        if sharing.offer is not None:
            memory.note_refusal(state, seat, sharing.offer)
        _make_standing(state, StandingOffer(number, seat, self.shares, 1 << seat))
        sharing.proposed = [*sharing.proposed, self.shares] if sharing.proposed else [self.shares]
        state.count("offers made")
        if state.events is not None:
            terms = "; ".join(
                [f"{name} gets {heaps.in_words(share)}" for name, share in self._by_name(state)]
            )
            shares = {name: heaps.to_json(share) for name, share in self._by_name(state)}
            data = {"number": number, "shares": shares}
            state.narrate(seat, "offer", self.rule, f"makes offer {number}: {terms}.", data)

    def _by_name(self, state: GoldState) -> list[tuple[str, heaps.Heap]]:
        return list(zip(state.config.named(state.spoils().slayers), self.shares, strict=True))


def _labelled(state: GoldState, seat: SeatId, text: str) -> list[str]:
    """An offer cut into pieces: what comes before the first name, and then each name and its tokens."""
    if _LABEL.search(text):
        return [part.strip(" ,;/") for part in _LABEL.split(text)]
    parts = [""]
    for word in re.sub("[,;/]", " ", text).split():
        # Straight after a name or a number, "gold" is a colour even if a player is called so.
        expecting = len(parts) > 1 and (not parts[-1] or (parts[-1][-1].isdigit() and parts[-1] != " 0"))
        if not expecting and (find_player(state, seat, word) != NOBODY or alike(word, state.config.names)):
            parts += [word, ""]
        else:
            parts[-1] += f" {word}"
    return parts


class Walk(GoldAction):
    usage = "walk"
    help = "End the talk: nobody gets the hoard."
    rule = RULE
    phases = (NEGOTIATE,)
    closed = "No hoard is being bargained over."

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        words.skip("away")
        return super().read(state, seat, words)

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return _WALK

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "nobody gets the hoard"

    def apply(self, state: GoldState, seat: SeatId) -> None:
        _break_off(state, "" if state.events is None else f"{state.name(seat)} walks away.", seat)


_WALK: Final[list[Move]] = [Walk()]


class TimeUp(Timeout[GoldState]):
    """When the sand runs out, the hoard is lost or the market closes."""

    rule = "gold.timer"

    def apply(self, state: GoldState, seat: SeatId) -> None:
        if state.phase is MARKET:
            market.close(state, "The sand has run out: the market closes.")
        else:
            _break_off(state, "The sand has run out.")
        flow.proceed(state)


def _make_standing(state: GoldState, offer: StandingOffer) -> None:
    """Put an offer on the table, and wait for those who have not accepted it."""
    sharing = state.spoils()
    sharing.offer = offer
    state.asked = SEATS_IN[sharing.group & ~offer.accepted]


def agree(state: GoldState, seat: SeatId, offer: StandingOffer) -> None:
    """A slayer accepts the standing offer. Once all have, it is carried out."""
    sharing = state.spoils()
    _make_standing(state, StandingOffer(offer.number, offer.seat, offer.shares, offer.accepted | 1 << seat))
    if state.events is not None:
        deed = f"accepts offer {offer.number}.{'' if state.asked else ' It is a deal!'}"
        state.narrate(seat, "accept", RULE, deed, {"number": offer.number})
    if not state.asked:
        state.count("deals struck")
        memory.note_outcome(state, deal=True)
        for index, slayer in enumerate(sharing.slayers):
            hoard.receive(state, slayer, offer.shares[index], RULE)
        hoard.close(state)


def turn_down(state: GoldState, seat: SeatId, offer: StandingOffer) -> None:
    if state.events is not None:
        state.narrate(seat, "refuse", RULE, f"refuses offer {offer.number}.", {"number": offer.number})
    memory.note_refusal(state, seat, offer)
    state.spoils().refuser = seat
    drop_offer(state)


def drop_offer(state: GoldState) -> None:
    """Withdraw the standing offer, and ask those who have an offer left for another."""
    state.spoils().offer = None
    state.asked = [slayer for slayer in state.spoils().slayers if state.players[slayer].offers_left]
    if not state.asked:
        _break_off(state, "Nobody has an offer left.")


def _break_off(state: GoldState, why: str, actor: SeatId = NOBODY) -> None:
    lost = state.spoils().hoard
    state.count("negotiations failed")
    memory.note_outcome(state, deal=False)
    if state.events is not None:
        text = f"{why} No deal, so nobody gets {heaps.in_words(lost)}."
        state.tell("no-deal", "gold.timer", text, {"tokens": heaps.to_json(lost)}, actor)
    state.lost = state.lost + lost
    state.spoils().dragon.treasure = heaps.NOTHING
    hoard.close(state)
