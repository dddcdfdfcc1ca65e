"""For someone who has only a paper park: which deal was it?"""

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.pictures.markup import tag
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.effects import Announce
from dinoland.ui.events import Press
from dinoland.ui.paper.dealing import Dealing
from dinoland.ui.parts.controls import button, field, row, submit, text_input
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.play.game import own_seat, start
from dinoland.ui.router import begun
from dinoland.words import common, leading, printing, together
from dinoland.words.refusals import explain


class Entering(Dealing):
    phase = "enter"
    keys = frozenset({"roll", "step-back"})

    def address(self) -> str:
        return self.room.address(enter="1")

    def on_roll(self, press: Press) -> None:
        if len(self.room.faces) == ROUNDS:
            return
        try:
            self.keep(self.room.rolled(int(press.value)))
        except Refusal:
            self.context.flash(self.say(leading.NO_REPEAT))
        else:
            self._read_rolls()

    def on_step_back(self, _: Press) -> None:
        self.keep(self.room._replace(faces=self.room.faces[:-1]))
        self._read_rolls()

    def _read_rolls(self) -> None:
        self.context.do(Announce(self.say.series(map(str, self.room.faces)) or self.say(leading.SIX_ROLLS)))

    def on_enter_seed(self, press: Press) -> None:
        context = self.context
        try:
            setup = begun(context, Setup(tidy_seed(press.fields.get("seed", "")), self.room.sheet))
        except Refusal as refusal:
            context.notify(explain(self.say, refusal))
        else:
            start(context, setup, [own_seat(context, setup)])

    def view(self) -> Markup:
        say, faces = self.say, self.room.faces
        typed = field(say(printing.SEED), text_input("seed", enterkeyhint="go"))
        by_seed = tag("form", typed, submit(say(together.START), "play"), data_action="enter-seed", class_="row ask")
        rolls = tag(
            "div",
            self.gate_cards(),
            tag("p", say(leading.SIX_ROLLS)),
            self.dice(),
            row(self.rolls(ROUNDS), button("step-back", say(leading.TAKE_BACK), "undo", "bare", able=bool(faces))),
            button("enter", say(together.START), "play", "primary", able=len(faces) == ROUNDS),
            class_="stack",
        )
        return page_frame(
            self.context,
            say(leading.ENTER),
            tag("p", say(leading.ENTER_NOTE)),
            card(say(leading.FROM_SEED), by_seed),
            card(say(leading.FROM_DIE), tag("div", tag("div", self.park(), class_="lot"), rolls, class_="by-die")),
            tag("p", say(common.CREDIT), class_="credit"),
        )
