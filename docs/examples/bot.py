"""An outside bot for any game: it takes one of the listed moves by chance.

questbox simulate ruby --players mine,random --bot "mine=python docs/examples/bot.py" --games 20
"""

import json
import sys


def choose(request):
    moves = request["moves"]
    # The request's own number keeps a run repeatable; request["view"] is what this player sees.
    return moves[request["random"] % len(moves)]


for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
