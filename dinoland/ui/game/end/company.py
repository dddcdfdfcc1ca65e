"""Who else has a result: the other seats of a match, or everyone who has played the deal."""

from dinoland.match.standings import Result, Standing, rank, results, table
from dinoland.records.stored.deals import deal_table, with_player
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.standings import table_text
from dinoland.words.names import named_results


class Company:
    def __init__(self, game: Game) -> None:
        self._game, record, store = game, game.record, game.context.store
        ours = [with_player(one, game.players.get(one.owner)) for one in results(game.shown)]
        people = [] if record.is_match else deal_table(store, record.setup)
        # A keeper who had a seat is company only until a person has played.
        self.is_closed = record.is_match or (any(one.seat.rival for one in ours) and all(map(self.is_own, people)))
        everyone = named_results(game.context.say, ours if self.is_closed else people, self.is_own)
        self.counted, self._apart = (rank(everyone), list[Standing]()) if self.is_closed else table(everyone)
        self.entries = [result for _, result in self.counted + self._apart]

    def is_own(self, result: Result) -> bool:
        """Whether to call it "you". In a group on one phone, nobody is."""
        in_group = len(self._game.saved.mine) > 1 and result.record.id == self._game.record.id
        return not in_group and self._game.context.store.is_players(result)

    def _is_other(self, result: Result, own: Result) -> bool:
        """The player's other tries are no company for the player."""
        return result.key != own.key and not (self.is_own(result) and self.is_own(own))

    def others(self, own: Result) -> list[Result]:
        """Best first, but with the friend whose link opened this game before all, and then this game's other seats."""
        sender, game_id = self._game.sender, self._game.record.id
        others = (result for result in self.entries if self._is_other(result, own))
        return sorted(others, key=lambda result: (result.key != sender, result.record.id != game_id))

    def podium(self, own: Result) -> list[tuple[int | None, Result]]:
        """Each with its place. A try that does not count has none."""
        listed = [*self.counted, *((None, result) for _, result in self._apart)]
        shown = [(place, one) for place, one in listed if one.key == own.key or self._is_other(one, own)]
        return shown if any(one.key == own.key for _, one in shown) else [*shown, (None, own)]

    def text(self) -> str:
        context = self._game.context
        return table_text(context.say, context.device.site, self._game.sent, self.counted, self._apart)
