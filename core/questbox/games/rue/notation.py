"""Reading and spelling moves."""

from typing import Final

from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.engine.words import find, fold, quoted, read_number, read_word
from questbox.games.rue import SPEC, hours, moves
from questbox.games.rue.gates import SHARE, dark_row
from questbox.games.rue.pieces import (
    BREAD,
    COINS,
    COPPER,
    DAY,
    DAY_CLOCK,
    EITHER,
    GLASSES,
    GOODS,
    LAMP,
    LEVELS,
    MAP,
    NIGHT,
    OUTSIDE,
    RATE,
    SIDES,
    SILVER,
)
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.wording import gate_demand

ALIASES: Final = {
    "lamps": "lamp",
    "breads": "bread",
    "coppers": "copper",
    "cross": "copper",
    "crosses": "copper",
    "maps": "map",
    "guidebooks": "guidebook",
    "compasses": "compass",
    "clocks": "clock",
    "hourglass": "1hr",
    "hourglasses": "1hr",
    "1-hr": "1hr",
    "2-hr": "2hr",
}


class Words:
    """The words after a verb, which are taken out as they are understood."""

    def __init__(self, verb: str, text: str) -> None:
        self.verb = verb
        self.left = fold(text).split()

    def malformed(self, problem: str) -> MalformedMoveError:
        usage = next(verb.usage for verb in SPEC.verbs if verb.word == self.verb)
        return MalformedMoveError(f"{problem} Write: {usage}")

    def pop(self, what: str) -> str:
        if not self.left:
            raise self.malformed(f"Name the {what}.")
        return self.left.pop(0)

    def skip(self, word: str) -> bool:
        found = self.left[:1] == [word]
        if found:
            del self.left[0]
        return found

    def one_of(self, choices: tuple[str, str]) -> int:
        """The side or kind of hourglass that is named anywhere, or EITHER."""
        for word in self.left:
            if ALIASES.get(word, word) in choices:
                self.left.remove(word)
                return choices.index(ALIASES.get(word, word))
        return EITHER

    def amount(self) -> int:
        """The number that comes next, or 0 if none does."""
        word = self.left[0] if self.left else ""
        if not word or word[0].isalpha() or ALIASES.get(word, word) in GLASSES:
            return 0
        amount = read_number(self.pop("amount"), "An amount")
        if not amount:
            raise self.malformed("An amount is at least 1.")
        return amount

    def good(self, allowed: list[int], clock_side: int = DAY) -> int:
        """The thing that comes next. A clock's side may stand before or after it."""
        word = self.pop("thing")
        word = ALIASES.get(word, word)
        if word in SIDES and self.skip("clock"):
            word += "-clock"
        elif word == "clock" and DAY_CLOCK in allowed:
            named = [side for side in SIDES if self.skip(side)]
            word = f"{named[0] if named else SIDES[clock_side]}-clock"
        elif word in GLASSES and not self.skip("hourglass"):
            self.skip("hourglasses")
        return allowed[read_word(word, [GOODS[good] for good in allowed], "thing")]

    def goods(self, allowed: list[int], clock_side: int = DAY) -> list[int]:
        """Amounts of the things in all the words that are left, in the order of `allowed`."""
        amounts = [0] * len(allowed)
        while self.left or not any(amounts):
            amount = self.amount() or 1
            amounts[allowed.index(self.good(allowed, clock_side))] += amount
            self.skip("and")
        return amounts

    def finish(self) -> None:
        if self.left:
            raise self.malformed(f"The word {quoted(self.left[0])} does not belong here.")


def parse(state: RueState, seat: int, verb: str, rest: str) -> Move:
    words = Words(verb, rest.replace(",", " , " if verb == "gate" else " "))
    move = _parse(state, state.players[seat], words)
    words.finish()
    return move


def _parse(state: RueState, player: Player, words: Words) -> Move:
    verb = words.verb
    if verb == "go":
        return _parse_go(state, player, words)
    if verb in ("put", "take"):
        return _parse_hours(state, words)
    if verb == "use":
        return moves.use(read_word(words.pop("card"), state.table.card_names, "card"), words.one_of(SIDES))
    if verb == "gate":
        return _parse_gate(state, player, words)
    if verb == "buy":
        amount = words.amount()
        if words.left[:1] in (["lamp"], ["lamps"]):
            raise MoveError("Lamps are not sold: 'take lamps' gets them for hourglasses.", "rue.spend-hour")
        free_side = NIGHT if player.has_clock(DAY) else DAY
        good = words.good([BREAD, *range(MAP, len(GOODS))], free_side)
        return Move(verb, (good, amount or words.amount() or 1))
    if verb == "change":
        return _parse_change(player, words)
    if verb == "light":
        words.skip("lamp")
        side = words.one_of(SIDES)
        return moves.LIGHT[hours.usual_side(state) if side == EITHER else side]
    if verb == "alms":
        return Move(verb, (words.good([COPPER, BREAD]) if words.left else COPPER,))
    if verb == "give":
        if words.left[-2:-1] == ["to"]:
            words.left = words.left[-1:] + words.left[:-2]
        receiver = read_word(words.pop("player"), state.table.names, "player")
        if "card" in words.left or "cards" in words.left or _names_a_card(state, words.left):
            raise MoveError("Cards cannot be given away, and gate cards are cards.", "rue.give")
        held_side = DAY if player.has_clock(DAY) else NIGHT
        return Move(verb, (receiver, *words.goods(list(range(len(GOODS))), held_side)))
    if verb == "end":
        words.skip("turn")
        return moves.END_CLEAR if words.skip("clear") else moves.END
    return Move(verb)


def _names_a_card(state: RueState, words: list[str]) -> bool:
    names = state.table.card_names + [gate.name for gate in state.table.gates]
    return any(word in names and word not in GOODS for word in words)


def _bare(word: str) -> str:
    """A name without its apostrophe, so that "king's" will do."""
    return word.replace("'", "").replace("’", "")


def _parse_go(state: RueState, player: Player, words: Words) -> Move:
    level = player.level
    if len(words.left) > 1 and "to" not in level.names:
        words.skip("to")
    if len(words.left) > 1 and "the" not in level.names:
        words.skip("the")
    name = _bare(words.pop("place"))
    words.skip("gate")
    if level.number == OUTSIDE:
        raise MoveError(f"You enter by 'gate': {gate_demand(state.table.seekers)}.", "rue.seekers-gate")
    elsewhere = [LEVELS[other.number] for other in state.table.levels if name in other.names]
    if name not in level.names and elsewhere:
        raise MoveError(
            f"You are on {LEVELS[level.number]}; look for '{name}' on {elsewhere[0]}.", "rue.walk"
        )
    return moves.go(read_word(name, level.names, "place"), words.one_of(SIDES))


def _parse_hours(state: RueState, words: Words) -> Move:
    """With no number, "lamps" means as many as can be."""
    player = state.mover
    glass = words.one_of(GLASSES)
    side = words.one_of(SIDES) if words.verb == "put" else EITHER
    amount = words.amount()
    most = hours.capacity(state, glass) if words.left[:1] in ([], ["lamps"]) else 1
    if words.verb == "take":
        if words.left:
            words.good([LAMP])
        return Move("take", (amount or max(min(most, player.lamp_room()), 1), glass))
    good = words.good([BREAD, LAMP])
    gate = player.level.gates[player.spot]
    if side == state.side == EITHER and good == LAMP and gate is not None and dark_row(player, gate) == NIGHT:
        side = NIGHT
    side = hours.usual_side(state) if side == EITHER else side
    return Move("put", (good, amount or max(min(most, player.lamps.placeable(side)), 1), side, glass))


def _parse_change(player: Player, words: Words) -> Move:
    """With no number, all that can be changed; with no coin, copper."""
    coins = list(range(len(COINS)))
    amount = words.amount()
    old = words.good(coins) if words.left else COPPER
    if words.skip("to") or words.skip("into") or words.skip("for") or words.left:
        new = words.good(coins)
    elif old == SILVER:
        raise words.malformed("Say what you hand over and what you want, as in 'change 20 copper to silver'.")
    else:
        new = SILVER
    lot = RATE ** (new - old) if new > old else 1
    return Move("change", (amount or max(player.coins[old] // lot, 1) * lot, old, new))


def _parse_gate(state: RueState, player: Player, words: Words) -> Move:
    table = state.table
    gate = player.level.gates[player.spot]
    names = [each.name for each in table.gates]
    if words.left:
        word = _bare(words.left[0])
        sharing = gate is not None and gate.give_all and find(word, table.names) >= 0
        if word in names or not (sharing or word in SIDES):
            gate = table.gates[read_word(_bare(words.pop("gate")), names, "gate")]
    if gate is None:
        raise MoveError("There is no gate here; walk to one with 'go'.", "rue.gates")
    if not gate.give_all:
        return moves.gate(gate.index, words.one_of(SIDES))
    heir = 1 - state.turn if len(table.names) == 2 and not words.left else NOBODY
    shares: list[int] = []
    for part in " ".join(words.left).split(",") if words.left else []:
        share = Words("gate", part)
        seat = read_word(share.pop("player"), table.names, "player")
        if share.left not in ([], ["rest"]):
            shares += [seat, *share.goods(list(range(BREAD + 1)))]
        elif heir == NOBODY:
            heir = seat
        else:
            raise MalformedMoveError("Only one player can take the rest; name amounts for the others.")
    words.left = []
    return Move("gate", (gate.index, EITHER, heir, *shares))


def spell(state: RueState, seat: int, move: Move) -> str:
    verb, args = move.verb, move.args
    words = [verb]
    if verb == "go":
        words += [state.players[seat].level.names[args[0]], _named(SIDES, args[1])]
    elif verb == "put":
        words += [_goods(args[0], args[1]), SIDES[args[2]], _named(GLASSES, args[3])]
    elif verb == "take":
        words += [_goods(LAMP, args[0]), _named(GLASSES, args[1])]
    elif verb == "use":
        words += [state.table.card_names[args[0]], _named(SIDES, args[1])]
    elif verb == "gate":
        words += [state.table.all_gates[args[0]].name, _named(SIDES, args[1]), _spell_shares(state, args)]
    elif verb == "buy":
        words.append(_goods(args[0], args[1]))
    elif verb == "change":
        words += [str(args[0]), COINS[args[1]], "to", COINS[args[2]]]
    elif verb == "light":
        words.append(SIDES[args[0]])
    elif verb == "alms":
        words.append(GOODS[args[0]])
    elif verb == "give":
        words += [state.table.names[args[0]], _all_goods(args[1:])]
    elif verb == "end" and args[0]:
        words.append("clear")
    return " ".join([word for word in words if word])


def _named(choices: tuple[str, str], index: int) -> str:
    return "" if index == EITHER else choices[index]


def _goods(good: int, amount: int) -> str:
    if amount == 1 and good >= BREAD:
        return GOODS[good]
    return f"{amount} {GOODS[good]}{'s' if good == LAMP else ''}"


def _all_goods(amounts: tuple[int, ...]) -> str:
    return " ".join([_goods(good, amount) for good, amount in enumerate(amounts) if amount])


def _spell_shares(state: RueState, args: tuple[int, ...]) -> str:
    names = state.table.names
    parts = [
        f"{names[args[at]]} {_all_goods(args[at + 1 : at + SHARE])}" for at in range(3, len(args), SHARE)
    ]
    if args[2] != NOBODY:
        parts.append(names[args[2]] + (" rest" if parts else ""))
    return ", ".join(parts)
