"""Whether a draft works, and what can be done with it."""

from typing import NamedTuple

from markupsafe import Markup

from dinoland.advice.rival.play import finish_rate
from dinoland.advice.thinking import Thinking
from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.tokens import icon
from dinoland.records.codes.links import address, link
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.records.files.sheet_text import write_sheet_text
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.context import Context
from dinoland.ui.core.effects import Copy, Download, Share
from dinoland.ui.core.events import Event, JobDone, Press
from dinoland.ui.core.values import distinct
from dinoland.ui.paper.editor.actions import EditorAction
from dinoland.ui.paper.editor.problems import problems
from dinoland.ui.widgets.controls import button, job_progress
from dinoland.ui.widgets.frames import card
from dinoland.words.names import isolated

_PAUSE_MILLISECONDS = 800  # The rival waits for a pause in the editing.
_ROOMY, _TIGHT = 0.8, 0.3  # shares of games finished


@distinct
class FinishRate(NamedTuple):
    """Games finished, and games tried."""

    sheet: Sheet

    def run(self) -> Thinking[tuple[int, int]]:
        return finish_rate(self.sheet)


class Uses:
    """Made anew for each state of the draft."""

    def __init__(self, context: Context, sheet: Sheet) -> None:
        self.context, self.sheet = context, sheet
        # Names go into every deal, and the finish rate should not change with them.
        species = (own._replace(name=ours.name) for own, ours in zip(sheet.species, DEFAULT_SHEET.species, strict=True))
        self.trial = FinishRate(sheet._replace(name="trial", species=tuple(species)))
        self._asked = False
        context.after(_PAUSE_MILLISECONDS, "trial", self._try_it)

    def _try_it(self) -> None:
        if not self._obstacle():
            self._asked = True
            self.context.jobs.ask(self.trial)

    def update(self, event: Event) -> None:
        match event:
            case JobDone() if verdict := self._finish_rate():
                self.context.announce(verdict)
            case Press(EditorAction.USE, use):
                self._use(use)

    def _obstacle(self) -> str | None:
        return next((problem.text for problem in problems(self.context.say, self.sheet) if problem.fatal), None)

    def _link(self) -> str:
        return link(self.context.device.site, address("sheet", encode_sheet(self.sheet)))

    def _use(self, use: str) -> None:
        context, sheet = self.context, self.sheet
        if obstacle := self._obstacle():
            context.flash(self.context.say("editor.mend-first", problem=obstacle))
        elif use == "share":
            context.do(Share(self.context.say("editor.invite", name=isolated(sheet.name)) + "\n" + self._link()))
        elif use == "copy":
            context.do(Copy(self._link()))
        elif use == "text":
            context.do(Copy(write_sheet_text(sheet)))
        elif use in ("download", "file"):
            stem = "".join(character if character.isalnum() else " " for character in sheet.name)
            context.do(
                Download("-".join(["dino-land", *stem.split()]) + ".txt", write_sheet_text(sheet), use == "file")
            )
        elif use == "play":
            context.go(address("sheet", encode_sheet(sheet)))
        else:
            context.go(address(use, sheet=encode_sheet(sheet)))

    def _finish_rate(self) -> str | None:
        if not (answer := self.context.jobs.answer(self.trial)):
            return None
        finished, tried = answer
        verdict = (
            "editor.roomy"
            if finished >= _ROOMY * tried
            else "editor.tight"
            if finished >= _TIGHT * tried
            else "editor.cramped"
        )
        return self.context.say.sentences(
            self.context.say("editor.finish-rate", finished=finished, n=tried), self.context.say(verdict)
        )

    def _trial(self) -> Child:
        if rate := self._finish_rate():
            return tag("p", rate, id="finish-rate")
        stopped = self._asked and self.trial not in self.context.jobs.running
        trying = None if stopped else tag("p", self.context.say("editor.trying"), class_="aside")
        return trying, job_progress(self.context, self.trial) if self._asked else None

    def _summary(self) -> Markup:
        """A sheet may break no rule and still leave no room, so only the trial can say that it is playable."""
        finished, tried = self.context.jobs.answer(self.trial) or (0, 0)
        cramped = finished < _TIGHT * tried
        words = "editor.hard-to-finish" if cramped else "editor.playable" if tried else "editor.no-problem"
        mark = icon("warning" if cramped else "check")
        return tag("p", mark, self.context.say(words), class_=classes("row fine", careful=cramped))

    def check_card(self) -> Markup:
        say, found = self.context.say, problems(self.context.say, self.sheet)
        listed = (
            tag("li", button(EditorAction.MEND, text, "warning", "problem", value=str(part))) for part, text, _ in found
        )
        trial = None if self._obstacle() else tag("div", self._trial(), class_="trial")
        return card(say("editor.check"), tag("ul", listed, id="problems") if found else self._summary(), trial)

    def use_card(self) -> Markup:
        say, enabled = self.context.say, not self._obstacle()
        uses = (
            ("share", "common.share", "share"),
            ("copy", "editor.copy-link", "copy"),
            ("download", "editor.download", "download"),
            *[("file", "history.send-file", "share")] * self.context.device.shares_files,
            ("text", "history.copy-text", "copy"),
            ("together", "menu.together", "friends"),
            ("print", "menu.print", "print"),
            ("room", "menu.room", "projector"),
        )
        tiles = (
            button(EditorAction.USE, say(words), picture, "stacked", value=use, enabled=enabled)
            for use, words, picture in uses
        )
        return card(
            say("editor.use"),
            button(EditorAction.USE, say("common.play"), "play", "primary", value="play", enabled=enabled),
            tag("div", tiles, class_="tiles", data_sheet_link=self._link() if enabled else None),
            tag("p", say("editor.apart"), class_="aside"),
        )
