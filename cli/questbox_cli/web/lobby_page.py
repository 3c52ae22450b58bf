"""A room's lobby: a newcomer sits down, the people wait, and the owner chooses a game and starts it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

import segno

from questbox.engine.errors import UsageError
from questbox.table.rights import ONLOOKER
from questbox_cli.host.host import Host
from questbox_cli.host.invitations import WITHDRAWN, new_token
from questbox_cli.host.room import Room
from questbox_cli.host.room_links import OWNER, ROOM
from questbox_cli.web.drawing import seat_class
from questbox_cli.web.game_form import GameForm
from questbox_cli.web.links import Destination
from questbox_cli.web.page import Message, PageFrame
from questbox_cli.web.templating import render

# What the owner is asked before a command that cannot be taken back, and the button that agrees.
QUESTIONS = {
    "release": (
        "{name}'s link stops working, and the seat is free for whoever scans the code.",
        "Free the seat",
    ),
    "remove": ("{name}'s link stops working, and {name} leaves the room.", "Send away"),
    "renew": ("The old code stops working. Those who have a seat keep it.", "Make a new link"),
    "start": ("A game is under way. It stays saved, and everybody goes over to the new one.", "Start"),
}


class LobbyPage:
    def __init__(self, host: Host, destination: Destination, redraw_all: Callable[[], None]) -> None:
        self._host = host
        self._room = cast(Room, destination.room)
        self._destination = destination
        self._redraw_all = redraw_all
        self._form = GameForm(self._room.game())
        self._refusal = ""
        self._redirect: PageFrame = {}
        self._asked: Message | None = None  # the command that waits for the owner's yes

    def close(self, dropped: bool) -> None:
        pass

    def refuse(self, words: str) -> None:
        self._refusal = words

    def frame(self) -> PageFrame:
        room, holder = self._room, self._destination.holder
        if self._redirect:
            return self._redirect
        if holder not in (ROOM, OWNER) and room.hosted is not None:
            return {"shell": "table"}
        people, join = room.people(), room.links.url(ROOM)
        values: dict[str, object] = {
            "people": people,
            "free": room.free_seats(),
            "game": room.game(),
            "seat": partial(seat_class, people),
            "has_space": room.has_space(),
        }
        if holder in (ROOM, OWNER):
            values |= {"join": join, "qr_code": join and _qr_code(join)}
        if holder == OWNER:
            own = room.links.read().owner_name
            html = render(
                "lobby/owner.html", **values, form=self._form, own=own, path=self._destination.owner_path
            )
        elif holder == ROOM:
            may_look = room.invitations.read()["users"].get(ONLOOKER) != WITHDRAWN
            html = render("lobby/door.html", **values, takes_newcomers=room.is_lobby, may_look=may_look)
        else:
            html = render("lobby/waiting.html", **values, own=holder if holder in people else "")
        regions = {
            "lobby": html,
            "note": render("note.html", note=self._refusal, is_refusal=True),
            "sheet": self._question(),
        }
        return {"regions": regions, "shell": "lobby", "title": "Game night - questbox"}

    def _question(self) -> str:
        if self._asked is None:
            return ""
        question, button = QUESTIONS[self._asked.do]
        return render(
            "sheets/confirm.html", question=question.format(name=self._asked.value), button=button, refusal=""
        )

    async def act(self, message: Message) -> None:
        self._refusal = ""
        if message.do in ("dismiss", "back", "close") or self._redirect:
            self._asked = None
        elif self._destination.holder == OWNER:
            await self._as_owner(message)
        elif self._destination.holder == ROOM and message.do == "sit":
            name = self._room.sit(message.fields.get("name", message.value))
            self._redirect = {"go": f"/seat/{self._room.token_of(name)}", "remember": name}
        elif self._destination.holder == ROOM and message.do == "look":
            self._redirect = {"go": f"/seat/{self._room.token_of(ONLOOKER)}"}
        else:
            raise UsageError("Only the host can do that.")
        self._redraw_all()

    async def _as_owner(self, message: Message) -> None:
        room, name = self._room, message.fields.get("name", message.value)
        match message.do:
            case "sit":
                room.sit(name, as_owner=True)
            case "add":
                room.add(name)
            case "release" | "remove" | "renew":
                self._asked = message
            case "choose":
                self._form.fill(message.fields)
            case "start":
                self._form.fill(message.fields)
                self._form.next_game(room.people())  # refuses a bad choice before any question
                if (game := room.game()) is not None and not game.over:
                    self._asked = message
                else:
                    await self._start()
            case "confirm" if self._asked is not None:
                asked, self._asked = self._asked, None
                await self._carry_out(asked)

    async def _carry_out(self, message: Message) -> None:
        if message.do == "start":
            await self._start()
        elif message.do == "renew":
            self._room.replace_token(ROOM, new_token())
        else:
            self._room.release(message.value, for_good=message.do == "remove")

    async def _start(self) -> None:
        await self._room.start(self._host, self._form.next_game(self._room.people()))
        self._redirect = {"go": f"{self._destination.owner_path}/table"}


@lru_cache(maxsize=32)
def _qr_code(url: str) -> str:
    return segno.make(url, micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)
