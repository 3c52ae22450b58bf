"""The table in sentences: all of it for a screen reader, and one thing at a time on request."""

from questbox.engine.words import counted, listing
from questbox.games.gold.board.drafts import new_draft
from questbox.games.gold.board.points import points_so_far
from questbox.games.gold.board.scene import GAME_OVER, Scene, told
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import in_words
from questbox.games.gold.pieces import BLACK, COINS, COLOUR_WORDS, Card
from questbox.games.gold.view import DragonView, MarketView, SharingView

TOPICS = {
    "dragons": "Every dragon's treasure and attackers, in full.",
    "players": "Everybody's adventurers and tokens.",
    "cards": "What your Magic Object cards do.",
    "key": "How to read the board, and how to amend an offer.",
}
_AMENDING = (
    "To amend an offer or a division, type plus or minus and a colour: +gold takes one, and -2silver bob gives "
    "bob two."
)
_TRADING = "At the market, +blue -2silver bob proposes that trade."
_KEY = [
    "A dragon's card shows its treasure, its attackers, and their hits out of its strength, as in 4/7. "
    "+? is the treasure that it hides until it is slain.",
    "An adventurer in brackets is ready. 'at 2' is fighting dragon 2, and zz is resting. "
    "'can hit' gives the attacks of a player's ready adventurers.",
    "Your own screen is exact. The others hold what you saw them take, and the last column, ?, counts the tokens "
    "that they have since won or lost unseen; a ? there means as many won as lost. "
    "A gem beside a number marks who seems to have most.",
]


def dragon_sentence(scene: Scene, dragon: DragonView) -> str:
    slain = scene.is_slain(dragon)
    hits = "is slain" if slain else f"has taken {dragon['damage']} of {dragon['strength']} hits"
    text = f"Dragon {dragon['place']}, {dragon['name']}, {hits}. It has {told(dragon['treasure'])}"
    if not slain and scene.view["bag_count"]:
        text += ", and hides more" if dragon["hidden"] is None else f", and hides {dragon['hidden']} more"
    attackers = [f"{one['player']}'s {one['adventurer']}" for one in dragon["attackers"]]
    text += f". Attacked by {listing(attackers)}." if attackers else "."
    return text + (f" {dragon['ward']}'s ring keeps others away." if dragon["ward"] else "")


def adventurer_words(scene: Scene, name: str, adventurer: str) -> str:
    """Such as "ready" or "at dragon 2"."""
    dragon = scene.fighting(name, adventurer)
    if dragon is not None:
        return f"at dragon {dragon['place']}"
    return "ready" if adventurer in scene.players[name]["ready"] else "resting"


def screen_sentence(scene: Scene, name: str) -> str:
    player = scene.players[name]
    who = "You have" if name == scene.own else f"{name} has"
    if player["tokens"] is None and player["token_count"]:
        text = f"{who} {counted(player['token_count'], 'token')}, and was seen to take {told(player['remembered'])}"
        in_doubt = scene.unseen(name) or "in_doubt" in player
        return f"{text}, but has won or lost some unseen." if in_doubt else f"{text}."
    if not player["token_count"]:
        return f"{who} no tokens."
    sure, leads = points_so_far(scene, name)
    text = f"{who} {told(player['remembered'])}: {counted(sure, 'point')}"
    if leads:
        text += f", and {leads} for most gems"
        if not scene.over:
            text += " if the leads hold"
    return f"{text}."


def _player(scene: Scene, name: str) -> str:
    player = scene.players[name]
    text = screen_sentence(scene, name)
    if scene.over:
        return text
    for state, adventurers in (("Ready", player["ready"]), ("Resting", player["resting"])):
        if adventurers:
            text += f" {state}: {listing(adventurers)}."
    if player["card_count"]:
        text += f" Cards: {listing(player['cards'] or []) or player['card_count']}."
    return text


def card_sentence(scene: Scene, card: Card) -> str:
    printed = scene.config.edition.cards[card]
    return f"{printed.name} (play {card}): {printed.text}"


def values_sentence(config: GoldConfig) -> str:
    each = config.points.token
    coins = listing([f"{COLOUR_WORDS[coin]} {each[coin]}" for coin in COINS])
    text = f"Points: {coins}; most gems of a colour {config.lead}; "
    if config.advanced:
        text += f"a set of five gems {config.points.gem_set}; "
    text += f"the black diamond {each[BLACK]}"
    return f"{text}, but then gems score 0." if config.curse else f"{text}."


def _sharing(scene: Scene, sharing: SharingView) -> list[str]:
    phase, offer = scene.view["phase"], sharing["offer"]
    if phase in ("steal", "take"):
        if sharing["victim"] is None:
            locked = f" Locked against them: {listing(sharing['locked'])}." if sharing["locked"] else ""
            return [f"Thieves steal, in turn: {listing(sharing['thieves'])}.{locked}"]
        seen = "" if sharing["screen"] is None else f" It holds {told(sharing['screen'])}."
        return [f"{sharing['thieves'][0]} looks behind {sharing['victim']}'s screen, to take a token.{seen}"]
    if phase == "choose":
        shares = [
            f"Share {n} is {told(share)}."
            for n, share in enumerate(sharing["shares"], 1)
            if share is not None
        ]
        return [" ".join([f"Choosing a share, in turn: {listing(sharing['queue'])}.", *shares])]
    hoard = f"{listing(sharing['slayers'])} share {told(sharing['hoard'])}."
    if phase == "draft":
        return [f"{hoard} They take one token each, in turn: {listing(sharing['queue'])}."]
    if phase == "divide":
        return [f"{hoard} {sharing['slayers'][-1]} makes the shares, and gets the last one left."]
    counts = [f"{name} {scene.players[name]['offers_left']}" for name in sharing["slayers"]]
    left = f"Offers left: {listing(counts)}."
    if offer is None:
        return [f"{hoard} No offer stands. {left}"]
    terms = "; ".join(f"{name} gets {told(share)}" for name, share in offer["shares"].items())
    return [
        f"Offer {offer['number']}, by {offer['player']}: {terms}. Agreed: {listing(offer['accepted'])}. {left}"
    ]


def _market(scene: Scene, market: MarketView) -> list[str]:
    done = f" Done: {listing(market['done'])}." if market["done"] else ""
    left = ""
    if scene.own is not None:
        left = f" You have {counted(scene.players[scene.own]['offers_left'], 'offer')} left."
    lines = [f"The market is open.{left}{done}"]
    for trade in market["trades"]:
        give, want = trade["give"], trade["want"]
        terms = "something" if give is None or want is None else f"{told(give)} for {told(want)}"
        lines.append(f"Trade {trade['number']}: {trade['player']} offers {trade['partner']} {terms}.")
    return lines


def _talk(scene: Scene) -> list[str]:
    market, sharing = scene.view["market"], scene.sharing
    if market is not None:
        return _market(scene, market)
    return [] if sharing is None else _sharing(scene, sharing)


def advice(scene: Scene) -> list[str]:
    view = scene.view
    draft = new_draft(scene)
    if draft is None or view["market"] is not None or scene.sharing is None or scene.sharing["offer"]:
        return []
    label = "share " if view["phase"] == "divide" else ""
    shares = "; ".join(f"{label}{owner}, {in_words(share)}" for owner, share in draft.shares.items())
    return [f"An amendment would start from: {shares}."]


def table(scene: Scene) -> list[str]:
    """The whole position. During a talk the dragons are left out, since the clock is running."""
    players = [_player(scene, name) for name in scene.own_first(list(scene.players))]
    if scene.over:
        return [GAME_OVER, *players]
    if talk := _talk(scene):
        return [*talk, *[screen_sentence(scene, name) for name in scene.own_first(list(scene.players))]]
    return [
        *[dragon_sentence(scene, dragon) for dragon in scene.dragons],
        *players,
        f"{', '.join(scene.progress())}.",
    ]


def detail(scene: Scene, topic: str, with_symbols: bool) -> list[str]:
    """One of the TOPICS. The key explains the drawing only `with_symbols`."""
    config = scene.config
    if topic == "dragons":
        return [
            *[dragon_sentence(scene, dragon) for dragon in scene.dragons],
            f"{', '.join(scene.progress())}.",
        ]
    if topic == "players":
        return [_player(scene, name) for name in scene.own_first(list(scene.players))]
    if topic == "cards":
        nothing = "No card of yours is in sight." if config.advanced else "The basic rules have no cards."
        return [card_sentence(scene, card) for card in dict.fromkeys(scene.hand)] or [nothing]
    amending = _AMENDING if "market" in config.edition.left_out else f"{_AMENDING} {_TRADING}"
    return [*(_KEY if with_symbols else []), values_sentence(config), amending]
