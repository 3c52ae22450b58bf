"""Expert iteration: rounds of self-play, in which each round's search teaches the next."""

import json
from pathlib import Path

from questbox.engine.chance import Rng
from questbox.engine.estimate import POLICY_FILE, WEIGHTS_FILE, Estimate
from tools.tuning.fit import Records, fit
from tools.tuning.policy import fit_policy, lesson
from tools.tuning.selfplay import FIT_SEEDS, SEEDS_A_VARIANT, outcome, positions, roster_for

ROUNDS_KEPT = 3  # older rounds were played by too different a policy


class Training:
    """The rounds so far, for one game and edition. It starts from the weights that the edition has or inherits."""

    def __init__(self, name, plan, edition):
        self.plan = plan
        self.rosters = [roster_for(name, each, edition=edition) for each in [*plan.variants, *plan.extras]]
        # An EditionAdvisor wraps the game's own, which has the networks.
        self.advisors = [getattr(roster.advisor, "inner", roster.advisor) for roster in self.rosters]
        self.edition = edition
        self.games_played = 0  # of each variant
        self.records = []  # a list for each round
        self.lessons = []  # the same
        self.weights = {}  # by file name
        if plan.policy and self.advisors[0].policy.features != plan.policy.names:
            zeros = [0.0] * len(plan.policy.names)  # so it takes the first option
            blank = {"features": plan.policy.names, "low": zeros, "high": zeros, "linear": zeros, "units": []}
            self._install("policy", POLICY_FILE, blank)

    def play_round(self, games, keep_estimate=False):
        """Fit the estimate to `games` more games of each variant, and then the policy to search in them."""
        plan = self.plan
        records, kept = self._self_play(games)
        if not keep_estimate:
            self.records = [*self.records, records][-ROUNDS_KEPT:]
            recent = [each for records in self.records for each in records]
            self._install(
                "estimate", WEIGHTS_FILE, fit(plan.names, recent, plan.units, plan.epochs, plan.hindsight)
            )
        if plan.policy and (lessons := list(self._search(kept))):
            self.lessons = [*self.lessons, lessons][-ROUNDS_KEPT:]
            recent = [each for lessons in self.lessons for each in lessons]
            print(f"Policy: {len(recent):,} decisions searched", flush=True)
            self._install("policy", POLICY_FILE, fit_policy(plan.policy.names, recent, plan.policy.units))

    def write(self, folder=None):
        """Save the weights, a list or a unit to a line: by default in the edition's data folder."""
        folder = folder or self.rosters[0].game.lineage.editions[self.edition].data
        for name, weights in self.weights.items():
            lines = [f' "{key}": {json.dumps(value)},' for key, value in weights.items() if key != "units"]
            units = ",".join(f"\n  {json.dumps(unit)}" for unit in weights["units"])
            path = Path(folder, name)
            path.write_text("\n".join(["{", *lines, f' "units": [{units}\n ]', "}\n"]))
            print("Wrote", path, flush=True)

    def _install(self, attribute, file_name, weights):
        self.weights[file_name.format(self.edition)] = weights
        for advisor in self.advisors:
            setattr(advisor, attribute, Estimate(weights))

    def _self_play(self, games):
        """The games' Records, and for each variant some of their positions."""
        plan, by_size, kept = self.plan, {}, []
        for index, roster in enumerate(self.rosters):
            game, players = roster.game, len(roster.game.seats)
            records = by_size.setdefault(players, Records(players, len(plan.names)))
            kept.append([])
            first = FIT_SEEDS + index * SEEDS_A_VARIANT + self.games_played
            for seed in range(first, first + (games if index < len(plan.variants) else games // 4)):
                state, rng = game.start(seed, {}), Rng.seeded(-seed)
                stray = rng.below(plan.stray * players // 2 + 1) if seed % 2 else 0
                seen = []
                for _ in positions(roster.advisor, state, rng, plan.share, stray):
                    seat = rng.choice(game.seats)
                    world = game.sample(game.view(state, seat), seat, rng) if plan.guessed else state
                    seen.append(plan.features(self.advisors[index], world))
                    if plan.policy and rng.chance(plan.policy.share):
                        kept[-1].append(state.clone())
                records.add_game(seen, outcome(game, state))
        self.games_played += games
        return [records for records in by_size.values() if records.to_come], kept

    def _search(self, kept):
        """A lesson from each position with a choice, unless the game is as good as decided."""
        policy, rng = self.plan.policy, Rng.seeded(self.games_played)
        for roster, advisor, states in zip(self.rosters, self.advisors, kept, strict=True):
            for state in states:
                options = policy.options(advisor, state)
                if len(options) > 1 and 0.04 < advisor.worth(state)[state.waiting_for()[0]] < 0.96:
                    yield lesson(roster.advisor, state, options, policy.worlds, rng)
