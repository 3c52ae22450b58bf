"""What follows a move by itself: passing the turn, dismounting, and ending the game."""

from questbox.engine.seats import ONLY, SeatId
from questbox.engine.state import FINISHED, ROUND_LIMIT
from questbox.engine.words import counted
from questbox.games.ruby.actions import cards, treasury
from questbox.games.ruby.pieces import NO_CARD, NOWHERE
from questbox.games.ruby.state import PRINCESS_AT_STAKE, ROLL, Knight, RubyState


def end_turn(state: RubyState) -> None:
    """Pass the turn to the next knight. After the last round, this ends the game."""
    cards.deal_again_if_stuck(state)
    state.turn = turn = state.config.after(state.turn)
    state.waiting = ONLY[turn]
    state.phase = ROLL
    state.turned = NOWHERE
    if turn == state.first:
        if state.round < state.config.max_rounds:
            state.round += 1
        else:
            state.ending = ROUND_LIMIT
            state.has_news = True


def settle(state: RubyState, mover: SeatId) -> None:
    """After a move that set `has_news`: knights who swore dismount, and a full castle wins, the mover's first."""
    state.has_news = state.config.edition.always_settles
    knights = state.knights
    for knight in knights:
        if knight.must_dismount:
            _dismount(state, knight)
    for step in range(len(knights)):
        knight = knights[(mover + step) % len(knights)]
        if knight.has_full_castle():
            _win(state, knight)
            return
    if state.ending is not None:
        text = f"The game is over after {counted(state.round, 'round')}. The fullest castle wins."
        state.tell("round-limit", "ruby.win", text)


def _dismount(state: RubyState, knight: Knight) -> None:
    if state.phase in PRINCESS_AT_STAKE:
        state.has_news = True  # look again after the next move
        return
    knight.must_dismount = False
    knight.on_foot = True
    state.narrate(knight.seat, "dismount", "ruby.on-foot", "must get off the horse and walk.")


def _win(state: RubyState, knight: Knight) -> None:
    config = state.config
    if knight.large < config.large_spaces:
        treasury.exchange(state, knight, config.large_spaces - knight.large)
    state.ending = FINISHED
    state.winner = knight.seat
    if config.has_princess:
        state.princess.go_to_winner(knight.seat)
        state.danger = NO_CARD
    if state.events is not None:
        prize = "the game and the princess" if config.has_princess else "the game"
        lead = f"Hooray! {knight.name}'s castle is full of rubies. "
        state.narrate(knight.seat, "win", config.win_rule, f"wins {prize}!", lead=lead)
