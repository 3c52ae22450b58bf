"""JSON Schema keywords that the types leave unsaid, by type and field: bounds, patterns and more descriptions.

They stand here because msgspec's `Meta` would make every command import msgspec.
"""

from questbox.engine.events import EventDoc
from questbox.games.gold import view as gold
from questbox.games.ruby import view as ruby
from questbox.games.rue import view as rue
from questbox.match import document_types as match
from questbox.simulation import document_types as simulation
from questbox.storage import file_types as files
from questbox_cli import document_types as cli

SIGNED = {"minimum": None}  # a whole number is taken for a count otherwise
POSITIVE = {"minimum": 1}
SHARE = {"minimum": 0, "maximum": 1}
TOKENS = {"additionalProperties": POSITIVE}  # Gold leaves out the colours that a heap has none of


def described(text, **keywords):
    return {"description": text, **keywords}


KEYWORDS = {
    EventDoc: {"at": described("The line that caused it; 0 for the set-up.")},
    match.ShowDoc: {
        "bots": described("The bot of each seat that has one."),
        "at": described("Lines in the log."),
        "revision": described("A hash of the game so far."),
        "view": described("For a built-in game, as in view-GAME.json; for any other, as that game says."),
    },
    match.ReplayDoc: {
        "log": described("The lines, redacted for the viewer."),
        "verified": described("Only with --verify."),
    },
    match.LegalDoc: {"player": described("Null after the end, unless --as names one.")},
    match.PlayerScore: {"total": SIGNED, "parts": {"additionalProperties": SIGNED}},
    match.ScoreDoc: {"ending": described("Null until the end. A later release may add endings.")},
    match.HintChoice: {"chance": SHARE},
    match.Failure: {
        "kind": described(
            "check, usage, malformed, refused, file, illegal-log, conflict, bug or worker; more may come."
        )
    },
    cli.OptionDoc: {"choices": described("Values to suggest; a number may take others.")},
    files.Summary: {"scores": {"additionalProperties": SIGNED}},
    files.ScenarioFile: {"step": {"minItems": 1}},
    simulation.WinRate: {"win_rate": SHARE, "low": SHARE, "high": SHARE},
    simulation.SeatWinRate: {"seat": POSITIVE},
    simulation.Distribution: dict.fromkeys(["min", "p5", "median", "p95", "max"], SIGNED),
    simulation.MetricDoc: {"total": SIGNED, "share": SHARE},
    simulation.Change: {"p": SHARE},
    simulation.Problem: {"game": POSITIVE},
    simulation.SimulateDoc: {"seconds": {"minimum": 0}},
    ruby.RubyView: {
        "level": described("The level that is played.", minimum=1, maximum=4),
        "round": described("The round under way.", minimum=1),
        "phase": described("What the game waits for."),
        "turn": described("Whose turn it is."),
        "asked": described("Who owes a decision."),
        "first": described("Who opens each round."),
        "treasurer": described("Who holds that title."),
        "winner": described("Who filled a castle."),
        "die": described("The last roll to move.", minimum=1, maximum=6),
        "turned": described("The place of the card that the decision is about."),
        "course": described("The cards, by place.", propertyNames={"pattern": "^[a-d][1-5]$"}),
        "new": described("How many cards the New pile holds."),
        "draws": described("The New pile from the top, for the referee only."),
        "used": described("The Used pile, oldest first."),
        "princess": described("Her protector."),
        "previous": described("While she is caught, who protected her before."),
        "rubylight": described("Whether it is on."),
        "danger": described("The danger, while the Rubylight is on."),
        "tied": described("The callers among whom she is to be awarded."),
        "songs": described("Every song sung so far; a vote is on the last."),
        "players": described("The knights, by name."),
    },
    ruby.PlaceView: {"seen_by": described("Who has seen it; the owner is the player of that side.")},
    ruby.KnightView: {
        "side": described("The player's own side.", enum=["a", "b", "c", "d"]),
        "square": described("A place, a corner or start."),
        "small": described("Small rubies."),
        "large": described("Large rubies."),
        "score": described("How much of the castle is filled."),
        "on_foot": described("Whether the horse is lost."),
        "must_dismount": described("Swore during an alarm, award or song that is not yet settled."),
        "saves": described("Saves towards the jackpot."),
        "bought": described("Bought danger cards."),
        "answer": described("In an alarm (secret) or a vote (open) that is under way."),
    },
    gold.GoldView: {"bag": TOKENS, "lost": TOKENS},
    gold.DragonView: {"treasure": TOKENS},
    gold.PlayerView: {"tokens": TOKENS, "seen": TOKENS, "remembered": TOKENS},
    gold.OfferView: {"shares": {"additionalProperties": TOKENS}},
    gold.SharingView: {
        "hoard": TOKENS,
        "proposed": {"items": {"additionalProperties": TOKENS}},
        "shares": {"items": TOKENS},
        "screen": TOKENS,
    },
    gold.TradeView: {"give": TOKENS, "want": TOKENS},
    rue.RueView: {"round": POSITIVE, "players": {"minProperties": 2, "maxProperties": 4}},
    rue.PlayerView: {"level": {"maximum": 3}, "cards": {"maxItems": 4}},
    rue.NextView: {"day": POSITIVE, "night": POSITIVE},
}


def with_keywords(field, lineage, name):
    """A field's schema, with the keywords of its type and of that type's bases."""
    field = _as_counts(field)
    for owner in lineage:
        field = _merged(field, KEYWORDS.get(owner, {}).get(name, {}))
    return field


def _as_counts(schema):
    if isinstance(schema, list):
        return [_as_counts(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "anyOf" in schema and {"type": "null"} not in schema["anyOf"]:
        return schema  # such as an option's value, which may be negative
    schema = {key: _as_counts(value) for key, value in schema.items()}
    return schema | {"minimum": 0} if schema.get("type") in ("integer", ["integer", "null"]) else schema


def _merged(schema, keywords):
    """A keyword whose value is None is removed."""
    merged = dict(schema)
    for key, value in keywords.items():
        if value is None:
            del merged[key]
        else:
            merged[key] = _merged(merged.get(key, {}), value) if isinstance(value, dict) else value
    return merged
