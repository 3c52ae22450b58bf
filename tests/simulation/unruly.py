"""An outside bot that misbehaves once: `unruly.py HOW` in a folder with no file `done`. It notes its processes."""

import json
import os
import subprocess
import sys
import time

how = sys.argv[1]
if how == "hang":
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    with open("pids", "a") as pids:
        pids.write(f"{os.getpid()} {child.pid}\n")

for line in sys.stdin:
    answer = json.dumps({"move": json.loads(line)["moves"][0]})
    if "always" in sys.argv or not os.path.exists("done"):
        open("done", "w").close()
        if how == "crash":
            raise ValueError("out of ideas")
        if how == "mute":
            os.close(1)
        if how in ("hang", "mute"):
            time.sleep(60)
        while how in ("stdout", "stderr"):
            getattr(sys, how).write("x" * 5000)
        answers = {
            "twice": f"{answer}\n{answer}\n",
            "illegal": '{"move": "take 9"}',
            "resign": '{"move": "resign"}',
        }
        answer = answers.get(how, how)
    print(answer, flush=True)
