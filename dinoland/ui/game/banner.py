"""The one notice that a game may show above itself."""

from markupsafe import Markup

from dinoland.rules.seed import seed_date
from dinoland.ui.core.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button
from dinoland.ui.widgets.notices import notice
from dinoland.ui.widgets.safekeeping import Safekeeping, leave_app_notice
from dinoland.words.names import seat_name


class Banner:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._safekeeping = Safekeeping(game.context)
        self._opened_on = game.context.today

    def _day_has_turned(self) -> bool:
        """Whether the daily on screen stands for today's, which it no longer is."""
        context, day = self._game.context, seed_date(self._game.setup.seed or "")
        return bool(day and day < context.today and (self._opened_on < context.today or not context.last_game.address))

    def view(self) -> Markup | None:
        game, context, say = self._game, self._game.context, self._game.context.say
        claim, new_day, is_closed = f"claim {game.key}", f"day {context.today}", context.messages.is_closed
        if game.saved.claimed and game.own_seat is not None and not is_closed(claim):
            text = say("game.claimed", name=seat_name(say, game.record.seats[game.own_seat]))
            undo = button(GameAction.DISCLAIM, say("game.not-me"), "undo", "quiet")
            return notice(say, Action.CLOSE_NOTICE, claim, text, undo)
        if not is_closed(new_day) and self._day_has_turned():
            today = button(Action.TODAY, say("common.today"), "calendar", "quiet")
            return notice(say, Action.CLOSE_NOTICE, new_day, say("common.new-day"), today)
        if game.key and not game.match.over:
            return None
        return self._safekeeping.notice() or leave_app_notice(context)
