"""What the places of the city do."""

from questbox.engine.errors import MoveError
from questbox.engine.words import listing
from questbox.games.rue import costs, hours, turns
from questbox.games.rue.giving import check_dealings
from questbox.games.rue.pieces import (
    BENCH,
    BREAD,
    CART,
    CHAPEL,
    COINS,
    COPPER,
    DAY_CLOCK,
    DOWN,
    FOUNTAIN,
    GOODS,
    HOMELESS,
    INN,
    LAMP,
    LEVELS,
    MAP,
    MARKET,
    NOWHERE,
    OUTSIDE,
    PLACES,
    RATE,
    SHOP,
    SIDES,
    SILVER,
    UP,
    amount_of,
)
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.wording import wares


def check_deed(state: RueState, verb: str, args: tuple[int, ...]) -> None:
    if verb == "buy":
        check_buy(state, args[0], args[1])
    elif verb == "change":
        check_change(state, args[0], args[1], args[2])
    elif verb == "pray":
        check_pray(state)
    elif verb == "light":
        check_light(state, args[0])
    elif verb == "sleep":
        check_sleep(state)
    elif verb == "alms":
        check_alms(state, args[0])
    elif verb == "refill":
        check_refill(state)
    else:
        check_cross(state)


def do_deed(state: RueState, verb: str, args: tuple[int, ...]) -> None:
    if verb == "buy":
        buy(state, args[0], args[1])
    elif verb == "change":
        change(state, args[0], args[1], args[2])
    elif verb == "pray":
        pray(state)
    elif verb == "light":
        light(state, args[0])
    elif verb == "sleep":
        sleep(state)
    elif verb == "alms":
        alms(state, args[0])
    elif verb == "refill":
        refill(state)
    else:
        cross(state)


def _check_at(player: Player, kinds: list[int], rule: str) -> None:
    """Refuse unless the piece is at one of these kinds of place, and say where to find one."""
    if player.place() in kinds:
        return
    level = player.level
    spots = [level.spot_of[kind] for kind in kinds if level.spot_of[kind] != NOWHERE]
    if spots:
        ways = listing([f"'go {level.names[spot]}'" for spot in spots], "or")
        raise MoveError(
            f"You must be at {listing([level.title(spot) for spot in spots], 'or')}: {ways}.", rule
        )
    if level.number == OUTSIDE:
        raise MoveError("That is done in the city, and you are still outside.", rule)
    raise MoveError(f"There is no place for that on {LEVELS[level.number]}.", rule)


def _check_served(state: RueState, kind: int) -> None:
    player = state.mover
    rule = f"rue.{PLACES[kind]}"
    _check_at(player, [kind], rule)
    if state.served & (1 << kind):
        raise MoveError(
            f"You have been to {player.level.title(player.spot)} this turn; once is the limit.", rule
        )


def _check_price(player: Player, what: str, price: int, rule: str) -> None:
    if player.wealth() < price:
        raise MoveError(f"You need {price} copper for {what}; you have {costs.purse(player)}.", rule)


def check_pray(state: RueState) -> None:
    _check_served(state, CHAPEL)
    hours.check_lamp_room(state.mover)


def pray(state: RueState) -> None:
    state.served |= 1 << CHAPEL
    state.mover.gain_lamps(1)
    if state.events is not None:
        state.narrate("pray", "rue.chapel", "prays in the chapel, and takes a lamp into reserve.")


def check_light(state: RueState, side: int) -> None:
    if state.mover.place() != CHAPEL:
        raise MoveError(
            "Only a chapel lights a lamp for free; here, 'put lamp' does it for an hourglass.", "rue.chapel"
        )
    _check_served(state, CHAPEL)
    hours.check_side(state, side)
    hours.check_placeable(state.mover.lamps, LAMP, 1, side)


def light(state: RueState, side: int) -> None:
    state.served |= 1 << CHAPEL
    state.mover.lamps.place(1, side)
    state.side = side
    if state.events is not None:
        deed = f"lights a lamp in the chapel, on the {SIDES[side]} side."
        state.narrate("light", "rue.chapel", deed, side=SIDES[side])


def check_buy(state: RueState, good: int, amount: int) -> None:
    player = state.mover
    table = state.table
    here = player.place()
    sellers = [kind for kind in (MARKET, SHOP, CART) if table.prices[kind][good]]
    if MAP <= good < DAY_CLOCK and player.level.number == 1 and MARKET not in sellers and here not in sellers:
        raise MoveError(
            f"Level one sells no {GOODS[good]}, but you earn one if you 'use' a {GOODS[good]} card in the library.",
            "rue.market" if here == MARKET else "rue.library",
        )
    if here in (MARKET, SHOP, CART) and here not in sellers:
        raise MoveError(
            f"The {PLACES[here]} sells only, for copper: {wares(table, here)}.", f"rue.{PLACES[here]}"
        )
    _check_at(player, sellers, "rue.market" if MARKET in sellers and player.level.number < 2 else "rue.shop")
    rule = f"rue.{PLACES[here]}"
    if good >= MAP and amount + player.tiles[good - MAP] > 1:
        raise MoveError(f"Your treasury has room for just {amount_of(1, good)}.", "rue.treasury")
    _check_price(player, amount_of(amount, good), amount * table.prices[here][good], rule)
    check_dealings(state, player)


def buy(state: RueState, good: int, amount: int) -> None:
    player = state.mover
    here = player.place()
    price = amount * state.table.prices[here][good]
    player.pay(price)
    player.dealings += 1
    if good == BREAD:
        player.bread.reserve += amount
    else:
        player.add_tile(good)
    if state.events is not None:
        deed = f"buys {amount_of(amount, good)} for {price} copper."
        state.narrate("buy", f"rue.{PLACES[here]}", deed, tile=GOODS[good], amount=amount, price=price)


def changed(amount: int, old: int, new: int) -> int:
    """How many coins of the new kind so many of the old kind make."""
    for _ in range(new, old):
        amount *= RATE
    for _ in range(old, new):
        amount //= RATE
    return amount


def check_change(state: RueState, amount: int, old: int, new: int) -> None:
    player = state.mover
    if not state.changer:
        _check_at(player, [BENCH], "rue.bench")
    if old == new or changed(changed(amount, old, new), new, old) != amount:
        raise MoveError(
            f"{RATE} copper make 1 silver, and {RATE} silver 1 gold: change whole coins.", "rue.bench"
        )
    if player.coins[old] < amount:
        raise MoveError(
            f"You cannot change {amount_of(amount, old)}; you have {costs.purse(player)}.", "rue.bench"
        )
    check_dealings(state, player)


def change(state: RueState, amount: int, old: int, new: int) -> None:
    player = state.mover
    got = changed(amount, old, new)
    player.coins[old] -= amount
    player.coins[new] += got
    player.dealings += 1
    if state.events is not None:
        deed = f"changes {amount_of(amount, old)} into {amount_of(got, new)}."
        state.narrate("change", "rue.bench", deed, paid={COINS[old]: amount}, got={COINS[new]: got})


def check_sleep(state: RueState) -> None:
    _check_served(state, INN)
    _check_price(state.mover, "a bed", state.table.inn_fee, "rue.inn")


def sleep(state: RueState) -> None:
    state.served |= 1 << INN
    state.mover.pay(state.table.inn_fee)
    state.count("nights at an inn")
    if state.events is not None:
        state.narrate("sleep", "rue.inn", f"sleeps at the inn for {state.table.inn_fee} copper.")
    turns.new_day(state)


def check_alms(state: RueState, good: int) -> None:
    _check_served(state, HOMELESS)
    if good == COPPER:
        _check_price(state.mover, "alms", state.table.alms_copper, "rue.homeless")
    elif not state.mover.loose_bread():
        raise MoveError("You have no bread to give: spent bread and lent bread stay.", "rue.homeless")


def alms(state: RueState, good: int) -> None:
    player = state.mover
    amount = state.table.alms_copper if good == COPPER else 1
    if good == COPPER:
        player.pay(amount)
    else:
        player.bread.part_with(amount)
    state.served |= 1 << HOMELESS
    player.alms += 1
    lamps = player.gain_lamps(state.table.alms_lamps)
    state.count("alms")
    if state.events is not None:
        deed = f"gives the homeless man {amount_of(amount, good)}, and receives {amount_of(lamps, LAMP)}."
        state.narrate("alms", "rue.homeless", deed, gift=GOODS[good], lamps=lamps)


def check_refill(state: RueState) -> None:
    _check_served(state, FOUNTAIN)
    if not state.mover.lamps.spent:
        raise MoveError("You have no spent lamps.", "rue.fountain")
    hours.check_lamp_room(state.mover)


def refill(state: RueState) -> None:
    player = state.mover
    state.served |= 1 << FOUNTAIN
    amount = player.lamps.recover(player.lamp_room())
    if state.events is not None:
        state.narrate(
            "refill", "rue.fountain", f"refills {amount_of(amount, LAMP)} at the fountain.", amount=amount
        )


def toll(player: Player) -> tuple[int, int]:
    """The amount and the coin that the waypoint under a piece asks."""
    return (player.level.toll_up, SILVER) if player.place() == UP else (player.level.toll_down, COPPER)


def check_cross(state: RueState) -> None:
    player = state.mover
    _check_at(player, [UP, DOWN], "rue.waypoint")
    amount, coin = toll(player)
    if player.coins[coin] < amount:
        rich = player.wealth() >= changed(amount, coin, COPPER)
        advice = "a bench changes money" if rich or coin == SILVER else "each turn brings more"
        raise MoveError(
            f"This toll is {amount_of(amount, coin)}; you have {costs.purse(player)}; {advice}.",
            "rue.waypoint",
        )


def cross(state: RueState) -> None:
    player = state.mover
    amount, coin = toll(player)
    player.coins[coin] -= amount
    climbs = player.place() == UP
    level = player.level = state.table.levels[player.level.number + (1 if climbs else -1)]
    player.spot = level.spot_of[DOWN if climbs else UP]
    state.count("crossings up" if climbs else "crossings down")
    if state.events is not None:
        deed = f"pays {amount_of(amount, coin)} and {'climbs' if climbs else 'goes down'} to {LEVELS[level.number]}."
        state.narrate("cross", "rue.waypoint", deed, level=level.number)
    turns.end_turn(state, False)
