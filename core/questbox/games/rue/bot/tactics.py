"""The next move towards an aim."""

from questbox.engine.seats import SeatId
from questbox.games.rue import places, scoring
from questbox.games.rue.actions import cards, demands, hospitality, hours, travel, turns
from questbox.games.rue.actions.base import MOST_LISTED, Move
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.giving import Give
from questbox.games.rue.bot import errands
from questbox.games.rue.bot.aims import Aim, Style, best_turn, lacks_coins, lamps_wanted, lead_with, pace
from questbox.games.rue.city import Space
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.pieces import BREAD, COPPER, DAY, EITHER, LAMP, NIGHT, OPPOSITE, SILVER, Side
from questbox.games.rue.state import RueState


def seek_entry(state: RueState) -> Move:
    """Outside the city: a bread and a lamp into play, spare hours on lamps, and every draw."""
    player = state.mover
    seekers = state.config.seekers
    bread, lamps = player.bread, player.lamps
    no_bread = bread.unspent() < seekers.cost.bread
    if not state.acted and (no_bread or not hours.capacity(state)):
        return turns.Rest()
    if hours.capacity(state):
        side = hours.usual_side(state)
        if bread.active < seekers.cost.bread and bread.placeable(side):
            return hours.Put(BREAD, 1, side)
        if lamps.active < seekers.cost.lamps and lamps.placeable(side):
            return hours.Put(LAMP, 1, side)
        if player.lamp_room():
            return hours.Take(min(hours.capacity(state), player.lamp_room(), 2))
    if cards.can_draw(state):
        return cards.Draw()
    return GainGate(seekers.id) if demands.can_gain(state, seekers) else turns.End()


def pursue(state: RueState, aim: Aim, style: Style) -> Move:
    player = state.mover
    stop = errands.next_stop(state, aim, style)
    if not state.acted and _should_rest(state, aim, stop):
        return _lodge(state, aim, stop, style) or turns.Rest()
    if cards.can_draw(state):
        return cards.Draw()
    gate = player.space.gate
    move = None if gate is None or gate in player.gates else _at_gate(state, aim, gate)
    if move is None and player.cards:
        move = _card(state, aim, stop)
    if move is None:
        move = errands.deed_here(state, aim, stop, style)
    if move is None and stop is not player.space:
        move = errands.walk(state, aim, stop)
    if move is None and state.hours and _lodges_midway(state) and errands.wants_new_day(state, aim, stop):
        move = _lodge(state, aim, stop, style)
    if move is None and state.hours:
        move = _spare_hours(state, aim)
    if move is not None:
        return move
    at_waypoint = aim.gate is None and player.space is aim.space
    return travel.Cross() if at_waypoint and _has_toll(state, aim) else turns.End()


def pursue_carelessly(state: RueState, aim: Aim, style: Style) -> Move:
    """As `pursue`, but blind to the draw, to cards and to spare hours: it walks on, or else ends the turn."""
    move = pursue(state, aim, style)
    if not isinstance(move, (cards.Draw, cards.Use, hours.Take)):
        return move
    player = state.mover
    if player.space.place is places.LIBRARY and errands.could_earn_a_tile(state):
        return move  # if it walked on, it would only turn back for the tile
    stop = errands.next_stop(state, aim, style)
    if stop is player.space:
        return turns.End() if isinstance(move, hours.Take) else move
    return errands.walk(state, aim, stop) or turns.End()


def _lodges_midway(state: RueState) -> bool:
    """Where the morning brings a new day for nothing, a bed is worth its price only in place of a rest."""
    return state.config.hospitality > 0 and not state.config.morning_bread


def _lodge(state: RueState, aim: Aim, stop: Space, style: Style) -> Move | None:
    """A gift that earns a new day, unless the turn that it saves would only be spent waiting for money."""
    player = state.mover
    gift = hospitality.least_gift(state) if style.gives else {}
    if not gift or not player.bread.owned() or player.space.place is places.INN:
        return None
    saving = (aim.price(player.rate) - player.wealth()) / player.level.income
    walking = (player.space.distance(stop) + stop.distance(aim.space)) / pace(player)
    return Give(weakest_rival(state), gift) if saving <= walking else None


def _has_toll(state: RueState, aim: Aim) -> bool:
    player = state.mover
    if player.space.place is places.UP:
        return not lacks_coins(player, aim.silver, aim.gold)
    return travel.has_toll(player)


def _should_rest(state: RueState, aim: Aim, stop: Space) -> bool:
    player = state.mover
    bread = player.bread
    if not player.glasses():
        return True
    if bread.owned() < state.config.step_bread:
        parting = aim.gate is not None and aim.gate.give_all
        return parting or not 0 < state.config.prices[player.space.place].get(BREAD, 0) <= player.wealth()
    if (player.space.place is places.INN and errands.would_sleep(state, aim, stop)) or _holds_remedy(
        state, aim, stop
    ):
        return False
    distance = player.space.distance(stop)
    if distance:
        return bread.spent > 0 and not travel.reach(state)
    gate = aim.gate
    if gate is None or stop is not aim.space:
        # A turn of waiting for money costs only its card, so it is the time for a rest that is due anyway.
        return not bread.unspent() and aim.price(player.rate) > player.wealth()
    if errands.wants_new_day(state, aim, stop):
        return True
    fresher = hours.capacity(state) < best_turn(player, state.hours)
    if gate is state.config.kings:
        return fresher and not aim.last_resort and lead_with(state, player, _lightable(state)) <= 0
    wanted = lamps_wanted(player, gate)
    walking = gate.steps * state.config.step_bread
    work = max(walking, gate.cost.bread + (wanted if wanted <= player.lamps.reserve else 0))
    return fresher and hours.capacity(state) < work and not demands.can_gain(state, gate)


def _holds_remedy(state: RueState, aim: Aim, stop: Space) -> bool:
    """Whether a card in play would do what a rest does."""
    for card in state.mover.cards:
        moves_on = card.new_day or card.rebake or card.steps or card.to
        if moves_on and _is_timely(state, card, aim, stop) and _is_affordable(state, card, aim, stop):
            return True
    return False


def _emptier_side(state: RueState) -> Side:
    if state.side != EITHER:
        return state.side
    lamps = state.mover.lamps
    return NIGHT if lamps.night.filled < lamps.day.filled else DAY


def _lightable(state: RueState) -> int:
    return min(hours.capacity(state), state.mover.lamps.placeable(_emptier_side(state)))


def _at_gate(state: RueState, aim: Aim, gate: Gate) -> Move | None:
    if not demands.can_gain(state, gate):
        return None
    if gate is state.config.kings:
        lamps = _lightable(state)
        if lead_with(state, state.mover, lamps) <= 0 and not (aim.gate is gate and aim.last_resort):
            return None
        return hours.Put(LAMP, lamps, _emptier_side(state)) if lamps else GainGate(gate.id)
    if not gate.give_all:
        return GainGate(gate.id)
    return GainGate(gate.id, heir=weakest_rival(state)) if aim.gate is gate else None


def weakest_rival(state: RueState) -> SeatId:
    """Of equals, the one who plays soonest."""
    seats = state.config.seats
    standings = [scoring.total(state.config, player) + 200 * player.level.number for player in state.players]
    return min(seats[state.turn + 1 :] + seats[: state.turn], key=lambda seat: standings[seat])


def _card(state: RueState, aim: Aim, stop: Space) -> Move | None:
    player = state.mover
    full = len(player.cards) >= state.config.hand
    spare: Move | None = None
    for card in player.cards:
        if not _is_affordable(state, card, aim, stop):
            continue
        if not player.has[card.suit] or _is_timely(state, card, aim, stop):
            return cards.Use(card.id)
        if full and spare is None and not card.to and not (card.bench and aim.gold):
            spare = cards.Use(card.id)  # to make room for the next draw
    return cards.Discard() if full and cards.is_stuck(state) and not _saving_cards(aim) else spare


def _saving_cards(aim: Aim) -> int:
    return 0 if aim.gate is None else aim.gate.cards


def _is_affordable(state: RueState, card: Card, aim: Aim, stop: Space) -> bool:
    """Whether a card can be spent without using up what the aim needs."""
    player = state.mover
    if not cards.can_use(state, card):
        return False
    if not player.has[card.suit]:
        return True
    if len(player.cards) <= _saving_cards(aim):
        return False
    cost = card.cost
    gate = aim.gate
    if cost.bread:
        due = player.space.distance(stop) * state.config.step_bread + errands.loaves_needed(state, aim)
        if player.bread.unspent() - cost.bread < due:
            return False
    if gate is None:
        return not cost.worth or player.has[COPPER] >= cost.copper or player.has[SILVER] > aim.silver
    if cost.lamps and (gate.lamps[DAY] or gate.lamps[NIGHT]) and player.lamps.active and not card.clock:
        return False
    return not cost.lamps or player.lamps.unspent() - cost.lamps >= gate.cost.lamps


def _is_timely(state: RueState, card: Card, aim: Aim, stop: Space) -> bool:
    player = state.mover
    distance = player.space.distance(stop)
    if card.to:
        landing = cards.destination(player, card)
        return landing is player.space or landing.distance(stop) < distance
    if card.steps:
        reach = travel.reach(state)
        if aim.gate is not None and aim.gate.steps:
            return distance > reach or reach < aim.gate.steps - state.walked <= reach + card.steps
        return distance > reach or 2 * (distance - state.free_steps) >= card.steps
    if card.new_day or card.rebake:
        return errands.wants_new_day(state, aim, stop) or (card.new_day and player.long.reserve == 0)
    if card.bench:
        return lacks_coins(player, aim.silver, aim.gold) and player.wealth() + card.copper >= aim.price(
            player.rate
        )
    if aim.gate is not None and aim.gate.give_all and (card.bread or card.copper or card.silver):
        return player.wealth() < aim.gate.least_worth
    if card.hours:
        return player.glasses() >= state.hours + card.hours
    if card.light:
        return player.lamps.reserve > 1 and errands.kept_side(state) == hours.usual_side(state)
    if card.clock:
        return player.clocks() < 2
    return player.lamps.spent > 2 if card.refill else True


def _spare_hours(state: RueState, aim: Aim) -> Move | None:
    """Light lamps where a clock keeps them, or take more. Spending every hour also brings the new day sooner."""
    player = state.mover
    gate = aim.gate
    side = errands.kept_side(state)
    if gate is not None and side != EITHER and gate.lamps[OPPOSITE[side]] and not gate.lamps[side]:
        side = EITHER  # the lamps are needed on the other side
    most = min(hours.capacity(state), MOST_LISTED)
    if most and side != EITHER and player.lamps.reserve:
        return hours.Put(LAMP, min(most, player.lamps.placeable(side)), side)
    most = min(most, player.lamp_room())
    return hours.Take(most) if most else None
