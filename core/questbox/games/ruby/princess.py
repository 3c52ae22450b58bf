"""Winning and freeing the princess: by a six, a card, a duel or a song."""

from questbox.engine.state import NOBODY
from questbox.games.ruby import cards, figures, manners, rubies, saga, story
from questbox.games.ruby.flow import end_turn, stop_waiting_for
from questbox.games.ruby.state import NO, SILENT, SING, VOTE, YES, Knight, RubyState
from questbox.games.ruby.table import NOWHERE, START, TOP_LEVEL


def gain(state: RubyState, knight: Knight) -> None:
    """Make a knight her protector. If that puts the Rubylight out, it counts towards the jackpot."""
    state.protector = knight.seat
    if state.danger == NOWHERE:
        return
    state.danger = NOWHERE
    state.previous = NOBODY
    state.count(figures.SAVES)
    if state.table.level < TOP_LEVEL:
        return
    knight.saves += 1
    if state.events is not None:
        saga.save(state, knight)
    if knight.saves == state.table.edition.jackpot_saves:
        knight.saves = 0
        rubies.earn(state, knight, state.jackpot_small, state.jackpot_large)
        state.jackpot_small = 0
        state.jackpot_large = 0
        state.count(figures.JACKPOTS)


def reward_six(state: RubyState, knight: Knight) -> None:
    rubies.earn(state, knight, 0, 1)
    if state.events is not None:
        saga.six(state, knight)
    if not knight.on_foot:
        gain(state, knight)


def find_card(state: RubyState, knight: Knight) -> None:
    """The knight has the card that frees her: the one at `state.turned`, or else a bought one."""
    if knight.on_foot:
        if state.events is not None:
            story.put_back(state, knight, "ruby.on-foot", "cannot save the princess on foot")
        end_turn(state)
    elif state.table.level == TOP_LEVEL and not knight.small and not knight.large:
        state.phase = SING
        if state.events is not None:
            saga.must_sing(state, knight)
    else:
        if state.events is not None:
            saga.free(state, knight)
        cards.use_danger_card(state, knight, state.turned)
        if state.previous != NOBODY and state.previous != knight.seat:
            rubies.pay_large(state, knight, state.previous, "ruby.ransom")
        gain(state, knight)
        if state.turned != NOWHERE:
            end_turn(state)


def duel(state: RubyState, challenger: Knight, defender: Knight) -> None:
    rolls: list[list[int]] = []
    while not rolls or rolls[-1].count(6) != 1:
        rolls.append([state.roll_die(), state.roll_die()])
    winner = challenger if rolls[-1][0] == 6 else defender
    loser = defender if winner is challenger else challenger
    loser.square = START
    loser.on_foot = True
    state.count(figures.DUELS)
    if state.events is not None:
        saga.duel(state, challenger, defender, rolls)
        saga.duel_won(state, winner, loser)
    gain(state, winner)


def sing(state: RubyState, knight: Knight, song: str) -> None:
    state.songs = [*state.songs, song]
    state.phase = VOTE
    state.waiting = [other.seat for other in state.knights if other is not knight]
    state.count(figures.SONGS)
    if state.events is not None:
        saga.song(state, knight, manners.bleep(state.table.edition, song))
    manners.overhear(state, knight, song)


def decline(state: RubyState, knight: Knight) -> None:
    if state.events is not None:
        saga.decline(state, knight)
    end_turn(state)


def vote(state: RubyState, voter: Knight, liked: bool) -> None:
    voter.answer = YES if liked else NO
    stop_waiting_for(state, voter.seat)
    if state.events is not None:
        saga.vote(state, voter, liked)
    if not state.waiting:
        _count_votes(state, state.knights[state.turn])


def _count_votes(state: RubyState, singer: Knight) -> None:
    answers = [knight.answer for knight in state.knights]
    for knight in state.knights:
        knight.answer = SILENT
    against = answers.count(NO)
    agreed = against == 0 if state.table.unanimous else answers.count(YES) > against
    if state.events is not None:
        saga.verdict(state, singer, agreed)
    if agreed:
        cards.use_danger_card(state, singer, state.turned)
        gain(state, singer)
    else:
        rubies.earn(state, singer, 0, 1)
    end_turn(state)
