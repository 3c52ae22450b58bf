"""The hooks by which the conformance suite tries The Ruby of the Dragon."""

from collections import Counter

from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.state import ALARM, AWARD, BUY, SILENT, TURN, VOTE

VARIANTS = [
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


def audit(game, state):
    level = game.table.level
    knights = state.knights
    cards = Counter(state.course + state.new + state.used + [c for knight in knights for c in knight.bought])
    assert cards == Counter(dict.fromkeys(range(4, 16), 4) | dict.fromkeys(range(4 * (level >= 3)), 2))
    assert len(state.course) == 16
    assert state.face_up & ~state.shown == 0
    assert all(card >= FIRST_SYMBOL for place, card in enumerate(state.course) if state.face_up >> place & 1)

    squares = [knight.square for knight in knights if knight.square >= 0]
    assert len(squares) == len(set(squares))
    assert all(square < 20 for square in squares)
    for knight in knights:
        assert knight.small >= 0 and knight.large >= 0 and 0 <= knight.saves < 3
        assert level == 4 or not (knight.on_foot or knight.saves)

    assert state.previous < 0 or state.danger >= 0
    assert level >= 2 or state.protector < 0
    assert level >= 3 or state.danger < 0
    assert level == 4 or not (state.jackpot_small or state.jackpot_large or state.songs)
    if not state.ending:
        audit_phase(state, level)


def audit_phase(state, level):
    for knight in state.knights:
        assert knight.answer == SILENT or state.phase in (ALARM, VOTE)
        assert not knight.must_dismount or state.phase >= ALARM
        assert knight.small + 2 * min(knight.large, 5) < (20 if level == 4 else 15)
    if state.danger >= 0 and state.phase not in (ALARM, AWARD):
        assert state.protector < 0, "a captive has no protector"
    assert state.phase not in (TURN, BUY) or state.turned >= 0


def open_moves(game, state, seat, random):
    texts = [*random.sample(TEXTS, 3), f"award {random.choice(game.names)}"]
    # Seldom, or every knight would spend the game on foot.
    if random.random() < 0.05:
        texts.append(random.choice(["swear", f"say oh {min(game.table.edition.rude_words).upper()}!"]))
    return texts
