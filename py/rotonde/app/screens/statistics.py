"""The statistics: results by game and level, best scores and streaks."""

from collections.abc import Sequence

from rotonde.app import address, results
from rotonde.app.progress import Progress
from rotonde.app.protocol import Open
from rotonde.app.results import Result, Tally
from rotonde.app.screen import Frame, Screen
from rotonde.app.screens.common import banner
from rotonde.app.screens.saved import unread
from rotonde.games import registry
from rotonde.ui.board import poster
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.widgets import icon, link, signed
from rotonde.ui.words import Words

_NONE = "–"


class StatisticsScreen(Screen):
    name = "stats"

    def __init__(self, words: Words, request: Open) -> None:
        super().__init__(words)
        self.request, progress = request, Progress(request["progress"])
        self.results = results.read(request.get("results", ()))
        self.solved = {game_id: progress.count_solved(game_id) for game_id in registry.with_puzzles()}

    def draw(self) -> Frame:
        words = self.words
        counts = [tag("li", words(f"ui.stats.counts_{n}")) for n in ("games", "once", "level", "together")]
        content = join(
            tag("h1", words("shell.stats")),
            unread(self.request, words) or self._figures(),
            tag("section", tag("h2", words("ui.stats.counts")), tag("ul", counts), class_="counting"),
        )
        return Frame(words("shell.stats"), {"content": content})

    def _figures(self) -> Child:
        if not (self.results or any(self.solved.values())):
            return self._invitation()
        by_game = {game_id: [r for r in self.results if r.game == game_id] for game_id in registry.MANIFESTS}
        most_played = sorted(by_game.items(), key=lambda pair: -len(pair[1]))
        return self._totals(), tag("div", [self._game(*pair) for pair in most_played], class_="records")

    def _invitation(self) -> Markup:
        words = self.words
        ways = [link("#/", words("ui.stats.choose"), kind="primary"), link("#/daily", words("shell.daily"))]
        return tag(
            "section",
            banner.prize(words("ui.stats.empty")),
            tag("p", words("ui.stats.empty_help")),
            tag("div", ways, class_="buttons"),
            class_="invitation",
        )

    def _totals(self) -> Markup:
        tally = results.tally(self.results)
        figures: dict[str, Child] = {
            "played": tally.played,
            "won": tally.won,
            "share": self._share(tally),
            "streak": tally.streak,
            "longest": tally.longest,
            "puzzles": sum(self.solved.values()),
        }
        tiles = [
            tag("div", tag("dt", self.words(f"ui.stats.{name}")), tag("dd", figure))
            for name, figure in figures.items()
        ]
        return tag("dl", tiles, class_="grand-totals")

    def _share(self, tally: Tally) -> str:
        return _NONE if tally.share is None else self.words("ui.review.percent", n=tally.share)

    def _game(self, game_id: str, played: Sequence[Result]) -> Markup:
        words = self.words
        ways = [
            link(f"#/play/{game_id}", words("shell.play")),
            game_id in self.solved
            and link(f"#/puzzles/{game_id}", words("ui.stats.solved", n=self.solved[game_id])),
        ]
        return tag(
            "section",
            tag("header", tag("h2", words(f"{game_id}.title"), id=f"title-{game_id}"), poster(game_id)),
            self._table(game_id, played) if played else tag("p", words("ui.stats.unplayed"), class_="help"),
            tag("div", ways, class_="buttons"),
            class_=f"record game-{game_id}",
            id=f"record-{game_id}",
        )

    def _table(self, game_id: str, played: Sequence[Result]) -> Markup:
        words = self.words
        names = ("level", "played", "won", "best", "streak")
        rows = [
            self._row(words(f"ui.level.{level}"), results.tally(at_level))
            for level in results.LEVELS
            if (at_level := [result for result in played if result.level == level])
        ]
        return tag(
            "table",
            tag("thead", tag("tr", [tag("th", words(f"ui.stats.{name}"), scope="col") for name in names])),
            tag("tbody", rows),
            len(rows) > 1 and tag("tfoot", self._row(words("ui.stats.all"), results.tally(played))),
            aria_labelledby=f"title-{game_id}",
        )

    def _row(self, label: str, tally: Tally) -> Markup:
        won: Child = [tally.won, " ", tag("small", self._share(tally))]
        streak: Child = [tally.streak, " ", tag("small", self.words("ui.stats.at_best", n=tally.longest))]
        if tally.share is None:
            won = streak = _NONE
        cells = [tag("td", cell) for cell in (tally.played, won, self._best(tally.best), streak)]
        return tag("tr", tag("th", label, scope="row"), cells)

    def _best(self, best: Result | None) -> Child:
        if best is None or best.score is None:
            return _NONE
        score = signed(best.score, plus=False)
        if best.save is None:
            return score
        told = self.words("ui.stats.replay", score=score)
        return link(address.of_replay(best.save), score, icon("play"), aria_label=told, title=told)
