"""Taking a history out and bringing one in: as a file, through the share sheet, or as text."""

from collections.abc import Callable, Iterator
from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import Child, tag
from dinoland.pictures.tokens import avatar
from dinoland.records.codes.links import address
from dinoland.records.files.backup import LARGEST_FILE, export, read_backup
from dinoland.records.files.importing import Import
from dinoland.records.stored.reminders import note_backup
from dinoland.rules.refusal import Refusal
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Copy, Download, Focus, KeepStorage
from dinoland.ui.events import Event, FileChosen, Press
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, file_button, link_button, paste_form, picture_button, row
from dinoland.ui.widgets.frames import card
from dinoland.words.names import player_names

_NOTE_EVERY = 50  # games


class BackupAction(Actions):
    EXPORT = auto()
    IMPORT = auto()
    SAME_PERSON = auto()
    NOT_ME = auto()


class BackupPanel:
    def __init__(self, context: Context, changed: Callable[[], None]) -> None:
        self._context, self._changed = context, changed
        self.task = SlicedTask(context, background=True)
        self._import: Import | None = None
        self._asking = False

    def update(self, event: Event) -> None:
        context, roster = self._context, self._context.store.roster
        try:
            match event:
                case Press(BackupAction.EXPORT, "copy"):
                    context.do(Copy(export(context.store)))
                    note_backup(context.store, context.today)
                case Press(BackupAction.EXPORT, way):
                    context.do(Download(f"dino-land-{context.today}.json", export(context.store), way == "share"))
                    note_backup(context.store, context.today)
                case FileChosen(BackupAction.IMPORT, _, content):
                    self._begin(content)
                case Press(BackupAction.IMPORT):
                    pieces = event.pasted("text")
                    self._begin(None if pieces is None else "".join(pieces))
                case Press(BackupAction.SAME_PERSON, key) if self._import and (stranger := self._import.stranger()):
                    self._import.place(stranger, roster.find(int(key or 0)))
                    self._go_on(self._import)
                case Press(Action.CANCEL):
                    self._import, self._asking = None, False
                case Press(BackupAction.NOT_ME) if roster.current.joined:
                    roster.part(roster.current, roster.current.joined[-1])
                    self._import = None
                    context.notify(context.say("history.parted"))
                    self._changed()
        except Refusal as refusal:
            self._asking = False
            context.notify(refusal)

    def _begin(self, content: bytes | str | None) -> None:
        if content is None:
            raise Refusal("file-too-large", most=LARGEST_FILE)
        self._context.notice = ""
        self._import = Import(self._context.store, read_backup(content))
        self._go_on(self._import)

    def _go_on(self, work: Import) -> None:
        self._asking = bool(work.stranger())
        if self._asking:
            self._context.do(Focus("whose-history"))
        else:
            self.task.start(self._noted(work), len(work.backup.games), lambda: self._report(work))

    def _noted(self, work: Import) -> Iterator[None]:
        """If the page is closed on the way, the next start says where it stopped."""
        storage = self._context.store.storage
        for done, _ in enumerate(work.steps()):
            if done % _NOTE_EVERY == 0:
                storage.cache("import", f"{done + 1} {len(work.backup.games)}")
            yield
        storage.cache("import", "")

    def _report(self, work: Import) -> None:
        context, say, counts = self._context, self._context.say, work.counts
        skipped = say("history.skipped", n=counts["skipped"]) if counts["skipped"] else ""
        left_out = say("history.no-room", n=counts["no-room"]) if counts["no-room"] else ""
        missing = work.other_counts["skipped"] + work.other_counts["no-room"]
        others = say("history.others-left-out", n=missing) if missing else ""
        imported = say("history.imported", added=counts["added"], known=counts["known"])
        context.notify(say.sentences(imported, skipped, left_out, others))
        context.do(KeepStorage())
        self._changed()

    def question(self) -> Markup | None:
        say, work = self._context.say, self._import
        if not (work and self._asking and (stranger := work.stranger())):
            return None
        name, names = player_names(say, [stranger])[stranger.key], player_names(say, self._context.store.roster.all)
        same = (
            picture_button(
                BackupAction.SAME_PERSON,
                one.key,
                "button",
                avatar(one.face),
                say("history.same-as", name=names[one.key]),
            )
            for one in work.candidates
        )
        return card(
            "",
            tag("h2", say("history.whose", name=name), id="whose-history", tabindex=-1),
            same,
            button(BackupAction.SAME_PERSON, say("history.new-player"), "plus"),
            button(Action.CANCEL, say("common.cancel"), style="quiet"),
            style="asking",
        )

    def afterwards(self) -> Child:
        """What an import has left to decide."""
        say, work, store = self._context.say, self._import, self._context.store
        if not work or self._asking or self.task.running:
            return None
        undo = draft = None
        if work.took_over and store.player.joined:
            note = tag("p", say("history.took-over", name=player_names(say, [store.player])[store.player.key]))
            undo = row(note, button(BackupAction.NOT_ME, say("game.not-me"), "undo", "quiet"), style="beside")
        if work.backup.draft not in ("", store.draft):
            draft = link_button(address("edit", draft=work.backup.draft), say("history.open-draft"), "pencil", "quiet")
        return card("", undo, draft) if undo or draft else None

    def ways_out(self) -> Markup:
        say = self._context.say
        share = button(BackupAction.EXPORT, say("history.send-file"), "share", value="share")
        return row(
            button(BackupAction.EXPORT, say("common.export"), "download"),
            share if self._context.device.shares_files else None,
            button(BackupAction.EXPORT, say("history.copy-text"), "copy", value="copy"),
            style="wrap",
        )

    def ways_in(self) -> Child:
        say = self._context.say
        box = paste_form(
            BackupAction.IMPORT, "text", say("history.paste-here"), say("history.import-text"), LARGEST_FILE
        )
        return row(file_button(BackupAction.IMPORT, say("history.import"), LARGEST_FILE)), box
