"""The sheet in the editor, kept at each change, with undo and redo."""

from dinoland.records.codes.draft import decode_draft, encode_draft
from dinoland.records.codes.links import address, leading_code, read_sheet_parameter
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.editor.problems import problems
from dinoland.ui.screen import Parameters
from dinoland.words.voice import Voice

_UNDOS_KEPT = 200


def copy_of_ours(say: Voice) -> Sheet:
    return DEFAULT_SHEET._replace(name=say("editor.my-sheet"))


class Draft:
    def __init__(self, context: Context, parameters: Parameters) -> None:
        """The draft that this browser last had is one Undo away, so opening a link loses nothing."""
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
        self.past = [earlier] if earlier and earlier != self.sheet else []
        self.future: list[Sheet] = []

    def change(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self.past, self.future = [*self.past, self.sheet][-_UNDOS_KEPT:], []
            self._become(sheet)

    def travel(self, *, back: bool) -> None:
        onward, behind = (self.past, self.future) if back else (self.future, self.past)
        if onward:
            behind.append(self.sheet)
            self._become(onward.pop())

    def _become(self, sheet: Sheet) -> None:
        context, code = self._context, encode_draft(sheet)
        before, after = problems(context.say, self.sheet), problems(context.say, sheet)
        self.sheet = sheet
        if self._may_store:
            context.store.keep_draft(code)
        context.set_address(address("edit", draft=code))
        if news := [problem.text for problem in after if problem not in before]:
            context.announce(*news)
        elif before and not after:
            context.announce(context.say("editor.no-problem"))
