"""Adding a backup to this phone. Nothing that is here is lost by it, and everything keeps its owner's id."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from dinoland.match.merging import covers, game_id, merge
from dinoland.match.record import Setup
from dinoland.match.standings import Result
from dinoland.records.codes.draft import decode_draft
from dinoland.records.files.backup import Backup
from dinoland.records.stored.claims import go_by_better_known
from dinoland.records.stored.deals import own_tries
from dinoland.records.stored.drawings import DRAWINGS, Portfolio, read_kept
from dinoland.records.stored.inbox import Inbox, Source
from dinoland.records.stored.profile import Profile
from dinoland.records.stored.safe_storage import ROOM_TO_PLAY
from dinoland.records.stored.saved import Saved, read_saved
from dinoland.records.stored.sheets import set_aside, sheets_aside
from dinoland.records.stored.solved import SOLVED, keep_solved, read_solved
from dinoland.records.stored.store import GAMES, PUPILS, Store, read_shelf, shelf_stem
from dinoland.rules.refusal import Refusal

NEW_PLAYER = 0
Answers = Mapping[int, int]  # for each stranger's id, that of the player here who is the same person, or NEW_PLAYER
Added = Literal["players", "games", "drawings", "sheets", "parks", "puzzles", "results", "names"]
Count = Added | Literal["known", "skipped", "no-room"]
_Entry = tuple[Callable[[object], Count], object]  # how to take it in, and its fields


class Displaced(NamedTuple):
    """A first try on this phone that becomes practice, since the file has an earlier one."""

    before: Result
    after: Result


def is_unused(store: Store) -> bool:
    """Whether nobody has made anything here, so that a backup can be taken with no question."""
    player, *others = store.people.players
    made = (store.every_entry(shelf) for shelf in (GAMES, DRAWINGS, PUPILS, SOLVED))
    return not (others or player.name or store.draft or any(made))


def strangers(store: Store, backup: Backup) -> list[Profile]:
    """The file's players who are nobody that plays here, each under the name that they go by."""
    names = {one.id: one.name for one in backup.people}
    unknown = (one for one in backup.players if not store.people.player(one.id))
    return [one._replace(name=one.name or names.get(one.known_as, "")) for one in unknown]


def plan_import(store: Store, backup: Backup, answers: Answers) -> "Import":
    """Its steps write nothing here, and its counts say what would change."""
    # With its key, and in today's form, an entry is less than three times as long as in the file.
    return Import(store.scratch_copy(3 * backup.characters + 2 * ROOM_TO_PLAY), backup, answers)


def _merged(known: Saved, news: Saved) -> Saved | None:
    """None if they have gone two ways."""
    with suppress(Refusal):
        erased = tuple(seat for seat in known.erased if seat in news.erased)
        return news._replace(record=merge(known.record, news.record), erased=erased)
    return None


class Import:
    def __init__(self, store: Store, backup: Backup, answers: Answers) -> None:
        self._store, self.backup, self._answers = store, backup, answers
        self.counts: Counter[Count] = Counter({"skipped": backup.unreadable_people})
        self.displaced: list[Displaced] = []
        self._counted_before: dict[Setup, dict[int, Result]] = {}  # on the deals that gain a game
        self._inbox = Inbox(store)
        self._shelves: dict[str, dict[object, list[str]]] = {}  # by stem, and then the keys of each game's copies
        self._sizes: dict[str, int] = {}  # by stem
        self._sheets = {store.draft, *sheets_aside(store)}

    def steps(self) -> Iterator[None]:
        """One entry at each. With too many players, this raises `Refusal` before it has changed anything."""
        store, people = self._store, self._store.people
        hosts = {one: people.person(host) for one, host in self._answers.items() if host != NEW_PLAYER}
        own_games = {host: store.count_games(host) for host in hosts.values()}
        self._take_settings_and_players()
        owners = (hosts.get(one.id) or people.person(one.id) for one in self.backup.players)
        is_own = any(one.id == store.player.id for one in owners)
        for profile in self.backup.people:
            # What somebody else calls their friends, and whom they hide, is their own affair.
            with suppress(Refusal), store.storage.leaving_room():
                self._take_profile(profile if is_own else profile._replace(nickname="", hidden=False))
            yield
        newcomers = {one: people.person(one) for one in hosts}
        for one, host in hosts.items():
            people.merge(one, host.id)
        for take, fields in self._by_urgency():
            try:
                with store.storage.leaving_room():
                    self.counts[take(fields)] += 1
            except Refusal as refusal:
                self.counts["no-room" if refusal.code == "store-full" else "skipped"] += 1
            yield
        for one, host in hosts.items():
            go_by_better_known(store, host, newcomers[one], own_games[host])
        for setup, before in ((setup, before) for setup, before in self._counted_before.items() if before):
            after = before | self._counting(setup)
            self.displaced += [Displaced(one, after[who]) for who, one in before.items() if after[who].key != one.key]
            yield

    def _counting(self, setup: Setup) -> dict[int, Result]:
        """Each player's finished first try, by their id."""
        games, people = self._store.shelf(setup).games, self._store.people
        firsts = (one for player in people.players for one in own_tries(games, people, player)[:1])
        return {one.person: one.result for one in firsts if one.result and not one.seat.practice}

    def _take_settings_and_players(self) -> None:
        store, people, backup = self._store, self._store.people, self.backup
        replaces = bool(backup.players) and is_unused(store)
        unknown = [one for one in backup.players if replaces or not people.player(one.id)]
        new = [one for one in unknown if self._answers.get(one.id, NEW_PLAYER) == NEW_PLAYER]
        if not replaces:
            people.check_room(len(new))
            store.remember_player()
        elif people.anyone_stored:
            people.forget(store.player.id)
        for profile in unknown:
            people.keep(profile._replace(face=people.free_face(profile.face)) if profile in new else profile)
        self.counts["players"] += len(new)
        if replaces:
            store.settings = (backup.settings or store.settings)._replace(staying=store.settings.staying)
            store.switch_to((people.player(store.settings.player) or people.players[0]).id)
        if backup.language and not store.language:
            store.choose_language(backup.language)

    def _take_profile(self, theirs: Profile) -> None:
        """What this phone has decided about somebody stands, and the file fills in the rest."""
        people = self._store.people
        ours = people.profile(theirs.id)
        if ours.role != "player" and not (ours.same or ours.parted):
            same = 0 if people.person(theirs.same).id == theirs.id else theirs.same
            name, nickname, hidden = (
                ours.name or theirs.name,
                ours.nickname or theirs.nickname,
                ours.hidden or theirs.hidden,
            )
            role = ours.role if theirs.role == "friend" or (theirs.role == "player" and not same) else theirs.role
            now = theirs._replace(role=role, same=same, name=name, nickname=nickname, hidden=hidden)
            if now != ours:
                people.keep(now)
                self.counts["names"] += (now.nickname, now.hidden, now.same) != (ours.nickname, ours.hidden, 0)

    def _by_urgency(self) -> list[_Entry]:
        """If room runs out, it must be on friends' oldest results, and last of all on what the player made."""
        backup, people, player = self.backup, self._store.people, self._store.player

        def urgency(fields: object) -> tuple[int, str]:
            if not isinstance(fields, dict):
                return 0, ""
            owners = by if isinstance(by := fields.get("by", []), list) else [by]
            own = any(type(one) is int and people.person(one).id == player.id for one in owners)
            return bool(owners) + own, str(fields.get("day", "no day: a drawing, which goes before any game"))

        made: list[_Entry] = [(self._take_drawing, one) for one in backup.drawings]
        made += [(self._take_game, one) for one in backup.games]
        made.sort(key=lambda entry: urgency(entry[1]), reverse=True)
        received = sum(not urgency(fields)[0] for _, fields in made)
        paper: list[_Entry] = [(self._take_sheet, one) for one in backup.sheets]
        paper += [(self._take_park, one) for one in backup.parks]
        paper += [(self._take_puzzle, one) for one in backup.puzzles]
        return made[: len(made) - received] + paper + made[len(made) - received :]

    def _take_sheet(self, code: object) -> Count:
        if not isinstance(code, str):
            raise Refusal("damaged")
        if code in self._sheets:
            return "known"
        decode_draft(code)
        self._sheets.add(code)
        if self._store.draft:
            set_aside(self._store, code)
        else:
            self._store.keep_draft(code)
        return "sheets"

    def _take_drawing(self, fields: object) -> Count:
        if not (kept := read_kept(fields)) or kept.drawing.is_blank:
            return "known"
        portfolio = Portfolio(self._store, self._store.people.person(kept.by), kept.drawing.face, kept.drawing.cells)
        return "drawings" if portfolio.take_in(kept) else "known"

    def _take_park(self, fields: object) -> Count:
        saved = read_saved(fields)
        return "parks" if saved and self._add(saved, PUPILS) else "known"

    def _take_puzzle(self, fields: object) -> Count:
        return "puzzles" if keep_solved(self._store, read_solved(fields)) else "known"

    def _take_game(self, fields: object) -> Count:
        if not (saved := read_saved(fields)):
            return "known"
        if saved.mine:
            return "games" if self._add(saved, GAMES) else "known"
        return "results" if self._inbox.take(saved, Source.COPY) else "known"

    def _add(self, saved: Saved, shelf: str) -> bool:
        """Says whether that changed anything. A game that has gone two ways on two phones is kept both ways."""
        store, stem = self._store, shelf_stem(shelf, saved.record.setup)
        if stem not in self._shelves:
            entries = store.entries(saved.record.setup, shelf)
            self._shelves[stem], self._sizes[stem] = {}, len(entries)
            for key, known in read_shelf(entries).games.items():
                self._shelves[stem].setdefault(game_id(known.record), []).append(key)
        keys = self._shelves[stem].setdefault(game_id(saved.record), [])
        copies = read_shelf({key: store.storage.get(key) or "" for key in keys}).games
        copies = {key: one for key, one in copies.items() if (one.mine, one.by) == (saved.mine, saved.by)}
        for known in copies.values():
            whole = set(known.erased) <= set(saved.erased) and known.claimed <= saved.claimed
            if whole and covers(known.record, saved.record):
                return False
        if shelf == GAMES and (setup := saved.record.setup) not in self._counted_before:
            self._counted_before[setup] = self._counting(setup) if self._sizes[stem] else {}
        for key, known in copies.items():
            if known.claimed == saved.claimed and (merged := _merged(known, saved)):
                store.keep(merged, key, known)
                return True
        keys.append(store.keep(saved, f"{stem}:{self._sizes[stem]}"))
        self._sizes[stem] += 1
        return True
