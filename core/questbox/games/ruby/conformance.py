"""What the conformance suite needs to try this game."""

from random import Random

from questbox.engine.options import Options
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.spec import Conformance
from questbox.games.ruby.pieces import NO_CARD, NOWHERE
from questbox.games.ruby.state import (
    ALARM,
    AWARD,
    BUY,
    CRUSADE,
    PRINCESS_AT_STAKE,
    SECOND_CARD,
    SING,
    VOTE,
    RubyState,
)

VARIANTS: list[Options] = [
    {"level": 1},
    {"level": 2},
    {"level": 3},
    {"level": 4},
    {"level": 4, "song_vote": "unanimous", "max_rounds": 12},
    {"level": 4, "alarm": "race"},
]

TEXTS = [
    "say good luck, Scunthorpe",
    "say",
    "sing la la la",
    "sing I like your hat / and I like your cat",
    "sing oh princess/I have no money//",
    "call dragon",
    "call witch",
    "turn a1",
    "turn e9",
    "vote yes",
    "vote maybe",
    "roll 6",
    *["roll", "stop", "exchange", "buy", "pass", "free", "remount", "crusade", "decline"],
]


def audit(state: RubyState) -> None:
    """Assert that a position has all its pieces, and none from a chapter that the game is played without."""
    config, edition, knights = state.config, state.config.edition, state.knights
    cards = state.course + state.new + state.used + [card for knight in knights for card in knight.bought]
    expected = edition.symbols * edition.symbol_copies
    if config.has_dangers:
        expected += edition.dangers * edition.danger_copies
    assert sorted(card.name for card in cards) == sorted(expected)
    assert len(state.course) == len(config.places)
    assert state.face_up & ~state.shown == 0
    assert not any(state.card_at(place).is_danger for place in config.places if state.face_up & place.bit)

    assert not config.has_collisions or len({knight.square for knight in knights}) == len(knights)
    for knight in knights:
        assert knight.square is knight.side.start or knight.square in config.ring
        assert knight.small >= 0 and knight.large >= 0, f"{knight.name} has spent more rubies than there were"
        assert 0 <= knight.saves < edition.jackpot_saves
        assert config.has_walking or not knight.on_foot
        assert config.has_manners or not knight.must_dismount
        assert config.has_jackpot or not knight.saves

    assert state.princess.previous == NOBODY or state.danger is not NO_CARD
    assert config.has_princess or state.princess.protector == NOBODY
    assert config.has_dangers or state.danger is NO_CARD
    assert config.has_jackpot or not (state.jackpot_small or state.jackpot_large)
    assert config.has_songs or not (state.princess.songs or state.phase is SING)
    assert config.has_crusade or state.phase is not CRUSADE
    if state.ending is None:
        _audit_phase(state)


def _audit_phase(state: RubyState) -> None:
    config = state.config
    for knight in state.knights:
        assert knight.answer is None or state.phase in (ALARM, VOTE)
        assert not knight.must_dismount or state.phase in PRINCESS_AT_STAKE
        assert (
            knight.small + config.edition.large_price * min(knight.large, config.large_spaces)
            < config.full_castle
        ), f"{knight.name}'s castle is full, but the game goes on"
    if state.danger is not NO_CARD and state.phase not in (ALARM, AWARD):
        assert state.princess.protector == NOBODY, "a captive has no protector"
    if state.first_caller() != NOBODY:
        assert state.waiting == [state.princess.protector], "only the protector may follow a call"
        assert sum(knight.answer is True for knight in state.knights) == 1
    assert state.phase not in (SECOND_CARD, BUY) or state.turned is not NOWHERE


def open_moves(state: RubyState, seat: SeatId, random: Random) -> list[str]:
    """Some moves to try beside the listed ones, legal or not."""
    texts = [*random.sample(TEXTS, 3), f"award {random.choice(state.config.names)}"]
    # Seldom, or every knight would spend the game on foot.
    if random.random() < 0.05:
        rude = min(state.config.edition.rude_words, default="dear")
        texts.append(random.choice(["swear", f"say oh {rude.upper()}!"]))
    return texts


CONFORMANCE = Conformance(VARIANTS, audit, open_moves)
