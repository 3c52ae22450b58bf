from questbox.bots.search import SearchBot
from questbox.engine import referee
from questbox.engine.chance import Rng
from questbox.games.rue import SPEC
from tests.rue import playtest
from tests.rue.tables import advised_play, finish, open_game, position


def test_heuristic_games_end_at_the_kings_gate():
    for line in playtest.lengths(3, 0):
        assert "3 of 3 end" in line


def test_heuristic_bots_finish_what_random_play_began():
    assert next(playtest.rescues(18, 0)).startswith("18 of 18")


def test_the_advisor_knows_the_way_to_every_gate():
    game = open_game()
    gained = set()
    for seed in range(5):
        state = finish(game, referee.begin(game, seed, {}), [playtest.advisor_for(game, "collect")] * 2)
        assert state.ending == "finished"
        gained.update(*(player["gates"] for player in game.view(state, 0)["players"].values()))
    assert len(gained) == 12


def test_a_player_with_nothing_still_finishes():
    game = open_game()
    nothing = {
        "copper": 0,
        "bread": {"reserve": 0},
        "lamps": {"reserve": 0},
        "hourglasses": {"1hr": 0, "2hr": 0},
    }
    state = referee.begin(game, 0, {"players": {"ann": nothing, "bob": nothing}})
    assert finish(game, state, [SPEC.make_advisor(game)] * 2).ending == "finished"


def test_the_game_is_ended_only_to_win_it():
    game = open_game()
    ann = {"level": 3, "space": "kings", "gates": ["seekers", "camel"], "lamps": {"day": 1}}
    for rival_gates, ends in ((3, True), (5, False)):
        bob = {"gates": ["seekers", "sowers", "stewards", "scribes", "camel"][:rival_gates]}
        state = referee.begin(game, 0, {"first": "ann", "players": {"ann": ann, "bob": bob}})
        for seen in advised_play(game, state, [SPEC.make_advisor(game)] * 2):
            if seen.turn:
                break
        assert bool(state.ending) == ends


def test_candidates_are_legal_and_led_by_the_advice():
    game = open_game(3)
    advisor = SPEC.make_advisor(game)
    for state in advised_play(game, referee.begin(game, 2, {}), [advisor] * 3):
        moves = advisor.candidates(state, state.turn)
        assert moves[0] == advisor.choose(state, state.turn, Rng.seeded(0))
        assert len(set(moves)) == len(moves)
        for move in moves:
            game.check(state, state.turn, move)


def test_the_one_further_on_is_worth_more():
    game = open_game()
    ann, bob = SPEC.make_advisor(game).worth(position(game, level=2))
    assert ann > 0.9 > bob


def test_search_takes_a_free_gate():
    game = open_game()
    state = position(game, space="sowers", bread={"day": 5}, cards=["oil", "oil", "vigil", "wages"])
    move = SearchBot(game, 0, 0, SPEC.make_advisor(game), 12).decide(state, 0)
    assert game.spell(state, 0, move) == "gate sowers"
