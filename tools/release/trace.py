"""All that a user could observe in one case."""

import hashlib
import json
import traceback
import warnings

import questbox

FAILED = object()


class Trace:
    def __init__(self, in_full):
        self.line = 0  # the length of the log, for the report
        self.count = 0
        self.hash = hashlib.sha256()
        self.facts = [] if in_full else None

    def note(self, what, value):
        # As text, so that the order of keys counts, and 1 is not True.
        text = json.dumps(value, default=repr)
        self.count += 1
        self.hash.update(f"{what!a}{text}".encode())
        if self.facts is not None:
            self.facts.append((self.line, what, text))
        return value

    def attempt(self, what, call, *args, **keywords):
        """Note what a call returns, or else its error; then the result is FAILED."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            try:
                result = self.note(what, call(*args, **keywords))
            except questbox.QuestboxError as error:
                # The inner classes may be renamed; `kind` tells them apart.
                public = [kind.__name__ for kind in type(error).__mro__ if kind.__name__ in questbox.__all__]
                facts = {"kind": error.kind, "message": error.message, "rule": error.rule}
                self.note(what, {"raises": public, **facts, "str": str(error)})
                result = FAILED
            except Exception:
                self.note(what, {"CRASH": traceback.format_exc(-5)})
                raise CrashError from None
        for warning in caught:
            self.note(f"warning of {what}", str(warning.message))
        return result


class CrashError(Exception):
    """The case cannot go on. Its trace says why."""
