from questbox.bots.search import SearchBot
from questbox.engine.chance import Rng
from questbox.engine.seat_view import SeatView
from questbox.testing.sandbox import Sandbox
from tests.rue.positions import advised, position
from tools.rue import playtest
from tools.rue.playtest import finish


def test_heuristic_games_end_at_the_kings_gate():
    for line in playtest.lengths(3, 0):
        assert "3 of 3 end" in line


def test_heuristic_bots_finish_what_random_play_began():
    assert next(playtest.rescues(18, 0)).startswith("18 of 18")


def test_the_advisor_knows_the_way_to_every_gate():
    gained = set()
    for seed in range(5):
        box = Sandbox("rue", seed=seed)
        state = finish(box, [playtest.ADVISORS["collect"](box.game)] * 2)
        assert state.ending == "finished"
        gained.update(*(player["gates"] for player in box.view(0)["players"].values()))
    assert len(gained) == 12


def test_a_player_with_nothing_still_finishes():
    nothing = {
        "copper": 0,
        "bread": {"reserve": 0},
        "lamps": {"reserve": 0},
        "hourglasses": {"1hr": 0, "2hr": 0},
    }
    box = Sandbox("rue", setup={"players": {"ann": nothing, "bob": nothing}})
    assert finish(box).ending == "finished"


def test_the_game_is_ended_only_to_win_it():
    ann = {"level": 3, "space": "kings", "gates": ["seekers", "camel"], "lamps": {"day": 1}}
    for rival_gates, ends in ((3, True), (5, False)):
        bob = {"gates": ["seekers", "sowers", "stewards", "scribes", "camel"][:rival_gates]}
        box = Sandbox("rue", setup={"players": {"ann": ann, "bob": bob}})
        for seat in advised(box):
            if seat == box.seat("bob"):
                break
        assert box.over == ends


def test_candidates_are_legal_and_led_by_the_advice():
    box = Sandbox("rue", 3, seed=2)
    advisor, state = box.roster.advisor, box.state
    for seat in advised(box):
        moves = advisor.candidates(state, seat)
        assert moves[0] == advisor.for_playout(state, None).choose(state, seat, Rng.seeded(0))
        assert len(set(moves)) == len(moves)
        for move in moves:
            box.game.actions.check(state, seat, move)


def test_the_one_further_on_is_worth_more():
    box = position(level=2)
    ann, bob = box.roster.advisor.worth(box.state)
    assert ann > 0.9 > bob


def test_search_takes_a_free_gate():
    box = position(space="sowers", bread={"day": 5}, cards=["oil", "oil", "vigil", "wages"])
    move = SearchBot(box.game, 0, 0, box.roster.advisor, 12).decide(SeatView(box.game, box.state, 0), 0)
    assert move.spell(box.state, 0) == "gate sowers"


def race(bobs_gates, ann_gates=("seekers", "sowers", "stewards", "scribes", "camel", "pearl")):
    """Ann leads on level two, and bob stands at the King's Gate."""
    ann = {"level": 2, "gates": list(ann_gates), "tiles": ["map", "guidebook"], "bread": {"reserve": 5}}
    bob = {"level": 3, "space": "kings", "gates": list(ann_gates[:bobs_gates]), "bread": {"reserve": 3}}
    return Sandbox("rue", setup={"players": {"ann": ann, "bob": bob}})


def reason(box, text):
    return box.roster.advisor.reason(box.state, 0, SeatView(box.game, box.state, 0).judge(text))


def test_a_rival_at_the_kings_gate_is_a_threat_only_if_finishing_would_win():
    # Finishing brings 400 points: enough from one gate behind, and not from four.
    lost, open_race = race(5), race(2)
    assert lost.roster.advisor.worth(lost.state)[0] < 0.1
    assert "bob is about 1 turn from the King's Gate, and would win with its 400 points" in reason(
        lost, "draw"
    )
    assert open_race.roster.advisor.worth(open_race.state)[0] > 0.4
    assert "bob" not in reason(open_race, "draw")


def test_a_reason_names_the_gate_and_what_it_lacks():
    box = position(
        level=2, space="watchmans", lamps={"night": 3}, tiles=["night-clock"], bread={"reserve": 4}
    )
    box.run("ann: go chapel")
    assert "heading for the Watchman's Gate, which still lacks 5 night lamps" in reason(box, "go watchmans")


def test_every_advised_move_has_a_sentence_of_reason():
    box = Sandbox("rue", 3, seed=4)
    advisor, state = box.roster.advisor, box.state
    for seat in advised(box):
        for move in advisor.candidates(state, seat):
            said = advisor.reason(state, seat, move)
            assert said[:1].isupper() and said.endswith("."), move.spell(state, seat)
