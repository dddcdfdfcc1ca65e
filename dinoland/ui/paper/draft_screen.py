"""All that the editor does with a draft but draw it: keep it, undo, try it out, and send it on."""

import json

from markupsafe import Markup

from dinoland.pictures.markup import Child, tag
from dinoland.pictures.tokens import icon
from dinoland.records.draft import encode_draft
from dinoland.records.links import address, link
from dinoland.records.sheet_code import encode_sheet
from dinoland.records.sheet_text import LARGEST_SHEET_FILE, read_sheet_file, write_sheet_text
from dinoland.rules.park1 import PARK_1
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.effects import After, Announce, Copy, Download, Go, Share
from dinoland.ui.errands import job
from dinoland.ui.events import Event, FileChosen, Press, Rang, Thought
from dinoland.ui.paper.problems import problems
from dinoland.ui.parts.controls import button, errand_progress, file_button, row
from dinoland.ui.parts.frames import card
from dinoland.ui.screen import Screen
from dinoland.words import common, editing, menus
from dinoland.words.phrase import Voice
from dinoland.words.refusals import explain

_TRIAL_TIMER = "sheet-trial"
_PAUSE_MILLISECONDS = 800  # The rival waits for a pause in the editing.
_UNDOS_KEPT = 200
_ROOMY, _TIGHT = 0.8, 0.3  # shares of games finished


def copy_of_ours(say: Voice) -> Sheet:
    return PARK_1._replace(name=say(editing.MY_SHEET))


class DraftScreen(Screen):
    def __init__(self, context: Context, sheet: Sheet, earlier: Sheet | None, may_store: bool) -> None:
        """`earlier` is the draft that this browser last had. It is one Undo away, so opening a link loses nothing."""
        super().__init__(context)
        self.sheet = sheet
        self.past = [earlier] if earlier and earlier != sheet else []
        self.future: list[Sheet] = []
        self.may_store = may_store
        self.trial: str | None = None  # the rival's job, once it has been asked
        context.do(After(_PAUSE_MILLISECONDS, _TRIAL_TIMER))

    def replaced(self) -> None:
        """The whole draft has just changed, and not by a stroke on a bench."""

    def change(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self.past, self.future = [*self.past, self.sheet][-_UNDOS_KEPT:], []
            self._become(sheet)

    def _become(self, sheet: Sheet) -> None:
        context, code = self.context, encode_draft(sheet)
        before, after = problems(self.say, self.sheet), problems(self.say, sheet)
        self.sheet = sheet
        if self.may_store:
            context.store.keep_draft(code)
        if self.trial:
            context.errands.cancel(self.trial)
            self.trial = None
        context.do(Go(address("edit", draft=code), replace=True), After(_PAUSE_MILLISECONDS, _TRIAL_TIMER))
        if news := [problem.text for problem in after if problem not in before]:
            context.do(Announce(self.say.sentences(*news)))
        elif before and not after:
            context.do(Announce(self.say(editing.NO_PROBLEM)))

    def on_undo(self, _: Press) -> None:
        self._travel(self.past, self.future)

    def on_redo(self, _: Press) -> None:
        self._travel(self.future, self.past)

    def _travel(self, onward: list[Sheet], behind: list[Sheet]) -> None:
        if onward:
            behind.append(self.sheet)
            self._become(onward.pop())
            self.replaced()

    def on_start_over(self, _: Press) -> None:
        self._replace_with(copy_of_ours(self.say), self.say(editing.STARTED_OVER))

    def _replace_with(self, sheet: Sheet, news: str) -> None:
        self.change(sheet)
        self.replaced()
        self.context.notice = ""
        self.context.flash(news)

    def handle(self, event: Event) -> None:
        if isinstance(event, FileChosen):
            self._open_file(event.content)
        elif event == Rang(_TRIAL_TIMER) and not self._obstacle():
            self.trial = job("finish-rate", encode_sheet(self._unnamed()))
            self.context.errands.ask(self.trial)
        elif isinstance(event, Thought) and (verdict := self._finish_rate()):
            self.context.do(Announce(verdict))
        else:
            super().handle(event)

    def _unnamed(self) -> Sheet:
        """Names go into every deal, and the finish rate should not change with them."""
        species = (own._replace(name=ours.name) for own, ours in zip(self.sheet.species, PARK_1.species, strict=True))
        return self.sheet._replace(name="trial", species=tuple(species))

    def _open_file(self, content: bytes | None) -> None:
        try:
            if content is None:
                raise Refusal("file-too-large", most=LARGEST_SHEET_FILE)
            sheet = read_sheet_file(content)
        except Refusal as refusal:
            self.context.notify(explain(self.say, refusal))
        else:
            self._replace_with(sheet, self.say(editing.OPENED, name=sheet.name))

    def _obstacle(self) -> str | None:
        return next((problem.text for problem in problems(self.say, self.sheet) if problem.fatal), None)

    def _link(self) -> str:
        return link(self.context.device.site, address("sheet", encode_sheet(self.sheet)))

    def on_use(self, press: Press) -> None:
        context, sheet = self.context, self.sheet
        if obstacle := self._obstacle():
            context.flash(self.say(editing.MEND_FIRST, problem=obstacle))
        elif press.value == "share":
            context.do(Share(self.say(editing.INVITE, name=sheet.name) + "\n" + self._link()))
        elif press.value == "copy":
            context.do(Copy(self._link()))
        elif press.value == "download":
            stem = "".join(character if character.isalnum() else " " for character in sheet.name)
            context.do(Download("-".join(["dino-land", *stem.split()]) + ".txt", write_sheet_text(sheet)))
        elif press.value == "play":
            context.go(address("sheet", encode_sheet(sheet)))
        else:
            context.go(address(press.value, sheet=encode_sheet(sheet)))

    def _finish_rate(self) -> str | None:
        if not (answer := self.context.errands.answers.get(self.trial or "")):
            return None
        finished, tried = json.loads(answer)
        verdict = (
            editing.ROOMY
            if finished >= _ROOMY * tried
            else editing.TIGHT
            if finished >= _TIGHT * tried
            else editing.CRAMPED
        )
        return self.say.sentences(self.say(editing.FINISH_RATE, finished=finished, n=tried), self.say(verdict))

    def _trial(self) -> Child:
        if rate := self._finish_rate():
            return tag("p", rate, id="finish-rate")
        stopped = self.trial and self.trial not in self.context.errands.running
        trying = None if stopped else tag("p", self.say(editing.TRYING), class_="aside")
        return trying, errand_progress(self.context, self.trial) if self.trial else None

    def check_card(self) -> Markup:
        say, found = self.say, problems(self.say, self.sheet)
        listed = (tag("li", button("mend", text, "warning", "problem", value=str(part))) for part, text, _ in found)
        fine = tag("p", icon("check"), say(editing.NO_PROBLEM), class_="row fine")
        trial = None if self._obstacle() else tag("div", self._trial(), class_="trial")
        return card(say(editing.CHECK), tag("ul", listed, id="problems") if found else fine, trial)

    def use_card(self) -> Markup:
        say, able = self.say, not self._obstacle()
        uses = (
            ("share", common.SHARE, "share"),
            ("copy", editing.COPY_LINK, "copy"),
            ("download", editing.DOWNLOAD, "download"),
            ("together", menus.TOGETHER, "friends"),
            ("print", menus.PRINT, "print"),
            ("room", menus.ROOM, "projector"),
        )
        tiles = (button("use", say(words), picture, "stacked", value=use, able=able) for use, words, picture in uses)
        return card(
            say(editing.USE),
            button("use", say(common.PLAY), "play", "primary", value="play", able=able),
            tag("div", tiles, class_="tiles", data_sheet_link=self._link() if able else None),
            tag("p", say(editing.APART), class_="aside"),
        )

    def sources(self) -> Markup:
        say = self.say
        upload = file_button("open", say(editing.OPEN), LARGEST_SHEET_FILE, "quiet")
        return row(upload, button("start-over", say(editing.START_OVER), "again", "quiet"), look="options")
