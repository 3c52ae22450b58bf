"""What happened, and who may know it."""

from typing import TypedDict

from questbox.engine.seats import NOBODY, REFEREE, SeatId

EventData = dict[str, object]  # the facts of one event, as JSON values; the keys depend on its kind


class EventDoc(TypedDict):
    """One sentence of the story."""

    at: int
    kind: str
    rule: str | None
    text: str
    data: EventData


class Event:
    """One sentence of a game's story, with the rule behind it and the seat that it is about, if any."""

    def __init__(self, kind: str, rule: str, text: str, data: EventData, actor: SeatId = NOBODY) -> None:
        self.kind = kind
        self.rule = rule
        self.text = text
        self.data = data
        self.actor = actor
        self.audience: list[SeatId] | None = None  # None: everybody
        self.veiled = ""
        self.further_rules: tuple[str, ...] = ()

    def also_from(self, *rules: str) -> "Event":
        """Name further rules that shaped it. Players are told only `rule`; a scenario exercises them all."""
        self.further_rules += rules
        return self

    def only_for(self, audience: list[SeatId], veiled: str = "") -> None:
        """Make it a secret of these seats. The rest are told `veiled`, a whole sentence, or else nothing."""
        self.audience = audience
        self.veiled = veiled

    def seen_by(self, viewer: SeatId) -> "Event | None":
        """The event as a viewer may see it: itself, one with the `veiled` text, or None."""
        if self.audience is None or viewer == REFEREE or viewer in self.audience:
            return self
        return Event(self.kind, self.rule, self.veiled, {}, self.actor) if self.veiled else None

    def document(self, at: int) -> EventDoc:
        """Its JSON form, as an event of line `at` of the log."""
        return {"at": at, "kind": self.kind, "rule": self.rule or None, "text": self.text, "data": self.data}


def documents_for(viewer: SeatId, events: list[Event], at: int) -> list[EventDoc]:
    """What a viewer is told of the events of one line."""
    return [seen.document(at) for event in events if (seen := event.seen_by(viewer)) is not None]
