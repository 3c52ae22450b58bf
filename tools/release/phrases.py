"""Ways to write each game's moves, right and wrong. `|` parts choices, and <name> is one of WORDS."""

MOVES = {
    "ruby": {
        **dict.fromkeys(
            ["roll", "stop", "exchange", "buy", "pass", "free", "crusade", "remount", "decline", "swear"], ""
        ),
        "turn": "<card>|<card>|<card>|a 1|1a|e9|a5|3|",
        "call": "<danger>|<danger>|<danger>|star|drag|the <danger>|",
        "award": "<player>|<player>|<who>|",
        "vote": "yes|no|yes|no|y|maybe|yes no|",
        "sing": "<verse> / <verse>|<verse>/<verse>|<verse>//<verse> /|<verse>|/|<verse> / <verse> / <verse>|"
        "<long>|I like your <rhyme> / and you like my <rhyme>|<rhyme> / <rhyme>|<song>|<song>|",
        "say": 'good luck, Scunthorpe|hello|oh <rude>!|<rude>s|d a m n|a / b|it\'s "fine" [bold]|été|',
    },
    "gold": {
        "attack": "<place> <hero>|<place> <hero>|<hero> <place>|<place>|<hero>|<dragon> <hero>|",
        "offer": "even|earned|EVEN|<who>=<tokens> <who>=rest|me=<few> you=rest|me=<few> <player>=rest|"
        "<player>: <few>, <player>: the rest|<player> <few> <player> rest|me <few>; you rest|me=all|"
        "me=rest you=rest|me= you=rest|me 0 <player> rest|me gold you rest|<tokens>|x me=all|me=<few>|"
        "<player>=rest|me=<few> me=rest|<player>=<few> / <player>=<few> / <player>=rest|",
        "accept": "||<answer>",
        "refuse": "||<answer>",
        "walk": "|away|AWAY|off",
        "divide": "even|<few> / rest|<few>/<few>/rest|<tokens> ; rest|rest / rest|all / nothing|all|"
        "<few> <bar> rest|<few> / <few>|/|<few> / <few> / <few> / rest|earned|",
        "choose": "<number>|<place>|share <place>|<colour>|1 2|",
        "steal": "<who>|<player>|from <who>|<colour>|<who> <who>|",
        "take": "<colour>|<colour>|1 <colour>|1<colour>|2 <colour>|1|black|",
        "trade": "<player> <few> for <few>|<player> silver for <few>|<who> <tokens> for <tokens>|"
        "<player> nothing for <few>|<player> all FOR nothing|<player> for <few>|<player> <few>|"
        "<player> nothing for nothing|<player> silver for silver|<player> silver for all|",
        "reveal": "",
        "done": "",
        "play": "<magic>|<magic>|<magic> <target>|<title>|<title> <target>|<magic> <target> <target>|"
        "carpet <hero>|mask <who> <hero>|ward <place>|rod <place>|rod <dragon>|glove <who>|hand <colour>|"
        "s|h|sw|<held>|<held>|<held> <target>|<held> <target>|<held> <player> <hero>|",
    },
    "rue": {
        **dict.fromkeys(["draw", "discard", "cross", "pray", "sleep", "refill", "rest"], ""),
        "go": "<space> <side>|<space>|<space>|to <space>|to the <space> <side>|<gate> gate|king's gate|"
        "the <space>|<side> <space>|to|",
        "put": "<amount> <tile> <side> <glass>|<tile>|<amount> <tile>|<side> <glass> <amount> <tile>|"
        "lamps <side>|<tile> <amount>|<amount> <thing>|",
        "take": "<amount> lamps <glass>|lamp|lamps|<amount>|<glass>|<amount> <tile>|<amount> lamps <side>|",
        "use": "<card> <side>|<card>|<held> <side>|<held>|<held>|<side> <held>|",
        "gate": "||<side>|<gate>|<gate> <side>|king's|virgins’|camel <shares>|<shares>|<shares>",
        "buy": "<amount> <thing>|<ware>|<ware>|<ware> <amount>|<amount> <ware>|lamps|",
        "change": "<sum> <coin> to <coin>|<coin>|<sum>|<coin> into <coin>|<sum> <coin> for <coin>|"
        "<sum> <coin> <coin>|<sum> <coin>|to <coin>|bread to <coin>|",
        "light": "|<side>|lamp <side>|lamps|2",
        "alms": "|copper|bread|cross|<thing>|5 copper",
        "give": "<player> <amount> <thing>|<player> <thing> and <thing>|<amount> <thing> to <player>|"
        "<who> <thing>|<player> <sum> <coin>, <amount> <tile>|<player> card|<player> <card>|"
        "<player> <gate>|<player> <ware>|<player>|",
        "end": "|clear|turn|turn clear|clear turn",
    },
}

_NUMBER = "1|1|2|2|3|4|5|0|7|01|-1|1.5|99|1000000|1000001|99999999999|٣|²|one"
WORDS = {
    "ruby": {
        "card": "|".join(row + column for row in "abcd" for column in "1234"),
        "danger": "monster|witch|wizard|dragon",
        "rhyme": "hat|cat|HAT!|night|kite|day|grey|you|blue|true|love|of|me|sea|eyes|prize|orange|42|été",
        "verse": "you are my <rhyme>|oh what a lovely <rhyme>|la|<rhyme>|you <rude> old <rhyme>|...",
        "song": "I like your hat / and I like your cat|oh be my light / all through the night",
    },
    "gold": {
        "number": _NUMBER,
        "place": "1|2|3|4|1|2|3|4|0|5|<number>",
        "hero": "knight4|knight3|thief|wizard|knight 4|k4|k3|k|knight|wiz|w|t|th2|4|3|2|1|14|knight5|cook",
        "colour": "silver|silver|gold|gold|red|green|blue|purple|yellow|white|black|s|g|go|b|bl|r|grn|wht|"
        "blk|bu|bk|reds|golds|diamond|diamonds|white diamond|blackdiamonds|pink",
        "few": "silver|1silver|1 gold|red|nothing|all silver|<colour>|1<colour>",
        "tokens": "<few>|<number><colour>|<number> <colour>|<few>+<few>|<few>, <few>|<few> and the <few>|"
        "2 x <colour>|2x<colour>|2*<colour> & <few>|2 <colour> tokens|<colour> gems|all|everything|none|0|-|"
        "all <colour>|all - <few>|2|2 3|rest|<few>+rest|",
        "answer": "<place>|<who>|<player>|<player> <place>|#<place>|offer <place>|trade <place>|it|deal|"
        "<player> offer #<place>|<player> <player>|<number>",
        "target": "<place>|<place>|<who>|<player>|<hero>|<colour>|<dragon>",
    },
    "rue": {
        "amount": "||1|1|2|3|6|12|13|<number>",
        "number": _NUMBER,
        "sum": "|1|2|5|10|10|20|100|<number>",
        "side": "|day|night",
        "glass": "||1hr|2hr|1-hr|2-hr|hourglass|hourglasses|3hr",
        "tile": "bread|lamp|lamps|lamps|breads",
        "coin": "copper|silver|gold|coppers|cross|crosses",
        "ware": "bread|bread|map|maps|guidebook|guidebooks|compass|compasses|clock|clocks|day-clock|"
        "night-clock|day clock|night clock|clock day|clock night",
        "thing": "<tile>|<coin>|<coin>|<ware>|1hr|2hr|1hr hourglass|2-hr hourglasses|hourglass|camel",
        "shares": "<player>|<player> rest|<player> <amount> <coin>, <player> rest|<player>, <player>|"
        "<player> <amount> <coin> <amount> bread|<player> 1 copper,<player> 1 bread, <player>|"
        "<player> 1 copper, <player> 1 copper|<player> map|<player> ,|<who>",
    },
}

# What is no move of any game, or is one only for the clock.
ODD = [
    *("", " ", "timeout", "resign now", "help", "1", "?", "ann: pass", "yes", "flip a1", "x" * 5000),
    *("\x1b[31m", "say \x07", "pa\u200bss", "ＥＮＤ", "end\n", "done\tnow"),
]


def edition_words(game, edition):
    """The words that come from the components."""
    if game == "ruby":
        return {"rude": edition["manners"]["rude_words"], "long": ["la/" * 300, "la/" * 600, "la " * 200]}
    if game == "gold":
        dragons = [dragon["name"].split()[-1] for dragon in edition["dragons"]]
        return {
            "dragon": dragons + [name[:1] for name in dragons],
            "magic": list(edition["cards"]),
            "title": [card["name"] for card in edition["cards"].values()],
            "bar": ["|"],
        }
    streets = [gate["street"] for gate in edition["gates"].values() if "street" in gate]
    return {
        "space": [space for level in edition["level"] for space in level["ring"]] + streets,
        "gate": list(edition["gates"]),
        "card": list(edition["cards"]),
    }
