"""The map of the trail. The tutorial and the rules are its first stops, and nothing is locked."""

from markupsafe import Markup

from dinoland.advice.puzzles.puzzle import Puzzle, puzzles
from dinoland.pictures.markup import classes, tag
from dinoland.pictures.tokens import icon, idea_picture, keepsake
from dinoland.records.stored.solved import GIFTS
from dinoland.ui.board.chapters import chapter, next_puzzle, puzzle_address, solved_ids
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Returned, TabResumed
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.learn.puzzles.screen import ground_of_chapter
from dinoland.ui.widgets.controls import link_button, row
from dinoland.ui.widgets.frames import page_frame
from dinoland.words.names import player_names

# The stones stand on this path, where static/css/trail.css puts them.
_PATH = "M180 0C180 22 180 30 150 30H70C10 30 10 100 70 100H290C350 100 350 170 290 170H210C180 170 180 178 180 200"


class Trail(Screen):
    phase = "puzzles"
    reopens_for_player = True

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.solved = solved_ids(context.store) & puzzles().keys()

    def update(self, event: Event) -> None:
        if isinstance(event, Returned | TabResumed):
            self.solved = solved_ids(self.context.store) & puzzles().keys()

    def _stone(self, puzzle: Puzzle) -> Markup:
        say, number, solved = self.say, list(puzzles()).index(puzzle.id) + 1, puzzle.id in self.solved
        label = say("puzzle.solved-title" if solved else "puzzle.title", n=number)
        is_next = "step" if puzzle == next_puzzle(self.solved) else None
        face = number, icon("star") if solved else None
        return tag(
            "li",
            tag(
                "a",
                face,
                href=puzzle_address(puzzle),
                aria_label=label,
                aria_current=is_next,
                class_=classes(solved=solved),
            ),
        )

    def _chapter(self, idea: str, gift: str) -> Markup:
        say, stones = self.say, chapter(idea)
        won = all(puzzle.id in self.solved for puzzle in stones)
        path = tag("path", class_="kerb", d=_PATH), tag("path", class_="gravel", d=_PATH)
        plants = (
            tag("use", href="#bush", x=325, y=40),
            tag("use", href="#fern", x=36, y=168),
            tag("use", href="#tuft", class_="tuft", x=250, y=54),
        )
        words = tag("div", tag("h2", say(f"idea.{idea}.name")), tag("p", say(f"idea.{idea}.note")))
        prize_label = say(f"thing.{gift}") if won else say("album.not-yet")
        return tag(
            "li",
            row(idea_picture(idea), words, style="signpost"),
            tag(
                "div",
                tag("svg", path, plants, viewBox="0 0 360 200", class_="art", aria_hidden="true"),
                tag("ol", map(self._stone, stones)),
                tag("span", keepsake(gift), role="img", aria_label=prize_label, class_=classes("gift", won=won)),
                class_="stretch",
            ),
            class_=f"chapter on-{ground_of_chapter(idea)}",
        )

    def view(self) -> Markup:
        say, following = self.say, next_puzzle(self.solved)
        play = link_button(puzzle_address(following), say("puzzle.next"), "play", "primary") if following else None
        players = (store := self.context.store).people.players
        return page_frame(
            self.context,
            say("puzzle.trail-of", name=player_names(say, players)[store.player.id])
            if len(players) > 1
            else say("menu.learn"),
            row(
                link_button("#learn", say("common.learn"), "learn", "quiet"),
                link_button("#how", say("common.how"), "help", "quiet"),
                style="front",
            ),
            row(tag("p", say("puzzle.count", n=len(self.solved), count=len(puzzles()))), play, style="progress"),
            tag("ol", map(self._chapter, GIFTS, GIFTS.values()), class_="map"),
        )
