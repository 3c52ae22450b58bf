"""Making a Plan from what the user asked for, and refusing what cannot be played."""

from collections.abc import Callable, Mapping, Sequence

from questbox.bots.protocol import read_retries
from questbox.bots.roster import OUTSIDE, PERSON, bots_of, read_bot
from questbox.engine.errors import UsageError
from questbox.engine.section import Section
from questbox.engine.spec import GameSpec
from questbox.engine.words import choose, find, fold, listing, quoted
from questbox.match.terms import make_terms
from questbox.registry import find_game
from questbox.simulation.plan import MAX_GAMES, Plan
from questbox.simulation.start import Start
from questbox.simulation.variants import make_variants, set_and_varied
from questbox.storage.editions import EDITION, doubts
from questbox.version import __version__


def make_plan(
    game: str,
    players: str | Sequence[str] | None,
    games: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    edition: str | None = None,
    vary: tuple[str, str | Sequence[object]] | None = None,
    commands: Mapping[str, str] | None = None,
    bot_seconds: float | None = None,
    to_save: Sequence[int] = (),
    tweaks: Mapping[str, object] | None = None,
    start: Start | None = None,
    seats: int | None = None,
    warn: Callable[[str], None] = lambda message: None,
    bot_retries: int = 0,
) -> Plan:
    """Check all that the user asked for, before any game is played.

    `players` are the bots, all `heuristic` by default. With a number of `seats`, they play a tournament.
    """
    spec, commands, options, tweaks = find_game(game), dict(commands or {}), options or {}, tweaks or {}
    names = start.names if start else []
    if players is None:
        players = ["heuristic"] * (len(names) or spec.min_players)
    bots = tuple(_read_bot(spec, text, commands) for text in Section({"players": players}).texts("players"))
    games = Section({"games": games}).number("games", low=1, high=MAX_GAMES)
    count = len(bots) if seats is None else seats
    spec.check_players(count)
    if names and len(names) != count:
        raise UsageError(f"The set-up is for {len(names)} players ({listing(names)}), not {count}.")
    if vary and (vary[0] in options or (vary[0] == EDITION and edition is not None)):
        raise set_and_varied(vary[0])
    names = names or [f"p{seat + 1}" for seat in range(count)]
    saved = start.record.terms if start and start.record else None
    standard = make_terms(game, names, seed, {**(saved.options if saved else {}), **options})
    if saved:
        standard = standard._replace(edition=saved.edition, components=saved.components)
    variants = make_variants(standard, edition, tweaks, vary, start)
    plan = Plan(
        spec.name,
        names,
        bots,
        standard.seed,
        games,
        vary[0] if vary else "",
        variants,
        tuple(dict.fromkeys(name for variant in variants for name in variant.metrics)),
        commands,
        start.setup if start and not start.from_log else {},
        bot_seconds,
        frozenset(to_save),
        __version__,
        holdings=seats is None and any(variant.cards or variant.prizes for variant in variants),
        tournament=seats is not None,
        bot_retries=read_retries(bot_retries),
        by_seat=seats is None,
        sampled=seats is None and set(bots) != {"random"},  # random play says nothing of suspense or habits
    )
    _check_saves(plan)
    if start and saved and saved.components is not None and (edition is not None or plan.varied == EDITION):
        warn(
            f"{start.path} has components of its own, which the edition that you chose replaces. "
            "To keep them, make your changes with --tweak."
        )
    _warn_of_doubts(spec, plan, [*tweaks, plan.varied] if plan.varied else list(tweaks), warn)
    for name in commands:
        if OUTSIDE + name not in bots:
            warn(f"The bot {quoted(name)} has no seat: name it among the players.")
    return _in_whole_rounds(plan) if plan.tournament else plan


def _warn_of_doubts(spec: GameSpec, plan: Plan, tweaks: list[str], warn: Callable[[str], None]) -> None:
    """Warn of components and tweaks that have no effect in any of the variants."""
    if not any(variant.from_file for variant in plan.variants):
        return
    games = [spec.open(plan.names, each.options, each.edition, each.components) for each in plan.variants]
    paths = [path for path in tweaks if find(path, [option.name for option in spec.options]) < 0]
    found = [doubts(game, paths) for game in games]
    shared = [doubt for doubt in found[0] if all(doubt in others for others in found)]
    for doubt in dict.fromkeys([*(warning for game in games for warning in game.warnings), *shared]):
        warn(doubt)


def _check_saves(plan: Plan) -> None:
    if plan.to_save and not plan.can_save:
        raise UsageError(
            "A game that starts from a save's position has no log from a seed, so it cannot be saved."
        )
    for number in sorted(plan.to_save):
        if not 1 <= number <= plan.games:
            raise UsageError(
                f"There is no game {number} to save: the games are numbered 1 to {plan.games:,}."
            )


def _in_whole_rounds(plan: Plan) -> Plan:
    """A tournament's plan, checked, and with its games rounded down to whole rounds."""
    if len(plan.bots) < 2 or len(plan.names) < 2:
        raise UsageError("A tournament needs two bots or more, as in --bots heuristic,random, and two seats.")
    for bot in plan.bots:
        if plan.bots.count(bot) > 1:
            raise UsageError(f"The bot {quoted(bot)} is named twice.")
    if plan.games < plan.games_in_round:
        raise UsageError(
            f"{len(plan.bots)} bots need --games {plan.games_in_round} or more: each pair plays twice in a round."
        )
    return plan._replace(games=plan.games - plan.games % plan.games_in_round)


def _read_bot(spec: GameSpec, text: str, commands: Mapping[str, str]) -> str:
    kind = fold(text).partition(":")[0].strip()
    if kind == PERSON:
        raise UsageError("Only bots can play in a simulation, as in heuristic,random.")
    if f"{kind}:" != OUTSIDE:
        choose(kind, [*bots_of(spec), *commands], "bot")
    bot = read_bot(text, commands, spec.style_names)
    name = bot.removeprefix(OUTSIDE)
    if name != bot and name not in commands:
        raise UsageError(f"Say how to run the outside bot {quoted(name)}: --bot {name}=COMMAND.")
    return bot
