"""Cards, gates and the city in words, made from the edition so that they cannot drift from it."""

from typing import Final

from questbox.engine.rule import Rule
from questbox.engine.words import counted, listing
from questbox.games.rue.components import Card, Gate
from questbox.games.rue.pieces import (
    BREAD,
    CART,
    GOODS,
    LAMP,
    LEVELS,
    MARKET,
    NIGHT_CLOCK,
    PLACES,
    SHOP,
    SIDES,
    SUITS,
    TILES,
    amount_of,
    bundle,
)
from questbox.games.rue.table import Table

LONGEST_BRIEF: Final = 72  # a tip is one line


def card_gain(card: Card) -> str:
    """What a card gives, in a few words."""
    parts = [
        (card.steps, counted(card.steps, "free step")),
        (len(card.to), "go to " + "/".join([PLACES[kind] for kind in card.to])),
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


def _card_rule(card: Card) -> Rule:
    suit = SUITS[card.suit]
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
    price = f"for {bundle(card.cost.amounts())}" if any(card.cost.amounts()) else "free"
    brief = f"{card.name.capitalize()} is a {suit} card, {price}: {card_gain(card)}."
    text = " ".join([brief] + [note for amount, note in notes if amount])
    return Rule(card.rule, f"Card: {card.name}", brief, "", text)


def gate_demand(gate: Gate) -> str:
    """All that a gate asks, as an order."""
    has = [TILES[tile] for tile in gate.tiles]
    has += [f"{amount_of(n, LAMP)} on the {SIDES[side]} side" for side, n in enumerate(gate.lamps) if n]
    paid = [amount_of(n, good) for good, n in enumerate(gate.cost.amounts()) if n]
    paid += [f"your {counted(gate.cards, 'oldest card')}"] if gate.cards else []
    parts = [
        (gate.gates, f"hold {counted(gate.gates, 'gate')}"),
        (len(has), f"have {'the ' if gate.tiles else ''}{listing(has)}"),
        (gate.gold, f"show {gate.gold} gold, which you keep"),
        (gate.alms, f"have given alms {counted(gate.alms, 'time')}"),
        (gate.steps, f"have walked {counted(gate.steps, 'step')} this turn"),
        (
            gate.give_all,
            f"give away all your bread and crosses, with at least {gate.give_all} copper's worth",
        ),
        (len(paid), f"pay {listing(paid)}"),
    ]
    return ", and ".join([words for amount, words in parts if amount]) or "be there"


def _gate_rule(gate: Gate) -> Rule:
    demand = gate_demand(gate)
    brief = f"For the {gate.title}, {demand}."
    if len(brief) > LONGEST_BRIEF:
        brief = f"The {gate.title} asks for much: see 'rules {gate.rule}'."
    verse = f" ({gate.verse})" if gate.verse else ""
    return Rule(gate.rule, gate.title, brief, "", f"On {LEVELS[gate.level]}{verse}. To gain it, {demand}.")


def wares(table: Table, kind: int) -> str:
    """What a kind of place sells, with prices."""
    prices = table.prices[kind]
    sold = [good for good in range(BREAD, NIGHT_CLOCK) if prices[good]]
    return ", ".join([f"{GOODS[good].rpartition('-')[2]} {prices[good]}" for good in sold]) or "nothing"


def _city_rule(table: Table) -> Rule:
    lines = []
    for level in table.levels[1:]:
        tolls = [f"{level.toll_up} silver up"] if level.toll_up else []
        tolls += [f"{level.toll_down} copper down"] if level.toll_down else []
        ring = ", ".join(level.names)
        lines.append(
            f"{LEVELS[level.number].capitalize()}: {ring}; the toll is {listing(tolls) or 'nothing'}."
        )
    lines += [f"The {PLACES[kind]} sells, for copper: {wares(table, kind)}." for kind in (MARKET, SHOP, CART)]
    lines.append(f"An inn costs {table.inn_fee} copper.")
    lines.append(
        f"Alms are {table.alms_copper} copper or 1 bread, and bring {amount_of(table.alms_lamps, LAMP)}."
    )
    brief = "The city is three rings of places and gates, joined by waypoints."
    return Rule("rue.city", "The city and its prices", brief, "", " ".join(lines))


def _decks_rule(table: Table) -> Rule:
    lines = []
    for deck in table.all_decks:
        copies = [
            f"{deck.cards.count(card.index)} {card.name}" for card in table.cards if card.index in deck.cards
        ]
        lines.append(f"The {deck.name} leans to {deck.leaning}: {', '.join(copies)}.")
    return Rule("rue.decks", "The decks", "Each deck has a leaning of its own.", "", " ".join(lines))


def component_rules(table: Table) -> list[Rule]:
    gates = [_gate_rule(gate) for gate in table.gates if not gate.printed]
    return [_city_rule(table), _decks_rule(table), *gates, *[_card_rule(card) for card in table.cards]]
