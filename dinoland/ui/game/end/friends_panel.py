"""Who else has a result: the other seats of a match, or everyone in the deal's table."""

from markupsafe import Markup

from dinoland.match.standings import Result, rank, results, table
from dinoland.records.stored.inbox import deal_table, is_match
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import card
from dinoland.ui.widgets.standings import result_key, standings_list, table_text


class FriendsPanel:
    def __init__(self, game: Game, own: Result) -> None:
        self._game, self._own = game, own
        record = game.record
        self._closed = is_match(record) or any(seat.rival for seat in record.seats)
        everyone = results(record) if self._closed else deal_table(game.context.store, record.setup)
        self._rankings = (rank(everyone), []) if self._closed else table(everyone)
        listed = {result_key(standing.result) for ranking in self._rankings for standing in ranking}
        self.entries = [result for result in everyone if result_key(result) in listed]

    def is_own(self, result: Result) -> bool:
        """Whether to call it "you". In a group on one device, nobody is."""
        if result.record.id == self._own.record.id:
            return result.owner == self._own.owner and len(self._game.saved.mine) == 1
        return result.seat.id == self._own.seat.id and not result.seat.rival

    def first_to_compare(self) -> Result | None:
        """The friend whose link opened this game, or else the latest to join the table."""
        others = [result for result in self.entries if not self.is_own(result) and result != self._own]
        linked = [result for result in others if result.record == self._game.received]
        return next(reversed(linked or others), None)

    def text(self) -> str:
        context = self._game.context
        return table_text(context.say, context.device.site, self._game.record, *self._rankings)

    def view(self, on_show: Result | None) -> Markup | None:
        say = self._game.context.say
        if all(map(self.is_own, self.entries)):
            return None
        buttons = row(
            button(GameAction.TABLE, say("end.share-table"), "share", "quiet", value="share"),
            button(GameAction.TABLE, say("end.copy-table"), "copy", "quiet", value="copy"),
            None if self._closed else link_button("#paste", say("end.paste-chat"), "paste", "quiet"),
            style="wrap",
        )
        return card(say("end.table"), standings_list(say, *self._rankings, self.is_own, on_show), buttons)
