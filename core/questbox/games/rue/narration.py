"""Cards, gates and the city in words, made from the edition so that they cannot drift from it."""

from typing import Final

from questbox.engine.rule import Rule
from questbox.engine.words import counted, listing
from questbox.games.rue import pieces, places
from questbox.games.rue.city import LEVELS
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.pieces import LAMP, SIDE_NAMES, amount_of, bundle
from questbox.games.rue.state import Player

LONGEST_BRIEF: Final = 72  # a tip is one line


def purse(player: Player) -> str:
    """A player's coins in words."""
    return bundle(player.coins()) if player.wealth() else "no crosses"


def card_gain(card: Card) -> str:
    """What a card gives, in a few words."""
    parts = [
        (card.steps, counted(card.steps, "free step")),
        (len(card.to), "go to " + "/".join([place.name for place in card.to])),
        (card.bread, f"+{card.bread} bread"),
        (card.rebake, f"{card.rebake} spent bread back"),
        (card.alms, f"+{card.alms} alms"),
        (card.lamps, f"+{amount_of(card.lamps, LAMP)}"),
        (card.refill, f"{counted(card.refill, 'spent lamp')} back"),
        (card.light, f"{amount_of(card.light, LAMP)} into play"),
        (card.hours, f"spend {card.hours} more hourglasses"),
        (int(card.new_day), "a new day"),
        (int(card.clock), "a clock"),
        (int(card.bench), "a bench here"),
        (card.copper, f"+{card.copper} copper"),
        (card.silver, f"+{card.silver} silver"),
        (card.others, f"others +{card.others}"),
    ]
    return ", ".join([words for amount, words in parts if amount]) or "nothing"


def card_words(card: Card) -> str:
    """What a card costs and gives."""
    return f"pay {bundle(card.cost.goods)}: {card_gain(card)}" if card.cost.goods else card_gain(card)


def _card_rule(config: RueConfig, card: Card) -> Rule:
    if card.clock and not config.chapters.clocks:
        brief = f"Without clocks, {card.name} is in no deck."
        return Rule(card.rule, f"Card: {card.name}", brief, "", brief)
    notes = [
        (card.steps, "Free steps are walked before any bread, and lapse when the turn ends."),
        (len(card.to), "It carries you to the first such place on your level; that is not walking."),
        (card.bread + card.lamps, "New tiles go to your reserve."),
        (card.rebake + card.refill, "The tiles return to your reserve."),
        (card.light, "The lamps come from your reserve, onto this turn's side, and cost no hourglass."),
        (card.hours, "That raises this turn's limit; the hourglasses are your own."),
        (int(card.clock), f"Name its side: 'use {card.name} night'."),
        (int(card.bench), "You may change money wherever you are this turn."),
        (card.others, "Every other player gets that much copper from the General Treasury."),
    ]
    price = f"for {bundle(card.cost.goods)}" if card.cost.goods else "free"
    brief = f"{card.name.capitalize()} is a {card.suit_name} card, {price}: {card_gain(card)}."
    text = " ".join([brief] + [note for amount, note in notes if amount])
    return Rule(card.rule, f"Card: {card.name}", brief, "", text)


def gate_demand(gate: Gate) -> str:
    """All that a gate asks, in the imperative: "have the map, and pay 1 bread"."""
    has = pieces.names(gate.tiles)
    for side, name in SIDE_NAMES.items():
        if gate.lamps[side]:
            has.append(f"{amount_of(gate.lamps[side], LAMP)} on the {name} side")
    paid = [amount_of(amount, good) for good, amount in gate.cost.goods.items()]
    if gate.cards:
        paid.append(f"your {counted(gate.cards, 'oldest card')}")
    least = f", with at least {gate.least_worth} copper's worth" if gate.least_worth else ""
    parts = [
        (gate.gates, f"hold {counted(gate.gates, 'gate')}"),
        (len(has), f"have {'the ' if gate.tiles else ''}{listing(has)}"),
        (gate.gold, f"show {gate.gold} gold, which you keep"),
        (gate.alms, f"have given alms {counted(gate.alms, 'time')}"),
        (gate.steps, f"have walked {counted(gate.steps, 'step')} this turn"),
        (int(gate.give_all), f"give away all your bread and crosses{least}"),
        (len(paid), f"pay {listing(paid)}"),
    ]
    return ", and ".join([words for amount, words in parts if amount]) or "be there"


def _gate_rule(gate: Gate) -> Rule:
    demand = gate_demand(gate)
    brief = f"For the {gate.title}, {demand}."
    if len(brief) > LONGEST_BRIEF:
        brief = f"The {gate.title} asks for much: look it up in the rules."
    verse = f" ({gate.verse})" if gate.verse else ""
    text = f"On {LEVELS[gate.level]}{verse}. To gain it, {demand}."
    purse = f" Its purse holds {gate.purse} silver." if gate.purse else ""
    return Rule(gate.rule, gate.title, brief, "", text + purse)


def wares(config: RueConfig, place: places.Place) -> str:
    """What a kind of place sells, with prices."""
    prices = {pieces.price_name(good): price for good, price in config.prices[place].items()}
    return ", ".join([f"{name} {price}" for name, price in prices.items()]) or "nothing"


def _city_rule(config: RueConfig) -> Rule:
    lines = []
    for level in config.levels[1:]:
        tolls = [f"{level.toll_up} silver up"] if level.toll_up else []
        if level.toll_down:
            tolls.append(f"{level.toll_down} copper down")
        ring = ", ".join(level.names)
        lines.append(f"{level.title.capitalize()}: {ring}; the toll is {listing(tolls) or 'nothing'}.")
    lines += [f"The {place.name} sells, for copper: {wares(config, place)}." for place in places.SELLERS]
    lines.append(f"An inn costs {config.inn_fee} copper.")
    lamps = amount_of(config.alms_lamps, LAMP)
    lines.append(f"Alms are {config.alms_copper} copper or {config.alms_bread} bread, and bring {lamps}.")
    brief = "The city is three rings of places and gates, joined by waypoints."
    return Rule("rue.city", "The city and its prices", brief, "", " ".join(lines))


def _decks_rule(config: RueConfig) -> Rule:
    lines = []
    for deck in config.all_decks:
        copies = [f"{deck.cards.count(card)} {card.name}" for card in config.cards if card in deck.cards]
        lines.append(f"The {deck.name} leans to {deck.leaning}: {', '.join(copies)}.")
    return Rule("rue.decks", "The decks", "Each deck has a leaning of its own.", "", " ".join(lines))


def _fair_start_rule(config: RueConfig) -> Rule:
    if not any(any(row) for rows in config.fair_copper.values() for row in rows.values()):
        brief = "In this edition the option `start` changes nothing."
        return Rule("rue.fair-start", "A fair start", brief, "", brief)
    lines = ["With the option `start = fair`, a place in the turn order brings extra copper at the start."]
    for gates, rows in config.fair_copper.items():
        amounts = [f"{', '.join(map(str, row))} with {players} players" for players, row in rows.items()]
        lines.append(f"Under `gates = {gates}`, from the first player on: {'; '.join(amounts)}.")
    brief = "With a fair start, those who play later begin with more copper."
    return Rule("rue.fair-start", "A fair start", brief, "", " ".join(lines))


def _purses_rule(gates: list[Gate]) -> Rule:
    brief = "The first player to gain a gate takes its purse of silver."
    purses = listing([f"{gate.purse} at the {gate.title}" for gate in gates])
    text = f"{brief} Those who come later still gain the gate and its points. The purses hold {purses}."
    text += " The board marks with $ those that are still there."
    return Rule("rue.purses", "Purses", brief, "", text)


def _hospitality_rule(price: int) -> Rule:
    text = (
        f"In your own turn in the city, give another player crosses worth {price} copper or more, in one gift: "
        f"`give bob {price} copper`. You are then their guest, wherever the two of you stand. A new day dawns "
        "for you at once, and your turn goes on. You get one bed a turn, whether as a guest or at an inn."
    )
    brief = f"Give another player {price} copper in your turn, and you get a new day."
    return Rule("rue.hospitality", "Hospitality", brief, "", text)


def _welcome_rule(config: RueConfig) -> Rule:
    parts = []
    if config.welcome_map:
        brief = "Whoever enters shows the way: all who are outside get a map."
        parts.append(
            "When a player gains Seeker's Gate, everybody outside who has no map gets one "
            "from the General Treasury. They still need their bread and lamp in play."
        )
    else:
        brief = "Those who enter the city get a welcome."
    if any(config.welcome_gifts):
        places = zip(("first", "second", "third", "fourth"), config.welcome_gifts, strict=False)
        goods = "; ".join([f"the {place}, {bundle(gift)}" for place, gift in places])
        parts.append(
            f"Whoever enters is welcomed, by the order of entering. With {len(config.seats)} players: {goods}. "
            "Other numbers of players, and the other `gates`, have other amounts. "
            "If a player who comes after you in the round is in the city already, you have had "
            "an extra turn outside. Then you count as having entered one place sooner."
        )
    return Rule("rue.welcome", "The welcome", brief, "", " ".join(parts))


def _morning_rule(bread: int) -> Rule:
    text = (
        f"If you begin a turn in the city with fewer than {bread} bread in reserve and in play together, "
        "a new day dawns by itself. It costs nothing, and is not that turn's bed."
    )
    brief = f"Begin a turn with under {bread} unspent bread, and a new day dawns."
    return Rule("rue.morning", "Morning", brief, "", text)


def component_rules(config: RueConfig) -> list[Rule]:
    """The rules that describe the edition's city, decks, unprinted gates and cards, and what it adds."""
    gates = [_gate_rule(gate) for gate in config.gates if not gate.printed]
    rules = [_city_rule(config), _decks_rule(config), _fair_start_rule(config)]
    with_purse = [gate for gate in config.gates if gate.purse]
    if with_purse:
        rules.append(_purses_rule(with_purse))
    if config.hospitality:
        rules.append(_hospitality_rule(config.hospitality))
    if config.welcome_map or any(config.welcome_gifts):
        rules.append(_welcome_rule(config))
    if config.morning_bread:
        rules.append(_morning_rule(config.morning_bread))
    return [*rules, *gates, *[_card_rule(config, card) for card in config.cards]]
