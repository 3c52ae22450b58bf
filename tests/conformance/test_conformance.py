import pytest

from questbox.bots.playout import play_out
from questbox.match import autoplay, documents
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.testing.checks import snapshot
from questbox.testing.conformance import MAX_LINES, RandomGame, variants_of

VARIANTS = {game: list(variants_of(find_game(game))) for game in BUILT_IN_GAMES}
every_variant = pytest.mark.parametrize(
    "variant",
    [variant for variants in VARIANTS.values() for variant in variants],
    ids=lambda variant: f"{variant.game}, {variant}",
)
every_game = pytest.mark.parametrize("game", BUILT_IN_GAMES)


@every_variant
def test_random_play(variant):
    referee = variant.deal(seed=variant.players)
    RandomGame(referee).check(looks=8)
    assert referee.over


@every_variant
def test_the_first_listed_move_ends_the_game(variant):
    referee = variant.deal(seed=1)
    while not referee.over and len(referee.log) < MAX_LINES:
        seat = referee.waiting[0]
        referee.enter(seat, referee.game.actions.legal(referee.state, seat)[0])
    assert referee.over


@every_game
def test_whoever_resigns_does_not_win(game):
    referee = VARIANTS[game][-1].deal(seed=2)
    referee.play(1, "RESIGN")
    score = documents.score(referee)
    assert (score["ending"], referee.waiting) == ("forfeit", [])
    assert score["winners"] and referee.names[1] not in score["winners"]
    assert all(entry["total"] is not None for entry in score["scores"].values())


@every_game
def test_a_playout_makes_the_moves_of_a_match(game):
    referee = VARIANTS[game][-1].deal(seed=3)
    for seat in referee.game.seats:
        referee.reseat(seat, ["heuristic", "random"][seat % 2])
    bots = [referee.roster.make(player.bot, seat, 3) for seat, player in enumerate(referee.players)]
    state, log = referee.game.start(3, {}), []
    play_out(state, bots, log)
    autoplay.advance(referee)
    assert log == [entry.line for entry in referee.log if not entry.chat]
    assert snapshot(state) == snapshot(referee.state)


def test_a_snapshot_compares_keys_and_members_by_their_contents():
    class Piece:
        def __init__(self, name):
            self.name = name

    for holding in (lambda piece: {piece: 1}, lambda piece: {piece}):
        pawn, twin, king = (snapshot(holding(Piece(name))) for name in ("pawn", "pawn", "king"))
        assert pawn == twin != king
