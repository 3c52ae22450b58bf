"""One of the release's bots as an outside bot. Run as a script, with the release's questbox on the path.

Each answer also has the processor `seconds` that the decision took.
"""

import json
import sys
import time


def main(bot):
    from questbox.bots.roster import Roster
    from questbox.engine.chance import Rng
    from questbox.games import find_box

    roster = None
    for line in sys.stdin:
        request = json.loads(line)
        if roster is None:
            box, options = find_box(request["game"]), request["options"]
            known = {option.name: options[option.name] for option in box.options}
            roster = Roster(box, box.open(request["players"], known, box.components("1")), known, {})
        seat = request["players"].index(request["player"])
        state = roster.game.sample(request["view"], seat, Rng.seeded(request["random"]))
        began = time.process_time()
        move = roster.make(bot, seat, request["random"]).decide(state, request["at"])
        seconds = time.process_time() - began
        print(json.dumps({"move": roster.game.spell(state, seat, move), "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
