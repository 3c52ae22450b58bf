"""What the conformance suite needs to try this game."""

from random import Random

from questbox.engine.options import Options
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.spec import Conformance
from questbox.games.ruby.pieces import NO_CARD, NOWHERE
from questbox.games.ruby.state import ALARM, AWARD, BUY, PRINCESS_AT_STAKE, SECOND_CARD, VOTE, RubyState

VARIANTS: list[Options] = [
    {"level": 1},
    {"level": 2},
    {"level": 3},
    {"level": 4},
    {"level": 4, "song_vote": "unanimous", "max_rounds": 12},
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
    """Assert that a position of edition 1 has all its pieces, and none from a higher level."""
    config, level, knights = state.config, state.config.level, state.knights
    cards = state.course + state.new + state.used + [card for knight in knights for card in knight.bought]
    dangers = config.edition.dangers if level >= 3 else []
    assert sorted(card.name for card in cards) == sorted(config.edition.symbols * 4 + dangers * 2)
    assert len(state.course) == 16
    assert state.face_up & ~state.shown == 0
    assert not any(state.card_at(place).is_danger for place in config.places if state.face_up & place.bit)

    assert len({knight.square for knight in knights}) == len(knights)
    for knight in knights:
        assert knight.square is knight.side.start or knight.square in config.ring
        assert knight.small >= 0 and knight.large >= 0 and 0 <= knight.saves < 3
        assert level == 4 or not (knight.on_foot or knight.saves)

    assert state.princess.previous == NOBODY or state.danger is not NO_CARD
    assert level >= 2 or state.princess.protector == NOBODY
    assert level >= 3 or state.danger is NO_CARD
    assert level == 4 or not (state.jackpot_small or state.jackpot_large or state.princess.songs)
    if state.ending is None:
        _audit_phase(state)


def _audit_phase(state: RubyState) -> None:
    for knight in state.knights:
        assert knight.answer is None or state.phase in (ALARM, VOTE)
        assert not knight.must_dismount or state.phase in PRINCESS_AT_STAKE
        assert knight.small + 2 * min(knight.large, 5) < (20 if state.config.level == 4 else 15)
    if state.danger is not NO_CARD and state.phase not in (ALARM, AWARD):
        assert state.princess.protector == NOBODY, "a captive has no protector"
    assert state.phase not in (SECOND_CARD, BUY) or state.turned is not NOWHERE


def open_moves(state: RubyState, seat: SeatId, random: Random) -> list[str]:
    """Some moves to try beside the listed ones, legal or not."""
    texts = [*random.sample(TEXTS, 3), f"award {random.choice(state.config.names)}"]
    # Seldom, or every knight would spend the game on foot.
    if random.random() < 0.05:
        texts.append(random.choice(["swear", f"say oh {min(state.config.edition.rude_words).upper()}!"]))
    return texts


CONFORMANCE = Conformance(VARIANTS, audit, open_moves)
