"""Taking a history out and bringing one in: as a file, through the share sheet, or as text."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import auto
from typing import get_args

from markupsafe import Markup

from dinoland.pictures.markup import Child, flag, tag
from dinoland.pictures.tokens import avatar, icon
from dinoland.records.files.backup import LARGEST_FILE, Backup, export, read_backup
from dinoland.records.files.importing import NEW_PLAYER, Added, Count, Import, is_unused, plan_import, strangers
from dinoland.records.stored.profile import Profile
from dinoland.records.stored.reminders import note_backup, note_import
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.effects import Copy, Download
from dinoland.ui.core.events import Event, FileChosen, Press, Returned, Shared
from dinoland.ui.core.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, file_button, paste_form, picture_button, row
from dinoland.ui.widgets.frames import card
from dinoland.ui.widgets.standings import points
from dinoland.words.names import deal_name, isolated, player_names
from dinoland.words.voice import Voice, choose_language

_NOTE_EVERY = 50  # entries
_CHANGES_LISTED = 3


class BackupAction(Actions):
    EXPORT = auto()
    IMPORT = auto()
    SAME_PERSON = auto()


def _summary(say: Voice, adding: str, counts: Counter[Count]) -> str:
    added = say.series(say(f"imported.{kind}", n=counts[kind]) for kind in get_args(Added) if counts[kind])
    news = say(adding, things=added) if added else "" if counts["no-room"] else say("history.nothing-new")
    rest: dict[Count, str] = {"known": "history.known", "skipped": "history.skipped", "no-room": "history.no-room"}
    return say.sentences(news, *(say(words, n=counts[kind]) for kind, words in rest.items() if counts[kind]))


def _changes(say: Voice, plan: Import) -> str:
    """What is here already, and would count differently."""
    listed = [
        say("history.displaces", deal=deal_name(say, old.record.setup), old=points(say, old), new=points(say, new))
        for old, new in plan.displaced[:_CHANGES_LISTED]
    ]
    more = say("together.more-bad-links", n=unlisted) if (unlisted := len(plan.displaced) - len(listed)) else ""
    return say.sentences(*listed, more, say("history.album-stays") if listed else "")


class BackupPanel:
    """An import asks its questions and says what it would add. Nothing is written until that is confirmed."""

    def __init__(self, context: Context, changed: Callable[[], None]) -> None:
        self._context, self._changed = context, changed
        self.task, self._planning = SlicedTask(context, background=True), SlicedTask(context, background=True)
        self._exporting = False
        self._backup: Backup | None = None  # while the questions are open
        self._strangers: list[Profile] = []
        self._players: list[int] = []  # the ids of those who played here when the questions were put
        self._answers: dict[int, int] = {}
        self._plan: Import | None = None

    def update(self, event: Event) -> None:
        context = self._context
        match event:
            case Press(BackupAction.EXPORT, way):
                text, self._exporting = export(context.store), True
                name = f"dino-land-{context.today}.json"
                context.do(Copy(text) if way == "copy" else Download(name, text, way == "share"))
            case Shared(outcome) if self._exporting:
                self._exporting = False
                # An app's own browser may ignore a download, and gives no error.
                if outcome in ("shared", "copied") or (outcome == "downloading" and not context.device.in_app):
                    note_backup(context.store, context.today)
            case FileChosen(BackupAction.IMPORT, _, content):
                self._begin(content)
            case Press(BackupAction.IMPORT):
                pieces = event.pasted("text")
                self._begin(None if pieces is None else "".join(pieces))
            case Press(BackupAction.SAME_PERSON | Action.CONFIRM) | Returned() if self._backup and self._is_stale():
                self._ask(self._backup)
                context.notify(context.say("me.changed"))
            case Press(BackupAction.SAME_PERSON, answer) if self._backup:
                stranger, player = map(int, answer.split())
                self._answers[stranger] = player
                self._plan_it(self._backup)
            case Press(Action.CONFIRM) if self._backup and self._plan and not self._planning.running:
                self._write(self._backup)
            case Press(Action.CONFIRM):
                context.announce(self._plan_words())
            case Press(Action.CANCEL):
                self._close()

    def _close(self) -> None:
        self._backup = self._plan = None
        self._planning.stop()

    def _begin(self, content: bytes | str | None) -> None:
        context, store = self._context, self._context.store
        if self.task.running:  # A paste submits its form, and so may a tap that follows it.
            return
        self._close()
        if content is None:
            raise Refusal("file-too-large", most=LARGEST_FILE)
        backup, self._answers = read_backup(content, store.player.id), {}
        context.messages.drop_notice()
        if is_unused(store):
            self._write(backup)
        else:
            self._ask(backup)

    def _ask(self, backup: Backup) -> None:
        store = self._context.store
        self._backup, self._strangers, self._answers = backup, strangers(store, backup), {}
        self._players = [one.id for one in store.people.players]
        self._context.focus("import-questions")
        self._plan_it(backup)

    def _is_stale(self) -> bool:
        """Whether a player has come or gone since the questions were put."""
        self._context.store.refresh()
        return [one.id for one in self._context.store.people.players] != self._players

    def _plan_it(self, backup: Backup) -> None:
        self._plan = None
        self._planning.stop()
        if all(one.id in self._answers for one in self._strangers):
            self._context.store.people.check_room(list(self._answers.values()).count(NEW_PLAYER))
            self._plan = plan_import(self._context.store, backup, self._answers)
            self._planning.start(self._plan.steps(), backup.size, lambda: self._context.announce(self._plan_words()))

    def _write(self, backup: Backup) -> None:
        work = Import(self._context.store, backup, self._answers)
        self._close()
        self.task.start(self._noted(work), backup.size, lambda: self._report(work))

    def _noted(self, work: Import) -> Iterator[None]:
        """If the page is closed on the way, the next start says where it stopped."""
        store = self._context.store
        for done, _ in enumerate(work.steps()):
            if done % _NOTE_EVERY == 0:
                note_import(store, done + 1, work.backup.size)
            yield
        note_import(store)

    def _report(self, work: Import) -> None:
        context, device = self._context, self._context.device
        context.language = choose_language(context.store.language, device.preferred, device.offered)
        context.notify(_summary(context.say, "history.imported", work.counts))
        context.wardrobe.forget()
        context.keep_storage()
        self._changed()

    def _plan_words(self) -> str:
        say = self._context.say
        if not self._plan or self._planning.running:
            return say("history.counting" if self._plan else "history.answer-first")
        merging = say("history.will-merge") if any(self._answers.values()) else ""
        return say.sentences(_summary(say, "history.will-add", self._plan.counts), _changes(say, self._plan), merging)

    def _question(self, stranger: Profile) -> Markup:
        say, players = self._context.say, self._context.store.people.players
        names, name = player_names(say, players), isolated(stranger.name) or say(f"species.{stranger.face}")

        def answer(player: int, picture: Markup, words: str) -> Markup:
            chosen, value = flag(self._answers.get(stranger.id) == player), f"{stranger.id} {player}"
            face = picture, tag("bdi", words)
            return picture_button(BackupAction.SAME_PERSON, value, "person", face, aria_pressed=chosen)

        def same_as(player: int) -> str:
            return say("history.same-as", name=names[player]) if len(players) > 1 else say("game.mine")

        answers = [answer(one.id, avatar(one.face), same_as(one.id)) for one in players]
        answers.append(answer(NEW_PLAYER, icon("plus"), say("history.new-player")))
        asked = say("history.whose", name=name)
        return tag(
            "div",
            tag("p", asked, class_="question"),
            tag("div", answers, class_="people"),
            role="group",
            aria_label=asked,
        )

    def questions(self) -> Markup | None:
        """All are on view at once and stay where they are, so that a double tap can't answer two."""
        say, ready = self._context.say, bool(self._plan) and not self._planning.running
        if not self._backup:
            return None
        return card(
            "",
            tag("h2", say("history.bring-in"), id="import-questions", tabindex=-1),
            map(self._question, self._strangers),
            self._planning.progress(say("history.counting")) or tag("p", self._plan_words()),
            row(
                button(Action.CANCEL, say("common.cancel")),
                button(Action.CONFIRM, say("history.import-now"), "check", "primary", enabled=ready),
                style="buttons",
            ),
            style="asking",
        )

    def copy_button(self, style: str = "") -> Markup:
        return button(BackupAction.EXPORT, self._context.say("history.copy-text"), "copy", style, value="copy")

    def ways_out(self) -> Markup:
        say, device = self._context.say, self._context.device
        share = button(BackupAction.EXPORT, say("history.send-file"), "share", value="share")
        ways = [button(BackupAction.EXPORT, say("common.export"), "download"), self.copy_button()]
        first, last = ways[::-1] if device.in_app else ways
        return row(first, share if device.shares_files else None, last, style="wrap")

    def ways_in(self) -> Child:
        say = self._context.say
        box = paste_form(
            BackupAction.IMPORT, "text", say("history.paste-here"), say("history.import-text"), LARGEST_FILE
        )
        return box, row(file_button(BackupAction.IMPORT, say("history.import"), LARGEST_FILE))
