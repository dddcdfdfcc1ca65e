"""Who else has a result: the other seats of a match, or everyone in the deal's table."""

from markupsafe import Markup

from dinoland.match.standings import Result, Standing, fits_a_table, rank, results, table
from dinoland.pictures.markup import tag
from dinoland.records.codes.links import table_address
from dinoland.records.stored.deals import deal_table, with_player
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import card
from dinoland.ui.widgets.standings import standings_list, table_text
from dinoland.words.names import named_results


class FriendsPanel:
    def __init__(self, game: Game) -> None:
        self._game, record, store = game, game.record, game.context.store
        has_rival = any(seat.rival for seat in record.seats)
        self.by_link = record.is_match and len(game.saved.mine) == 1 and not has_rival
        self._closed = record.is_match or has_rival
        ours = [with_player(one, game.players.get(one.owner)) for one in results(game.shown)]
        everyone = ours if self._closed else deal_table(store, record.setup)
        everyone = named_results(game.context.say, everyone, self.is_own)
        self._rankings = (rank(everyone), []) if self._closed else table(everyone)
        self.entries = [result for ranking in self._rankings for _, result in ranking]

    def is_own(self, result: Result) -> bool:
        """Whether to call it "you". In a group on one phone, nobody is."""
        in_group = len(self._game.saved.mine) > 1 and result.record.id == self._game.record.id
        return not in_group and self._game.context.store.is_players(result)

    def others(self, own: Result) -> list[Result]:
        """Best first, but with the friend whose link opened this game before all."""
        received = self._game.received
        others = [result for result in self.entries if not self.is_own(result) and result.key != own.key]
        return sorted(others, key=lambda result: not (received and result.record.id == received.id))

    @property
    def counted(self) -> list[Standing]:
        return self._rankings[0]

    def place(self, own: Result) -> int | None:
        """None for a try that does not count, or that has nobody to be ranked with."""
        places = (place for place, result in self.counted if result.key == own.key)
        return next(places, None) if len(self.counted) > 1 else None

    def winners(self, game_id: int | None = None) -> list[Result]:
        """In the whole table, or among the seats of one game."""
        seats = [result for result in self.entries if result.record.id == game_id]
        ranking = self.counted if game_id is None else rank(seats)
        return [result for place, result in ranking if place == 1 and not result.plot.loss]

    def text(self) -> str:
        context = self._game.context
        return table_text(context.say, context.device.site, self._game.sent, *self._rankings)

    def view(self, on_show: Result | None) -> Markup | None:
        say = self._game.context.say
        if all(map(self.is_own, self.entries)):
            return None
        as_text = (
            button(GameAction.TABLE, say("end.share-table"), "share", "quiet", value="share"),
            button(GameAction.TABLE, say("end.copy-table"), "copy", "quiet", value="copy"),
        )
        whole = link_button(table_address(self._game.setup), say("end.share-table"), "share", "quiet")
        buttons = row(
            whole if fits_a_table(self._game.setup) and not self._closed else as_text,
            button(GameAction.CLAIM, say("game.mine"), style="quiet") if self._game.received else None,
            style="wrap",
        )
        heading = tag("h2", say("end.table"), id="table", tabindex=-1)
        return card("", heading, standings_list(say, *self._rankings, self.is_own, on_show), buttons)
