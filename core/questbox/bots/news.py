"""The news in an outside bot's request: what has happened since its last move, and what its moves mean."""

from collections.abc import Callable
from typing import Any, Protocol, TypedDict

from questbox.engine.action import AnyAction
from questbox.engine.events import EventDoc
from questbox.engine.seats import SeatId


class News(TypedDict):
    events: list[EventDoc]  # from this player's last line of the log on; at first, from the set-up on
    meanings: dict[str, str]  # by listed move


class Proceedings(Protocol):
    """What an outside bot needs of its game beyond the position."""

    def with_news(self, request: dict[str, Any], seat: SeatId) -> dict[str, Any]:
        """The request, with this seat's News added."""

    def check_remark(self, seat: SeatId, move: AnyAction) -> None:
        """Raise MoveError if this `say` goes over the limits on chat."""


class LazyRequest(dict[str, Any]):
    """A request whose News is worked out when it is first looked at. A copy or a pickle of it is a plain dict."""

    __slots__ = ("fetch",)
    fetch: Callable[[], News] | None

    def complete(self) -> None:
        if self.fetch is not None:
            for key, value in self.fetch().items():
                dict.setdefault(self, key, value)
            self.fetch = None

    def __missing__(self, key: str) -> Any:
        if key not in News.__annotations__ or self.fetch is None:
            raise KeyError(key)
        self.complete()
        return self[key]

    def __contains__(self, key: object) -> bool:
        return dict.__contains__(self, key) or (key in News.__annotations__ and self.fetch is not None)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def __bool__(self) -> bool:
        return self.fetch is not None or len(self) > 0

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)


def _completing(name: str) -> Callable[..., Any]:
    """The dict's method of that name, for a request that must first be whole."""

    def method(*arguments: Any, **keywords: Any) -> Any:
        for argument in arguments:
            if isinstance(argument, LazyRequest):
                argument.complete()
        return getattr(dict, name)(*arguments, **keywords)

    return method


_NEED_EVERY_KEY = (
    *("keys", "values", "items", "copy", "pop", "popitem", "setdefault", "clear"),
    *(
        "__iter__",
        "__reversed__",
        "__len__",
        "__repr__",
        "__eq__",
        "__ne__",
        "__or__",
        "__ror__",
        "__delitem__",
    ),
)
for _name in _NEED_EVERY_KEY:
    setattr(LazyRequest, _name, _completing(_name))
