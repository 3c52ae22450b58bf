"""Describing where two traces of a case part."""

import difflib
import json
from itertools import islice, zip_longest

MISSING = (0, "nothing more", "null")


def first(name, old, new):
    for index, (ours, theirs) in enumerate(zip_longest(old, new, fillvalue=MISSING)):
        if ours != theirs:
            line, what, _ = theirs if ours is MISSING else ours
            report = [f"DIFFERENT: --case '{name}'", f"  after line {line} of the log: {what[:600]}"]
            if theirs[1] != what:
                report.append(f"  but the tree came to: {theirs[1][:600]}")
            steps = [step[:200] for _, step, _ in old[:index] if step.startswith(("new", "play", "undo"))]
            report += [f"  before that: {step}" for step in steps[-3:]]
            diff = difflib.unified_diff(_lines(ours[2]), _lines(theirs[2]), "release", "tree", lineterm="")
            return "\n".join(report + [f"    {line[:300]}" for line in islice(diff, 40)])
    return f"DIFFERENT: --case '{name}', but not when played alone: it depends on earlier cases or on luck."


def _lines(text):
    return json.dumps(json.loads(text), indent=1, ensure_ascii=False).replace("\\n", "\\n\n").splitlines()
