"""How to play, in pictures."""

from markupsafe import Markup

from dinoland.match.medals import MEDALS
from dinoland.pictures.enclosure import piece
from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import avatar, die
from dinoland.pictures.wishes import wish_picture
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.sheet import FACES
from dinoland.rules.wishes import COUNTS, LANDMARKS, Wish
from dinoland.ui.core.actions import Action
from dinoland.ui.core.screen import Screen
from dinoland.ui.widgets.controls import link_button, row
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.meter import medal_row
from dinoland.ui.widgets.tray import legend
from dinoland.ui.widgets.wishes import WishState
from dinoland.words.names import species_name

_ORIGINAL = "https://usnoopy.blogspot.com/2019/04/dino-land-p.html"


class How(Screen):
    personal = False
    phase = "how"

    def _rule(self, name: str) -> Markup:
        words = tag("h2", self.say(f"lesson.{name}.caption")), tag("p", self.say(f"lesson.{name}.rule"))
        return tag("li", LESSONS[name](), tag("div", words), class_="card")

    def view(self) -> Markup:
        say = self.say
        cast = (
            tag(
                "li",
                piece(DEFAULT_SHEET, face, box=4),
                die(face, say("common.die", n=face)),
                species_name(say, DEFAULT_SHEET, face),
            )
            for face in FACES
        )
        states = (WishState(Wish(kind, COUNTS.get(kind, (1,))[0]), FACES[-1]) for kind in (*COUNTS, *LANDMARKS))
        wishes = (
            tag("li", wish_picture(one.wish.kind, avatar(one.favourite)), one.words(say), class_="row")
            for one in states
        )
        original = tag("a", say("menu.original"), href=_ORIGINAL, rel="noreferrer")
        return page_frame(
            self.context,
            say("common.how"),
            tag("ol", map(self._rule, LESSONS), class_="rules"),
            row(
                link_button("#learn", say("common.learn"), "learn"),
                link_button(self.context.last_game.address, say("common.play"), "play", "primary", Action.TO_GAME),
                style="front",
            ),
            card(
                say("menu.medals"), medal_row(say, lambda name: f"{MEDALS[name]}+"), tag("p", say("menu.medals-note"))
            ),
            card(say("wishes.title"), tag("p", say("wishes.note")), tag("ul", wishes, class_="kinds")),
            card(say("menu.cast"), tag("ul", cast, class_="cast"), legend(say), tag("p", say("menu.fair-play"))),
            tag("p", say.sentences(say("common.credit"), say("menu.ours")), " ", original, class_="credit"),
        )
