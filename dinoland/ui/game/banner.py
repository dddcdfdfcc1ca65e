"""The one notice that a game may show above itself."""

from markupsafe import Markup

from dinoland.rules.seed import seed_date
from dinoland.ui.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button
from dinoland.ui.widgets.notices import notice
from dinoland.ui.widgets.safekeeping import leave_app_notice, safekeeping_notice
from dinoland.words.names import seat_name


class Banner:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._opened_on = game.context.today
        self._closed: set[str] = set()

    def close(self, name: str) -> None:
        self._closed.add(name)

    def _day_has_turned(self) -> bool:
        """Whether the daily on screen stands for today's, which it no longer is."""
        context, day = self._game.context, seed_date(self._game.setup.seed or "")
        return bool(day and day < context.today and (self._opened_on < context.today or not context.home))

    def view(self) -> Markup | None:
        game, context, say, closed = self._game, self._game.context, self._game.context.say, self._closed
        if game.saved.claimed and game.own_seat is not None and "claim" not in closed:
            text = say("game.claimed", name=seat_name(say, game.record.seats[game.own_seat]))
            undo = button(GameAction.DISCLAIM, say("game.not-me"), "undo", "quiet")
            return notice(say, GameAction.CLOSE_BANNER, "claim", text, undo)
        if "new-day" not in closed and self._day_has_turned():
            today = button(Action.TODAY, say("common.today"), "calendar", "quiet")
            return notice(say, GameAction.CLOSE_BANNER, "new-day", say("common.new-day"), today)
        if game.key and not game.match.over:
            return None
        return safekeeping_notice(context) or leave_app_notice(context)
