"""The one notice that a game may show above itself."""

from markupsafe import Markup

from dinoland.records.stored.store import GAMES
from dinoland.rules.seed import seed_date
from dinoland.ui.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, link_button
from dinoland.ui.widgets.notices import notice
from dinoland.words.names import seat_name


class Banner:
    def __init__(self, game: Game) -> None:
        self._game, context = game, game.context
        self._opened_on = context.today
        self._closed: set[str] = set()
        device, store = context.device, context.store
        in_question = (device.in_line or device.installed) and not store.settings.staying
        # LINE has games that the real browser lacks, or the installed game lacks those that the browser may have.
        self._may_move = in_question and bool(store.storage.texts(f"{GAMES}:")) == device.in_line

    def close(self, name: str) -> None:
        store = self._game.context.store
        self._closed.add(name)
        if name == "move":
            store.settings = store.settings._replace(staying=True)

    def _day_has_turned(self) -> bool:
        """Whether the daily on screen stands for today's, which it no longer is."""
        context, day = self._game.context, seed_date(self._game.setup.seed or "")
        return bool(day and day < context.today and (self._opened_on < context.today or not context.home))

    def view(self) -> Markup | None:
        game, say, closed = self._game, self._game.context.say, self._closed
        if game.saved.claimed and "claim" not in closed:
            text = say("game.claimed", name=seat_name(say, game.shown.seats[game.saved.mine[0]]))
            return notice(
                say,
                GameAction.CLOSE_BANNER,
                "claim",
                text,
                button(GameAction.DISCLAIM, say("game.not-me"), "undo", "quiet"),
            )
        if "new-day" not in closed and self._day_has_turned():
            today = button(Action.TODAY, say("common.today"), "calendar", "quiet")
            return notice(say, GameAction.CLOSE_BANNER, "new-day", say("common.new-day"), today)
        if self._may_move and "move" not in closed and (not game.key or game.match.over):
            text = say("move.offer-line" if game.context.device.in_line else "move.offer-installed")
            return notice(say, GameAction.CLOSE_BANNER, "move", text, link_button("#move", say("move.go"), "", "quiet"))
        return None
