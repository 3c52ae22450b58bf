"""The part of the board that shows a sharing or the market."""

from collections.abc import Hashable

from rich.text import Text

from questbox.engine.words import counted
from questbox.games.gold.board.drafts import TradeDraft, last_offer, new_draft
from questbox.games.gold.board.points import worth
from questbox.games.gold.board.scene import told
from questbox.games.gold.board.terminal.canvas import Canvas
from questbox.games.gold.board.terminal.screens import drafted
from questbox.games.gold.board.terminal.tokens import Columns, pile
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.heaps import Counts, from_json, in_words
from questbox.games.gold.pieces import COLOUR_NAMED, COLOUR_WORDS, GEMS
from questbox.games.gold.view import MarketView, SharingView, TradeView
from questbox.kit.terminal import Rank, Row, first_that_fits, part, ranked, reused, rule


def talk_rows(scene: Canvas, columns: Columns, draft: TokenDraft | None) -> list[Row]:
    """The rows of the sharing or the market under way. Without a `draft`, they show what an amendment would change."""
    market, sharing, phase = scene.view["market"], scene.sharing, scene.view["phase"]
    if market is not None:
        return _market(scene, market, draft)
    if sharing is None:
        return []
    talk = _Hoard(scene, columns, sharing, draft)
    drawings = {
        "negotiate": talk.negotiation,
        "divide": talk.division,
        "choose": talk.choice,
        "draft": talk.picking,
    }
    return drawings.get(phase, talk.theft)()


def _rule(scene: Canvas, left: Text, right: Text) -> Text:
    def draw() -> list[Text]:
        dash = (scene.look.glyph("─", "-"), "red")
        return [Text.assemble(dash, rule(left, right, scene.width - 2, scene.look, "red"), dash)]

    return reused(("talk rule", _facts(left), _facts(right), scene.look), draw)[0]


def _facts(text: Text) -> Hashable:
    return text.plain, text.style, *text.spans


class _Hoard:
    """A slain dragon's hoard, in the columns of the screens."""

    def __init__(
        self, scene: Canvas, columns: Columns, sharing: SharingView, draft: TokenDraft | None
    ) -> None:
        self.scene = scene
        self.columns = columns
        self.sharing = sharing
        self.draft = draft
        self.edited = draft is not None and draft.changed
        self.hoard = from_json(sharing["hoard"])

    def negotiation(self) -> list[Row]:
        scene = self.scene
        draft = self.draft or new_draft(scene)
        shares = last_offer(self.sharing) if draft is None else draft.shares
        slayers = scene.own_first(self.sharing["slayers"])
        if shares is None:
            lines = [self._heap(Text("  the hoard"), "hoard", self.hoard), *map(self._slayer, slayers)]
            return self._panel(Text("No offer stands", "bold"), lines, self.hoard)
        lines = [self._heap(self._slayer(name), f"share {name}", shares[name], name) for name in slayers]
        own = shares.get(scene.own or "")
        mine = Text.assemble("Your share: ", (worth(scene.config, own), "bold")) if own else Text()
        return self._panel(self._title(), lines, self.hoard, mine, self._hint(draft))

    def _title(self) -> Text:
        offer = self.sharing["offer"]
        if offer is None and self.edited:
            return Text("Your draft", "bold")
        if offer is None:
            shown = "this was the last" if last_offer(self.sharing) else "this would be even"
            return Text.assemble(("No offer stands", "bold"), f"; {shown}")
        start = Text("Offer ", "bold")
        if self.edited:
            start = Text.assemble(("Your draft", "bold"), ", against offer ")
        return Text.assemble(start, f"{offer['number']} by ", self.scene.name(offer["player"]))

    def _slayer(self, name: str) -> Text:
        """A name, whether that player agrees, and their offers left."""
        scene, offer, room = self.scene, self.sharing["offer"], self.columns.left
        answer = Text()
        if offer is not None and not self.edited:
            answer = Text("yes", "green") if name in offer["accepted"] else Text("?")
        longest = max(Text(one).cell_len for one in self.sharing["slayers"])
        cells = min(longest, max(room - 15, min(room - 2, 6)))
        start = Text.assemble(
            self._marker(name),
            scene.look.fit(part(f"share {name}", scene.name(name, cells)), cells + 1),
            scene.look.fit(part(f"share {name}/answer", answer), 4),
        )
        left = counted(scene.players[name]["offers_left"], "offer")
        words = f"{left} left" if start.cell_len + len("5 offers left") <= room else left
        if start.cell_len + len(words) > room:
            return start
        return start + part(f"share {name}/offers", words, "dim")

    def _marker(self, owner: str) -> str:
        draft = self.draft
        marked = draft is not None and owner == draft.other and len(draft.others) > 1
        return self.scene.look.glyph("▸ ", "> ") if marked else "  "

    def _hint(self, draft: TokenDraft | None) -> str:
        if draft is None:
            return ""
        if self.edited:
            return "Esc starts again"
        theirs = [colour for colour in draft.colours if draft.shares[draft.richest(colour)][colour]]
        ours = [colour for colour in draft.colours if draft.shares[draft.own][colour]]
        terms = [f"+{COLOUR_WORDS[colour]}" for colour in theirs[-1:]]
        terms += [f"-{COLOUR_WORDS[colour]}" for colour in ours[:1] if colour not in theirs[-1:]]
        hints = []
        if self.scene.look.at_prompt:
            hints.append(f"amend it: {' '.join(terms)}")
        if self.scene.view["phase"] == "negotiate":
            hints.append("chat: say ...")
        return self.scene.dotted(hints)

    def division(self) -> list[Row]:
        scene, slayers = self.scene, self.sharing["slayers"]
        draft = self.draft or new_draft(scene)
        who = Text("You make") if draft else scene.name(slayers[-1]) + " makes"
        title = Text.assemble(who, f" {len(slayers)} shares, to get the last one left")
        if draft is None:
            lines = [self._heap(Text("  the hoard"), "hoard", self.hoard)]
        else:
            lines = [self._share(number, share) for number, share in draft.shares.items()]
        order = Text.assemble("Choosing: ", scene.names(slayers))
        return self._panel(title, lines, self.hoard, order, self._hint(draft))

    def choice(self) -> list[Row]:
        shares = {
            str(n): from_json(share) for n, share in enumerate(self.sharing["shares"], 1) if share is not None
        }
        whole = [sum(counts) for counts in zip(*shares.values(), strict=True)]
        title = Text.assemble(
            ("Choosing a share", "bold"), ", in turn: ", self.scene.names(self.sharing["queue"])
        )
        return self._panel(title, [self._share(number, share) for number, share in shares.items()], whole)

    def _share(self, number: str, share: Counts) -> Text:
        name = part(f"share {number}", f"share {number}", "bold")
        facts = worth(self.scene.config, share)
        wordings = [facts, facts.replace("points", "pts").replace("point", "pt").replace(",", ""), ""]
        lefts = (Text.assemble(self._marker(number), name, " ", (words, "dim")) for words in wordings)
        return self._heap(
            first_that_fits(lefts, self.columns.left, self.scene.look), f"share {number}", share, number
        )

    def picking(self) -> list[Row]:
        title = Text.assemble(
            ("Taking one token each", "bold"), ", in turn: ", self.scene.names(self.sharing["queue"])
        )
        return self._panel(title, [self._heap(Text("  the hoard"), "hoard", self.hoard)], self.hoard)

    def theft(self) -> list[Row]:
        scene, sharing = self.scene, self.sharing
        locked = Text.assemble("locked: ", scene.names(sharing["locked"])) if sharing["locked"] else Text()
        if sharing["victim"] is None:
            title = Text.assemble(("Thieves steal", "bold"), ", in turn: ", scene.names(sharing["thieves"]))
            return [Row(_rule(scene, title, locked), Rank.VITAL)]
        thief, victim = scene.name(sharing["thieves"][0]), scene.name(sharing["victim"])
        title = Text.assemble(thief, " looks behind ", victim, "'s screen, to take a token")
        if sharing["screen"] is None:
            return [Row(_rule(scene, title, Text()), Rank.VITAL)]
        screen = from_json(sharing["screen"])
        return self._panel(title, [self._heap(Text.assemble("  ", victim, " has"), "hoard", screen)], screen)

    def _heap(self, left: Text, name: str, heap: Counts, owner: str = "") -> Text:
        draft, edits = self.draft, None
        if draft is not None and owner:
            cursor = draft.colour if owner in (draft.own, draft.other) else None
            edits = cursor, *draft.before[owner], *draft.shares[owner]
        facts = "heap", _facts(left), name, owner, *heap, *map(bool, self.hoard), edits, self.scene.look
        return reused(facts, lambda: [self._draw_heap(left, name, heap, owner)])[0]

    def _draw_heap(self, left: Text, name: str, heap: Counts, owner: str) -> Text:
        cells = []
        for word, colour in COLOUR_NAMED.items():
            if not heap[colour] and not self.hoard[colour]:
                cells.append(Text())
                continue
            cell = pile(word, heap[colour], self.scene.look) if heap[colour] else self.columns.blank()
            if self.draft is not None and owner:
                cell = drafted(self.scene, self.draft, owner, word, cell)
            cells.append(part(f"{name}/{word}" if owner else f"token {word}", cell))
        return self.columns.line(left, cells)

    def _panel(
        self, title: Text, lines: list[Text], colours: Counts, foot: Text | None = None, hint: str = ""
    ) -> list[Row]:
        scene, sharing = self.scene, self.sharing
        thieves = Text()
        if sharing["thieves"] and sharing["victim"] is None:
            thieves = Text.assemble(("thieves next: ", "dim"), scene.names(sharing["thieves"]))
        slain = [
            dragon["name"] for dragon in scene.dragons if scene.is_slain(dragon) and not sharing["victim"]
        ]
        label = f"  {slain[0]}'s hoard" if slain else ""
        facts = "hoard heads", label, *map(bool, colours), scene.look
        top = [
            _rule(scene, part("talk", title), thieves),
            *reused(facts, lambda: [self._heads(label, colours)]),
        ]
        bottom = _rule(scene, foot or Text(), Text(hint, "dim"))
        return [*ranked(top + lines, Rank.VITAL), Row(bottom, Rank.VITAL if hint else Rank.NEEDED)]

    def _heads(self, label: str, colours: Counts) -> Text:
        heads = [
            part(f"token {word}", self.columns.head(word)) if colours[colour] else Text()
            for word, colour in COLOUR_NAMED.items()
        ]
        return self.columns.line(Text(label, "dim"), heads)


def _market(scene: Canvas, market: MarketView, draft: TokenDraft | None) -> list[Row]:
    rows = [Row(_rule(scene, Text("The market is open", "bold"), Text("chat: say ...", "dim")), Rank.VITAL)]
    for trade in market["trades"]:
        rank = Rank.USEFUL if trade["give"] is None else Rank.NEEDED
        if scene.own in (trade["player"], trade["partner"]):
            rank = Rank.VITAL
        rows.append(Row(part(f"trade {trade['number']}", _trade(scene, trade)), rank))
    foot, hint = Text(), ""
    if isinstance(draft, TradeDraft) and draft.changed:
        terms = f" {in_words(draft.given())} for {in_words(draft.wanted())}"
        foot = Text.assemble(("Your draft", "bold"), ": give ", scene.name(draft.other), terms)
        hint = "Esc starts again"
    elif scene.look.at_prompt and (example := draft or new_draft(scene)):
        gem = max(GEMS, key=lambda gem: example.shares[example.richest(gem)][gem])
        hint = f"propose one: +{COLOUR_WORDS[gem]} -2silver {example.richest(gem)}"
    if not market["trades"]:
        rows.append(Row(Text("  No trade is open.", "dim"), Rank.USEFUL))
    return [*rows, Row(_rule(scene, foot, Text(hint, "dim")), Rank.VITAL)]


def _trade(scene: Canvas, trade: TradeView) -> Text:
    partner = Text("you", "bold") if trade["partner"] == scene.own else scene.name(trade["partner"])
    line = Text.assemble(f"  Trade {trade['number']}: ", scene.name(trade["player"]), " offers ", partner)
    if trade["give"] is None or trade["want"] is None:
        return line + Text(" something", "dim")
    return line + Text(f" {told(trade['give'])} for {told(trade['want'])}")
