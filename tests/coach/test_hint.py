from questbox.testing.sandbox import Sandbox
from questbox_cli.frontend.hint_wording import advice
from tests.coach.games import open_pair, seat_of, with_secrets


def hint_of(*figures, decided=None):
    """From (chance, its error, margin, its error) for the moves a, b, c and d."""
    keys = ("chance", "error", "margin", "margin_error")
    choices = [
        {"move": move, "meaning": "", **dict(zip(keys, row, strict=True))}
        for move, row in zip("abcd", figures, strict=False)
    ]
    return {"player": "ann", "choices": choices, "reason": "It is good.", "decided": decided}


def test_a_hint_gives_the_games_own_reason():
    hint = seat_of(open_pair()).hint(20)
    assert (hint["move"], hint["decided"]) == ("turn b3", "won")
    assert "b3" in hint["reason"] and "sun" in hint["reason"]
    assert advice(hint)[1] == f"Why: {hint['reason']}"


def test_a_game_without_reasons_still_gets_a_sentence(coin):
    assert seat_of(Sandbox("coin")).hint(20)["reason"] == "Nothing did clearly better in trial games."


def test_a_reason_rests_on_no_secret_of_another():
    one, other = with_secrets("purple", "sword", 1), with_secrets("white", "ward", 2)
    assert seat_of(one).hint(8) == seat_of(other).hint(8)


def test_a_hint_judges_by_the_percentages_that_it_shows():
    assert advice(hint_of(*[(chance, 0, 0, 0) for chance in (0.954, 0.944, 0.936, 0.93)]))[3:] == [
        "Or:  b  (about 94%, too close to tell apart)",
        "Or:  c  (about 94%, too close to tell apart)",
        "Or:  d  (about 93%, a little worse)",
    ]


def test_a_wide_gap_within_the_noise_is_not_called_worse():
    assert advice(hint_of((0.6, 0, 0, 0), (0.5, 0.08, 0, 0), (0.5, 0.02, 0, 0)))[3:] == [
        "Or:  b  (about 50%, too close to tell apart)",
        "Or:  c  (about 50%, clearly worse)",
    ]


def test_where_all_is_won_it_compares_points():
    hint = hint_of((1, 0, 30, 0), (0.999, 0, 18, 1), (1, 0, 27, 4), (0.7, 0.01, 40, 1), decided="won")
    assert advice(hint)[2:] == [
        "The game is all but won, so points decide: a few turns on, this leaves ann about 30 points ahead.",
        "Or:  b  (about 12 points worse)",
        "Or:  c  (about as many points)",
        "Or:  d  (about 70%, clearly worse)",
    ]


def test_a_lost_game_is_judged_by_points(coin):
    # One coin is left: ann takes it and loses 3, which leaves her -2 against 11.
    hint = seat_of(Sandbox("coin", setup={"players": {"bob": {"taken": 11}}})).hint(20)
    assert (hint["decided"], hint["choices"][0]["margin"]) == ("lost", -13)
    assert advice(hint)[2].endswith("ann about 13 points behind.") and "%" not in "".join(advice(hint))
