"""Dragon's Gold as numbers.

A split or a trade is drafted in steps, one for each colour of each share, such as "draft {1} 3 gold".
Then `offer` keeps the rest of the hoard for oneself, `divide` makes it the last share,
and `trade {1}` proposes the swap.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast, get_args

from questbox.engine.encoding import Encoding, Known
from questbox.engine.features import Features
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.pieces import COLOUR_WORDS
from questbox.games.gold.view import DragonView, GoldView, PhaseName, PlayerView, SharingView

Heap = Mapping[str, int]
MOST_TOKENS = 20  # of one colour, that a feature tells apart
MOST_ATTACK = 15


class GoldEncoding(Encoding):
    config: GoldConfig

    def action_names(self) -> list[str]:
        config, others = self.config, self.others
        places, adventurers = range(1, config.edition.places + 1), config.edition.adventurers
        sharing = (
            ["divide", "divide even", *(f"choose {n}" for n in range(1, config.size + 1))]
            if config.dividing
            else ["offer", "offer even", "offer earned", "accept", "refuse", "walk"]
        )
        return [
            *(f"attack {place} {adventurer}" for place in places for adventurer in adventurers),
            *sharing,
            *("pass", "reveal", "done"),
            *(f"take {colour}" for colour in COLOUR_WORDS),
            *(f"{verb} {name}" for verb in ("steal", "trade", "accept", "refuse") for name in others),
            *(self._card_actions() if config.advanced else []),
            *(step for share in self._shares(others) for step in _steps(share, self._supply, {})),
        ]

    def _card_actions(self) -> list[str]:
        """Cards with the same kinds of target stand together, in the edition's order."""
        by_targets: dict[tuple[str, ...], list[str]] = {}
        for card in self.config.magic.values():
            by_targets.setdefault(card.targets, []).extend(
                card.action_names(self.config.edition, self.others)
            )
        return [name for names in by_targets.values() for name in names]

    @property
    def _supply(self) -> Heap:
        return dict(zip(COLOUR_WORDS, self.config.edition.supply, strict=True))

    def _shares(self, others: list[str]) -> list[str]:
        """Whose shares can be drafted. No player's name begins with #."""
        split = [f"#{n}" for n in range(1, self.config.size)] if self.config.dividing else others
        return [*split, "#give", "#want"]

    def choices(self, known: Known, steps: Sequence[str]) -> dict[str, str | None]:
        view: GoldView = known.view
        choices: dict[str, str | None] = {}
        for move in known.moves:
            verb = move.partition(" ")[0]
            if verb in ("accept", "refuse"):
                choices[move.rpartition(" ")[0]] = move  # without the offer's number
            elif verb not in ("offer", "divide", "trade"):
                choices[move] = move
        forms, draft = {form.partition(" ")[0] for form in known.forms}, _draft(steps)
        if "pass" in forms:
            choices["pass"] = "pass"
        if "trade" in forms:
            choices |= self._trade_choices(known.player, view["players"][known.player], draft)
        if view["sharing"] is not None and forms & {"offer", "divide"}:
            choices |= self._split_choices(known.player, view["sharing"], draft)
        return choices

    def _trade_choices(self, player: str, own: PlayerView, draft: dict[str, Any]) -> dict[str, str | None]:
        give, want = draft.get("#give", {}), draft.get("#want", {})
        steps = [*_steps("#give", _heap(own["tokens"]), give), *_steps("#want", self._supply, want)]
        partners = self.around(player)[1:] if draft else []
        trades = {f"trade {name}": f"trade {name} {_spelled(give)} for {_spelled(want)}" for name in partners}
        return {**dict.fromkeys(steps), **trades}

    def _split_choices(
        self, player: str, sharing: SharingView, draft: dict[str, Any]
    ) -> dict[str, str | None]:
        hoard, slayers = _heap(sharing["hoard"]), sharing["slayers"]
        rest = {
            colour: n - sum(share.get(colour, 0) for share in draft.values()) for colour, n in hoard.items()
        }
        if self.config.dividing:
            shares = [f"#{n}" for n in range(1, len(slayers))]
            moves = {"divide even": "divide even"}
            if len(draft) == len(shares) and any(rest.values()):  # no share may be empty
                moves["divide"] = f"divide {' / '.join(_spelled(draft[share]) for share in shares)} / rest"
        else:
            shares = [name for name in slayers if name != player]
            parts = " ".join(f"{name}={_spelled(draft.get(name, {}))}" for name in shares)
            moves = {
                "offer": f"offer {parts} {player}=rest",
                "offer even": "offer even",
                "offer earned": "offer earned",
            }
        return {
            **dict.fromkeys(step for share in shares for step in _steps(share, rest, draft.get(share, {}))),
            **moves,
        }

    def describe(self, view: GoldView, features: Features, steps: Sequence[str]) -> None:
        config, draft = self.config, _draft(steps)
        features.one_of(view["phase"], get_args(PhaseName))
        features.player(view["turn"])
        features.players(view["asked"])
        features.numbers(MOST_ATTACK, view["bonus"], view["extra_turns"], view["market_in"])
        features.numbers(len(config.bag), view["bag_count"])
        features.numbers(len(config.edition.dragons), view["pile_count"])
        features.counts(view["discards"], config.edition.cards, 3)
        _tokens(features, view["lost"])
        for dragon in view["dragons"]:
            self._describe_dragon(dragon, features)
        for name in features.names:
            player = view["players"][name]
            features.counts(player["ready"], config.edition.adventurers)
            features.counts(player["resting"], config.edition.adventurers)
            features.numbers(len(config.bag), player["token_count"])
            features.numbers(len(config.edition.cards), player["card_count"])
            features.numbers(config.offers, player["offers_left"])
            features.counts(player["cards"] or [], config.edition.cards, 2)
            _tokens(features, player["remembered"] if player["tokens"] is None else player["tokens"])
        self._describe_sharing(view["sharing"], features)
        self._describe_market(view, features)
        for share in self._shares(features.names[1:]):
            _tokens(features, draft.get(share))

    def _describe_dragon(self, dragon: DragonView | None, features: Features) -> None:
        seen: Mapping[str, Any] = dragon or {}
        features.flags(dragon)
        features.numbers(MOST_ATTACK, seen.get("strength"), seen.get("damage"), seen.get("hidden"))
        features.player(seen.get("ward"))
        _tokens(features, seen.get("treasure"))
        party = [
            (name, adventurer) for name in features.names for adventurer in self.config.edition.adventurers
        ]
        features.counts([(one["player"], one["adventurer"]) for one in seen.get("attackers", [])], party)

    def _describe_sharing(self, sharing: SharingView | None, features: Features) -> None:
        seen: Mapping[str, Any] = sharing or {}
        offer, shares = seen.get("offer") or {}, seen.get("shares", [])
        features.one_of(seen.get("place"), range(1, self.config.edition.places + 1))
        for names in ("slayers", "thieves", "locked"):
            features.players(seen.get(names, []))
        features.player(seen.get("victim"))
        features.player(offer.get("player"))
        features.players(offer.get("accepted", []))
        _tokens(features, seen.get("hoard"))
        _tokens(features, seen.get("screen"))
        for n, name in enumerate(features.names):
            _tokens(features, shares[n] if n < len(shares) else offer.get("shares", {}).get(name))

    def _describe_market(self, view: GoldView, features: Features) -> None:
        seen: Mapping[str, Any] = view["market"] or {}
        features.players(seen.get("done", []))
        trades = {trade["player"]: trade for trade in seen.get("trades", [])}  # each has one open at most
        for name in features.names:
            trade = trades.get(name, {})
            features.player(trade.get("partner"))
            _tokens(features, trade.get("give"))
            _tokens(features, trade.get("want"))


def _heap(tokens: object) -> Heap:
    return cast(Heap, tokens or {})


def _tokens(features: Features, tokens: object) -> None:
    features.amounts(_heap(tokens), COLOUR_WORDS, MOST_TOKENS)


def _steps(share: str, source: Heap, drafted: Heap) -> Iterator[str]:
    """Each colour is set once, so that a draft always comes to an end."""
    for colour, most in source.items():
        if colour not in drafted:
            yield from (f"draft {share} {n} {colour}" for n in range(1, most + 1))


def _draft(steps: Sequence[str]) -> dict[str, dict[str, int]]:
    draft: dict[str, dict[str, int]] = {}
    for step in steps:
        _, share, amount, colour = step.split()
        draft.setdefault(share, {})[colour] = int(amount)
    return draft


def _spelled(heap: Heap) -> str:
    return "+".join(f"{amount}{colour}" for colour, amount in heap.items()) or "nothing"
