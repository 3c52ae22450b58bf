"""Seeded chance.

Old logs must replay for ever, and `random` promises no fixed shuffle across Python versions.
So this is Marsaglia's xorshift128, seeded by SplitMix64, and pinned by test vectors. Its rolls give its state
away, so a game among people uses `SecretRng`.
"""

from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from questbox.engine.hashing import blake2b

T = TypeVar("T")

WORD: Final = 0xFFFFFFFF
LONG: Final = 2**64 - 1


@mypyc_attr(acyclic=True)
class Rng:
    """A generator that lives inside a game's state: `Rng.seeded(7).roll()`."""

    def __init__(self, x: i64, y: i64, z: i64, w: i64) -> None:
        self.x = x
        self.y = y
        self.z = z
        self.w = w

    @staticmethod
    def seeded(seed: int) -> "Rng":
        """A generator whose stream depends only on the seed."""
        first = split_mix(seed, 1)
        second = split_mix(seed, 2)
        return Rng(first >> 32, first & WORD, second >> 32, second & WORD)

    def clone(self) -> "Rng":
        """An independent copy, which will give the same numbers."""
        return Rng(self.x, self.y, self.z, self.w)

    def fork(self) -> "Rng":
        """A new generator whose stream is unrelated to this one's."""
        return keyed(self.word(), self.word())

    def word(self) -> i64:
        """The next 32 bits."""
        t = self.x ^ ((self.x << 11) & WORD)
        w = self.w
        self.x = self.y
        self.y = self.z
        self.z = w
        self.w = w = w ^ (w >> 19) ^ t ^ (t >> 8)
        return w

    def below(self, bound: i64) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        return (self.word() * bound) >> 32

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return float(self.word()) < probability * 4294967296.0

    def roll(self) -> int:
        """One six-sided die."""
        return self.below(6) + 1

    def choice(self, items: list[T]) -> T:
        """One of the items, each as likely as the next."""
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        """Shuffle a list in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def split_mix(seed: int, step: int) -> int:
    """Output number `step` of SplitMix64."""
    z = (seed + step * 0x9E3779B97F4A7C15) & LONG
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & LONG
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & LONG
    return z ^ (z >> 31)


def scramble(key: i64, step: i64) -> i64:
    """32 well-mixed bits from a 32-bit key and a counter, with no generator to keep."""
    x = (key + (step & WORD) * 0x61C88647) & WORD
    x = ((x ^ (x >> 16)) * 0x21F0AAAD) & WORD
    x = ((x ^ (x >> 15)) * 0x735A2D97) & WORD
    return x ^ (x >> 15)


def keyed(key: i64, step: i64) -> Rng:
    """A generator for one decision: much cheaper to make than a seeded one."""
    x = scramble(key, step)
    # The low bit keeps the state from being all zeros, where xorshift would stay.
    return Rng(x, scramble(x, 1), scramble(key ^ x, 2), scramble(x, step + 3) | 1)


@mypyc_attr(acyclic=True)
class SecretRng(Rng):
    """Chance that nobody can foretell from what it has dealt: keyed BLAKE2b of a counter, which `x` holds."""

    def __init__(self, key: bytes, count: i64 = 0) -> None:
        super().__init__(count, 0, 0, 0)
        self.key = key

    def clone(self) -> Rng:
        return SecretRng(self.key, self.x)

    def fork(self) -> Rng:
        return SecretRng(self._next(16))

    def word(self) -> i64:
        return int.from_bytes(self._next(4), "big")

    def _next(self, size: int) -> bytes:
        self.x += 1
        digest: bytes = blake2b(b"%d" % self.x, digest_size=size, key=self.key).digest()
        return digest
