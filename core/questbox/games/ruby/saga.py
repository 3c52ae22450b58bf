"""The sentences that tell of the princess, her dangers, and the knights' songs and manners."""

from questbox.engine.state import NOBODY
from questbox.engine.words import counted, listing
from questbox.games.ruby.state import ALARM, Knight, RubyState
from questbox.games.ruby.story import rolls_of, rubies, tell_of
from questbox.games.ruby.table import NOWHERE


def names_of(state: RubyState, seats: list[int]) -> list[str]:
    return [state.knights[seat].name for seat in seats]


def six(state: RubyState, knight: Knight) -> None:
    rule = "ruby.six"
    if state.protector == knight.seat:
        text = f"A lucky 6! {knight.name} wins a large ruby, and keeps the princess."
    elif knight.on_foot:
        rule = "ruby.on-foot"
        text = f"A lucky 6! {knight.name} wins a large ruby, but cannot win the princess on foot."
    elif state.danger != NOWHERE:
        rule = "ruby.captive"
        text = f"A lucky 6! {knight.name} frees the princess and wins a large ruby. The Rubylight goes out."
    else:
        text = f"A lucky 6! {knight.name} wins the princess and a large ruby."
    tell_of(state, knight, "six", rule, text, {})


def alarm(state: RubyState, raiser: Knight) -> None:
    danger = state.card_name(state.danger)
    text = f"Alarm! The Rubylight shines: the {danger} is after the princess!"
    tell_of(state, raiser, "alarm", "ruby.alarm", text, {"danger": danger})
    table = state.table
    for knight in state.knights:
        if knight.on_foot and knight is not raiser:
            text = f"{table.names[knight.seat]} is on foot, and cannot help."
            state.tell("cannot-help", "ruby.on-foot", text, {"player": table.names[knight.seat]})
    for seat in state.waiting:
        name = table.names[seat]
        found = {table.place_names[at]: state.card_name(state.course[at]) for at in table.own_places[seat]}
        text = f"{name} peeks, and sees {listing([f'the {card} at {at}' for at, card in found.items()])}."
        veiled = f"{name} peeks under {len(found)} cards, looking for the {danger}."
        state.confide([seat], "search", "ruby.alarm", text, {"player": name, "cards": found}, veiled)


def answer(state: RubyState, knight: Knight, calls: bool) -> None:
    deed = f'whispers "{state.card_name(state.danger)}!"' if calls else "passes in secret."
    data = {"player": knight.name, "calls": calls}
    veiled = f"{knight.name} answers in secret."
    state.confide([knight.seat], "answer", "ruby.alarm", f"{knight.name} {deed}", data, veiled)


def race(state: RubyState, callers: list[int], rolls: list[int]) -> None:
    names = names_of(state, callers)
    text = f"{listing(names)} have the card! Who is fastest? {rolls_of(state, callers, rolls)}."
    state.tell("race", "ruby.rescue", text, {"rolls": dict(zip(names, rolls, strict=True))})


def rescue(state: RubyState, knight: Knight, place: int) -> None:
    where = None if place == NOWHERE else state.table.place_names[place]
    text = (
        f'{knight.name} shouts "{state.card_name(state.danger)}!", saves the princess and wins a large ruby. '
        "The Rubylight goes out."
    )
    tell_of(state, knight, "rescue", "ruby.rescue", text, {"place": where})


def same_time(state: RubyState) -> None:
    judge = state.knights[state.waiting[0]]
    names = names_of(state, state.tied)
    text = f"{listing(names)} shout at the same time! {judge.name} must choose who gets the princess."
    tell_of(state, judge, "same-time", "ruby.same-time", text, {"callers": names})


def award(state: RubyState, judge: Knight, recipient: Knight) -> None:
    if recipient is judge:
        text = f"{judge.name} keeps the princess. The Rubylight goes out."
    else:
        text = f"{judge.name} gives the princess to {recipient.name}. The Rubylight goes out."
    tell_of(state, judge, "award", "ruby.same-time", text, {"to": recipient.name})


def captive(state: RubyState) -> None:
    danger = state.card_name(state.danger)
    text = f"Oh no! Nobody comes to help, and the {danger} catches the princess."
    previous = None if state.previous == NOBODY else state.knights[state.previous].name
    state.tell("captive", "ruby.captive", text, {"danger": danger, "previous": previous})


def free(state: RubyState, knight: Knight) -> None:
    danger = state.card_name(state.danger)
    text = f"{knight.name} frees the princess with the {danger} card! The Rubylight goes out."
    tell_of(state, knight, "free", "ruby.ransom", text, {"danger": danger})


def save(state: RubyState, knight: Knight) -> None:
    left = state.table.edition.jackpot_saves - knight.saves
    small = state.jackpot_small
    large = state.jackpot_large
    if left:
        text = f"{knight.name} must save her {counted(left, 'more time')} to win the jackpot."
        tell_of(state, knight, "save", "ruby.jackpot", text, {"saves": knight.saves})
        return
    if small or large:
        text = f"Jackpot! {knight.name} wins {rubies(small, large)}."
    else:
        text = f"{knight.name} wins the jackpot, but oh dear, it is empty!"
    tell_of(state, knight, "jackpot", "ruby.jackpot", text, {"small": small, "large": large})


def duel(state: RubyState, challenger: Knight, defender: Knight, rolls: list[list[int]]) -> None:
    dice = ", ".join([f"{one}-{other}" for one, other in rolls])
    text = f"A duel! {challenger.name} and {defender.name} roll until just one has a 6: {dice}."
    tell_of(state, challenger, "duel", "ruby.duel", text, {"other": defender.name, "rolls": rolls})


def duel_won(state: RubyState, winner: Knight, loser: Knight) -> None:
    text = f"{winner.name} wins the princess! {loser.name} loses the horse, and walks back to the start."
    if state.danger != NOWHERE:
        text += " The Rubylight goes out."
    tell_of(state, winner, "duel-won", "ruby.duel", text, {"loser": loser.name})


def must_sing(state: RubyState, knight: Knight) -> None:
    text = f"{knight.name} has the right card but no rubies, and must sing a love song to free the princess!"
    tell_of(state, knight, "minstrel", "ruby.minstrel", text, {})


def song(state: RubyState, knight: Knight, text: str) -> None:
    tell_of(
        state, knight, "song", "ruby.minstrel", f'{knight.name} kneels and sings: "{text}"', {"text": text}
    )


def decline(state: RubyState, knight: Knight) -> None:
    text = f"{knight.name} is too shy to sing. The princess must wait."
    tell_of(state, knight, "decline", "ruby.minstrel", text, {})


def vote(state: RubyState, voter: Knight, liked: bool) -> None:
    text = f"{voter.name} claps, and votes yes." if liked else f"{voter.name} frowns, and votes no."
    tell_of(state, voter, "vote", "ruby.minstrel", text, {"yes": liked})


def verdict(state: RubyState, singer: Knight, agreed: bool) -> None:
    if agreed:
        text = f"What a song! {singer.name} frees the princess. The Rubylight goes out."
    else:
        text = f"The song does not free the princess, but {singer.name} gets a large ruby for trying."
    tell_of(state, singer, "verdict", "ruby.minstrel", text, {"agreed": agreed})


def say(state: RubyState, knight: Knight, text: str) -> None:
    tell_of(state, knight, "say", "ruby.manners", f'{knight.name} says: "{text}"', {"text": text})


def swear(state: RubyState, knight: Knight) -> None:
    text = f"Tut, tut! {knight.name} said a rude word"
    if knight.on_foot:
        text += ", but is already on foot."
    elif state.phase >= ALARM:
        text += ", and will have to walk once this is settled."
    else:
        text += "."
    tell_of(state, knight, "swear", "ruby.manners", text, {})


def dismount(state: RubyState, knight: Knight) -> None:
    tell_of(state, knight, "dismount", "ruby.on-foot", f"{knight.name} must get off the horse and walk.", {})


def remount(state: RubyState, knight: Knight, price: int) -> None:
    text = f"{knight.name} pays {rubies(price, 0)} into the jackpot, and is back on the horse!"
    tell_of(state, knight, "remount", "ruby.horse", text, {})
