"""News of the other people at a game: who comes and goes, who hands a seat over, and who asks for consent."""

from questbox.engine.words import listing
from questbox.storage.connection import Connection
from questbox_cli import output


class Company:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._players = connection.onlooker.players
        self._elsewhere = self._present_elsewhere()
        self._question = ""

    def _present_elsewhere(self) -> list[str]:
        connection = self.connection
        return connection.onlooker.players.named(s for s in connection.present if s not in connection.people)

    def has_news(self) -> bool:
        now = self.connection.onlooker.players, self._present_elsewhere(), self.question()
        return now != (self._players, self._elsewhere, self._question)

    def news(self) -> list[str]:
        """Sentences on what has changed since it was last asked."""
        players, elsewhere, question = (
            self.connection.onlooker.players,
            self._present_elsewhere(),
            self.question(),
        )
        people = set(players.named(players.people)) & set(self._players.named(self._players.people))
        news = [output.seated(player) for player in players if player not in self._players]
        news += [
            f"{name} has joined." for name in elsewhere if name not in self._elsewhere and name in people
        ]
        news += [f"{name} has left." for name in self._elsewhere if name not in elsewhere and name in people]
        news += [question] if question and question != self._question else []
        self._players, self._elsewhere, self._question = players, elsewhere, question
        return news

    def question(self) -> str:
        """The proposal that stands, with what this terminal can do about it."""
        question = self.connection.consent.question
        if question is None or not question.asked:
            return "" if question is None else question.text
        if set(question.asked) & set(self.connection.people):
            return f"{question.text} Type `allow` or `deny`."
        return (
            f"{question.text} Waiting for {listing(self.connection.onlooker.players.named(question.asked))}."
        )

    def open_question(self) -> str:
        """The same, but only while somebody has yet to answer."""
        question = self.connection.consent.question
        return self.question() if question is not None and question.asked else ""

    def attendance(self) -> str:
        """Who is connected, if anybody plays at another terminal."""
        connection, players = self.connection, self.connection.onlooker.players
        if connection.people == players.people:
            return ""
        here = sorted({*connection.present, *connection.people})
        away = players.named(seat for seat in players.people if seat not in here)
        return f"Connected: {listing(players.named(here)) or 'nobody'}." + f" Away: {listing(away)}." * bool(
            away
        )
