"""The sheet in the editor, kept at each change, with undo and redo. No sheet is ever written over by another."""

from contextlib import suppress
from typing import NamedTuple

from dinoland.records.codes.draft import decode_draft, encode_draft
from dinoland.records.codes.links import address, leading_code, read_sheet_parameter
from dinoland.records.stored.sheets import remove_sheet, set_aside, sheets_aside, take_off_shelf
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.context import Context
from dinoland.ui.core.screen import Parameters
from dinoland.ui.paper.editor.problems import problems
from dinoland.words.voice import Voice

_UNDOS_KEPT = 200


def copy_of_ours(say: Voice) -> Sheet:
    return DEFAULT_SHEET._replace(name=say("editor.my-sheet"))


class Step(NamedTuple):
    sheet: Sheet
    another: bool  # a different sheet, and not this one as it was or will be


class Draft:
    def __init__(self, context: Context, parameters: Parameters) -> None:
        self._context, self._may_store, stored = context, True, context.store.draft
        try:
            earlier = decode_draft(stored) if stored else None
        except Refusal:
            earlier, self._may_store = None, False
            context.notify(context.say("editor.draft-unread"))
        if "draft" in parameters:
            self.sheet = decode_draft(leading_code(parameters["draft"]))
        else:
            self.sheet = (
                read_sheet_parameter(parameters) if "sheet" in parameters else earlier or copy_of_ours(context.say)
            )
        self.past = [Step(earlier, another=True)] if earlier and earlier != self.sheet else []
        self.future: list[Step] = []
        self._typing: int | None = None
        self.others: dict[str, Sheet] = {}  # by code
        self.list_others()

    def list_others(self) -> None:
        """This takes time in proportion to the history, so a stroke of a tool does without it."""
        store, found = self._context.store, {}
        for code in filter(None, (store.draft, *sheets_aside(store))):
            with suppress(Refusal):  # A later release's is left for that release.
                found[code] = decode_draft(code)
        spare = self.sheet, copy_of_ours(self._context.say)
        by_name = sorted(found.items(), key=lambda item: (item[1].name, item[0]))
        self.others = {code: sheet for code, sheet in by_name if sheet not in spare}

    def remove(self, code: str) -> None:
        remove_sheet(self._context.store, code)
        self.list_others()

    def change(self, sheet: Sheet, *, another: bool = False, typing: int | None = None) -> None:
        """`typing` is the part whose name is being typed. Undo takes back all its letters at once."""
        if sheet != self.sheet:
            if typing is None or typing != self._typing:
                self.past = [*self.past, Step(self.sheet, another)][-_UNDOS_KEPT:]
            self.future, self._typing = [], typing
            self._become(Step(sheet, another))

    def travel(self, *, back: bool) -> None:
        onward, behind = (self.past, self.future) if back else (self.future, self.past)
        if onward:
            self._typing = None
            behind.append(Step(self.sheet, onward[-1].another))
            self._become(onward.pop())

    def _become(self, step: Step) -> None:
        context, left, code = self._context, encode_draft(self.sheet), encode_draft(step.sheet)
        before, after = problems(context.say, self.sheet), problems(context.say, step.sheet)
        self.sheet = step.sheet
        if self._may_store:
            self._store(left, code, step.another)
        context.set_address(address("edit", draft=code))
        if news := [problem.text for problem in after if problem not in before]:
            context.announce(*news)
        elif before and not after:
            context.announce(context.say("editor.no-problem"))

    def _store(self, left: str, code: str, another: bool) -> None:
        """The stored draft is a different sheet if this one came by a link, or if another tab has been at work."""
        store = self._context.store
        displaced = {store.draft or left, left} - {code if another else left}
        for one in displaced - {encode_draft(copy_of_ours(self._context.say))}:
            set_aside(store, one)
        store.keep_draft(code)
        if displaced:
            if not store.storage.trouble:  # or else the shelf's copy may be the only one that is written
                take_off_shelf(store, code if another else left)
            self.list_others()
