"""The PettingZoo environments."""

import pickle

import numpy as np
import pytest

import questbox
from questbox.registry import all_games, editions_of

pettingzoo_test = pytest.importorskip("pettingzoo.test")
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # its advice on dict observations

SHORT = {"ruby": {"level": 4, "max_rounds": 6}, "gold": {"rules": "advanced"}, "rue": {"max_rounds": 4}}
TABLES = [
    ("ruby", 2),
    ("ruby", 3),
    ("ruby", 4),
    ("rue", 2),
    ("rue", 3),
    ("rue", 4),
    *(("gold", n) for n in (3, 4, 5, 6)),
]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoos_own_tests(game, players):
    env = questbox.rl.env(game, players=players, options=SHORT[game])
    env.reset(seed=1)
    for agent in env.agents:
        env.action_space(agent).seed(1)
    pettingzoo_test.api_test(env, num_cycles=40)
    pettingzoo_test.seed_test(
        lambda: questbox.rl.env(game, players=players, options=SHORT[game]), num_cycles=15
    )


@pytest.mark.parametrize(
    ("game", "options"),
    [("ruby", {"level": 4}), ("gold", {"rules": "advanced"}), ("gold", {"sharing": "divide"}), ("rue", {})],
)
def test_every_position_of_a_good_game_has_numbers(game, options):
    """Random play never gets far, so the heuristic bot leads and the policy is only asked."""
    sizes, chance = set(), np.random.default_rng(1)

    def policy(seen):
        sizes.add((len(seen["observation"]), len(seen["action_mask"])))
        return chance.choice(seen["action_mask"].nonzero()[0])

    class Asker:
        trained = questbox.rl.bot(policy)

        def choose(self, request):
            questbox.guess(request).parse(0, self.trained.choose(request))
            return questbox.bot("heuristic").choose(request)

    match = questbox.new(game, "gold:a,b:heuristic,c:heuristic", seed=2, options=options, bots={"a": Asker()})
    assert match.score()["ending"] == "finished" and len(sizes) == 1


def nth_value(option, n, players):
    """An option that takes a list gets a value for each player."""
    values = [option.suggestions()[(n + seat) % len(option.suggestions())] for seat in range(players)]
    return values if isinstance(option.default, tuple) else values[0]


def every_way_to_play():
    """Each edition with each value of each option. The values of different options share a game."""
    for spec in all_games():
        known = [option for option in spec.options if option.suggestions()]
        for edition in editions_of(spec):
            for n in range(max((len(option.suggestions()) for option in known), default=1)):
                options = {option.name: nth_value(option, n, spec.min_players) for option in known}
                yield pytest.param(spec, edition, options, id=f"{spec.name}-{edition}-{n}")


@pytest.mark.parametrize(("spec", "edition", "options"), list(every_way_to_play()))
def test_every_game_edition_and_option_plays_to_its_end(spec, edition, options):
    short = {"max_rounds": 6} if "max_rounds" in options else {}
    env, chance = (
        questbox.rl.env(spec.name, options=options | short, edition=edition),
        np.random.default_rng(1),
    )
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, over, _, info = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over else chance.choice(seen["action_mask"].nonzero()[0]))
    assert info["ending"] in ("finished", "round-limit")


@pytest.mark.parametrize(
    ("game", "options", "ending"), [("ruby", {"max_rounds": 1}, "round-limit"), ("gold", {}, "finished")]
)
def test_info_names_the_ending(game, options, ending):
    env = questbox.rl.env(game, options=options)
    env.reset(seed=1)
    while not env.terminations[env.agent_selection]:
        assert env.last()[4] == {}
        env.step(env.last()[0]["action_mask"].argmax())
    assert list(env.infos.values()) == [{"ending": ending}] * len(env.possible_agents)


@pytest.mark.parametrize(("seed", "deals"), [(None, 4), (1, 1)])
def test_pickled_copies_deal_alike_only_after_a_seed(seed, deals):
    env, seen = questbox.rl.env("gold"), set()
    env.reset(seed=seed)
    for _ in range(4):
        twin = pickle.loads(pickle.dumps(env))
        twin.reset()
        seen.add(twin.last()[0]["observation"].tobytes())
    assert len(seen) == deals


def play(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def advance_to(env, wanted):
    """Take the first open action until this one is open."""
    while not (mask := env.observe(env.agent_selection)["action_mask"])[env.action_names.index(wanted)]:
        env.step(mask.argmax())


def test_a_split_and_a_trade_are_drafted(tmp_path):
    env = questbox.rl.env("gold", players=3)
    env.reset(seed=1)
    advance_to(env, "offer")
    env.save(tmp_path / "before.toml")
    me, sharing = env.agent_selection, questbox.load(tmp_path / "before.toml").view()["sharing"]
    other = next(name for name in sharing["slayers"] if name != me)
    place, (colour, amount) = (int(other[-1]) - int(me[-1])) % 3, next(iter(sharing["hoard"].items()))
    play(env, f"draft {{{place}}} {amount} {colour}", "offer")
    env.save(tmp_path / "offer.toml")
    shares = questbox.load(tmp_path / "offer.toml").view()["sharing"]["offer"]["shares"]
    assert shares[other] == {colour: amount} and {**shares[me], colour: amount} == sharing["hoard"]

    advance_to(env, "draft #want 2 blue")
    me = env.agent_selection
    play(env, "draft #want 2 blue", "draft #want 1 red", "trade {1}")
    env.save(tmp_path / "trade.toml")
    (trade,) = questbox.load(tmp_path / "trade.toml").view(me)["market"]["trades"]
    assert (trade["give"], trade["want"]) == ({}, {"red": 1, "blue": 2})


def test_the_winner_is_rewarded_and_the_game_replays(cli):
    env, chance, rewards = questbox.rl.env("ruby", options={"max_rounds": 10}), np.random.default_rng(1), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else chance.choice(seen["action_mask"].nonzero()[0]))
    env.save("g.toml")
    assert cli("replay", "g.toml", "--verify").code == 0
    assert (
        sorted(name for name in rewards if rewards[name]) == cli("score", "g.toml", "--json").json["winners"]
    )
    assert sum(rewards.values()) == 1


def test_an_observation_holds_no_secret():
    """In The Rue only the decks' order is secret, so all seeds with one starter look alike."""
    env, seen = questbox.rl.env("rue"), {}
    for seed in range(6):
        env.reset(seed=seed)
        seen.setdefault(env.agent_selection, set()).add(env.observe("player_0")["observation"].tobytes())
    assert [len(kinds) for kinds in seen.values()] == [1, 1]


def test_bad_input_changes_nothing():
    env = questbox.rl.env("ruby")
    with pytest.raises(questbox.UsageError):
        env.step(0)
    env.reset(seed=1)
    before = env.last()[0]["observation"].tolist(), env.agent_selection
    for action in (env.action_names.index("stop"), -1, 10**6, 0.0, "roll", None, np.array([0, 0])):
        with pytest.raises(questbox.MoveError):
            env.step(action)
    assert (env.last()[0]["observation"].tolist(), env.agent_selection) == before
    for game, players in (("gold", 2), ("chess", 2), ("ruby", "two")):
        with pytest.raises(questbox.UsageError):
            questbox.rl.env(game, players)
