"""The next move towards an aim."""

from questbox.engine.move import Move
from questbox.games.rue import cards, gates, hours, moves, scoring, turns
from questbox.games.rue.bot import errands
from questbox.games.rue.bot.aims import Aim, Style, best_turn, lacks_coins, lamps_wanted, lead_with
from questbox.games.rue.components import Card, Gate
from questbox.games.rue.pieces import BREAD, COPPER, DAY, EITHER, INN, LONG, NIGHT, SHORT, SILVER, UP
from questbox.games.rue.state import RueState


def seek_entry(state: RueState) -> Move:
    """Outside the city: a bread and a lamp into play, spare hours on lamps, and every draw."""
    player = state.mover
    seekers = state.table.seekers
    bread, lamps = player.bread, player.lamps
    no_bread = bread.active + bread.reserve < seekers.cost.bread
    if not state.acted and (no_bread or not hours.capacity(state)):
        return moves.REST
    if hours.capacity(state):
        side = hours.usual_side(state)
        if bread.active < seekers.cost.bread and bread.placeable(side):
            return moves.PUT_BREAD[side][1]
        if lamps.active < seekers.cost.lamps and lamps.placeable(side):
            return moves.PUT_LAMPS[side][1]
        if player.lamp_room():
            return moves.TAKE[min(hours.capacity(state), player.lamp_room(), 2)]
    if cards.can_draw(state):
        return moves.DRAW
    return moves.gate(seekers.index) if gates.can_gain(state, seekers, EITHER) else moves.END


def pursue(state: RueState, aim: Aim, style: Style) -> Move:
    player = state.mover
    stop = errands.next_stop(state, aim, style)
    if not state.acted and _should_rest(state, aim, stop):
        return moves.REST
    if cards.can_draw(state):
        return moves.DRAW
    gate = player.level.gates[player.spot]
    move = None if gate is None or player.gates & gate.bit else _at_gate(state, aim, gate)
    if move is None and player.cards:
        move = _card(state, aim, stop)
    if move is None:
        move = errands.deed_here(state, aim, stop, style)
    if move is None and stop != player.spot:
        move = errands.walk(state, aim, stop)
    if move is None and state.hours:
        move = _spare_hours(state, aim)
    if move is not None:
        return move
    return (
        moves.CROSS if aim.gate is None and player.spot == aim.spot and _has_toll(state, aim) else moves.END
    )


def _has_toll(state: RueState, aim: Aim) -> bool:
    player = state.mover
    if player.place() == UP:
        return not lacks_coins(player, aim.silver, aim.gold)
    return player.coins[COPPER] >= player.level.toll_down


def _should_rest(state: RueState, aim: Aim, stop: int) -> bool:
    player = state.mover
    bread = player.bread
    if not player.glasses[SHORT] + player.glasses[LONG]:
        return True
    if not bread.owned():
        parting = aim.gate is not None and aim.gate.give_all > 0
        return parting or not 0 < state.table.prices[player.place()][BREAD] <= player.wealth()
    if (player.place() == INN and errands.would_sleep(state, aim, stop)) or _holds_remedy(state, aim, stop):
        return False
    distance = player.level.distance(player.spot, stop)
    if distance:
        return bread.spent > 0 and not turns.reach(state)
    gate = aim.gate
    if gate is None or stop != aim.spot:
        # A turn of waiting for money costs only its card, so it is the time for a rest that is due anyway.
        return not bread.reserve + bread.active and aim.price() > player.wealth()
    if errands.wants_new_day(state, aim, stop):
        return True
    fresher = hours.capacity(state) < best_turn(player, state.hours)
    if gate is state.table.kings:
        return fresher and not aim.last_resort and lead_with(state, player, _lightable(state)) <= 0
    wanted = lamps_wanted(player, gate)
    work = max(gate.steps, gate.cost.bread + (wanted if wanted <= player.lamps.reserve else 0))
    return fresher and hours.capacity(state) < work and not gates.can_gain(state, gate, EITHER)


def _holds_remedy(state: RueState, aim: Aim, stop: int) -> bool:
    """Whether a card in play would do what a rest does."""
    for index in state.mover.cards:
        card = state.table.cards[index]
        moves_on = card.new_day or card.rebake or card.steps or card.to
        if moves_on and _is_timely(state, card, aim, stop) and _is_affordable(state, card, aim, stop):
            return True
    return False


def _emptier_side(state: RueState) -> int:
    if state.side != EITHER:
        return state.side
    lamps = state.mover.lamps
    return NIGHT if lamps.rows[NIGHT] < lamps.rows[DAY] else DAY


def _lightable(state: RueState) -> int:
    return min(hours.capacity(state), state.mover.lamps.placeable(_emptier_side(state)))


def _at_gate(state: RueState, aim: Aim, gate: Gate) -> Move | None:
    player = state.mover
    if gate is state.table.kings:
        lamps = _lightable(state)
        if not gates.can_gain(state, gate, EITHER):
            return None
        if lead_with(state, player, lamps) <= 0 and not (aim.gate is gate and aim.last_resort):
            return None
        return moves.PUT_LAMPS[_emptier_side(state)][lamps] if lamps else moves.gate(gate.index)
    if not gates.can_gain(state, gate, EITHER):
        return None
    if not gate.give_all:
        return moves.gate(gate.index)
    return moves.gate(gate.index, EITHER, weakest_rival(state)) if aim.gate is gate else None


def weakest_rival(state: RueState) -> int:
    standings = [
        (
            scoring.total(state.table, other) + 200 * other.level.number,
            (seat - state.turn) % len(state.players),
        )
        for seat, other in enumerate(state.players)
        if seat != state.turn
    ]
    return (state.turn + min(standings)[1]) % len(state.players)


def _card(state: RueState, aim: Aim, stop: int) -> Move | None:
    player = state.mover
    full = len(player.cards) >= state.table.hand
    spare: Move | None = None
    for index in player.cards:
        card = state.table.cards[index]
        if not _is_affordable(state, card, aim, stop):
            continue
        if not player.tiles[card.suit] or _is_timely(state, card, aim, stop):
            return moves.use(index)
        if full and spare is None and not card.to and not (card.bench and aim.gold):
            spare = moves.use(index)  # to make room for the next draw
    return moves.DISCARD if full and cards.can_discard(state) and not _saving_cards(aim) else spare


def _saving_cards(aim: Aim) -> int:
    return 0 if aim.gate is None else aim.gate.cards


def _is_affordable(state: RueState, card: Card, aim: Aim, stop: int) -> bool:
    """Whether a card can be spent without using up what the aim needs."""
    player = state.mover
    if not cards.can_use(state, card, EITHER):
        return False
    if not player.tiles[card.suit]:
        return True
    if len(player.cards) <= _saving_cards(aim):
        return False
    cost = card.cost
    gate = aim.gate
    if cost.bread:
        due = player.level.distance(player.spot, stop) + errands.loaves_needed(aim)
        if player.bread.reserve + player.bread.active - cost.bread < due:
            return False
    if gate is None:
        return (
            not cost.in_coins
            or player.coins[COPPER] >= cost.coins[COPPER]
            or player.coins[SILVER] > aim.silver
        )
    if cost.lamps and (gate.lamps[DAY] or gate.lamps[NIGHT]) and player.lamps.active and not card.clock:
        return False
    return not cost.lamps or player.lamps.reserve + player.lamps.active - cost.lamps >= gate.cost.lamps


def _is_timely(state: RueState, card: Card, aim: Aim, stop: int) -> bool:
    player = state.mover
    level = player.level
    distance = level.distance(player.spot, stop)
    if card.to:
        landing = cards.destination(player, card)
        return landing == player.spot or level.distance(landing, stop) < distance
    if card.steps:
        if aim.gate is not None and aim.gate.steps:
            return turns.reach(state) < aim.gate.steps - state.walked <= turns.reach(state) + card.steps or (
                distance > turns.reach(state)
            )
        return 2 * (distance - state.free_steps) >= card.steps or distance > turns.reach(state)
    if card.new_day or card.rebake:
        return errands.wants_new_day(state, aim, stop) or (card.new_day and player.glasses[LONG] == 0)
    if card.bench:
        return lacks_coins(player, aim.silver, aim.gold) and player.wealth() + card.copper >= aim.price()
    if aim.gate is not None and aim.gate.give_all and (card.bread or card.copper or card.silver):
        return player.wealth() < aim.gate.give_all
    if card.hours:
        return player.glasses[SHORT] + player.glasses[LONG] >= state.hours + card.hours
    if card.light:
        return player.lamps.reserve > 1 and errands.kept_side(state) == hours.usual_side(state)
    if card.clock:
        return not (player.has_clock(DAY) and player.has_clock(NIGHT))
    return player.lamps.spent > 2 if card.refill else True


def _spare_hours(state: RueState, aim: Aim) -> Move | None:
    """Light lamps where a clock keeps them, or take more. Spending every hour also brings the new day sooner."""
    player = state.mover
    gate = aim.gate
    side = errands.kept_side(state)
    if gate is not None and side != EITHER and gate.lamps[1 - side] and not gate.lamps[side]:
        side = EITHER  # the lamps are needed on the other side
    most = min(hours.capacity(state), moves.MOST_LISTED)
    if most and side != EITHER and player.lamps.reserve:
        return moves.PUT_LAMPS[side][min(most, player.lamps.placeable(side))]
    most = min(most, player.lamp_room())
    return moves.TAKE[most] if most else None
