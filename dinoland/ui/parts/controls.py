"""Buttons, links and fields."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from dinoland.match.record import LEVELS, LONGEST_PLAYER_NAME
from dinoland.pictures.markup import Child, Value, classes, flag, join, tag
from dinoland.pictures.tokens import icon
from dinoland.ui.context import Context
from dinoland.words import common
from dinoland.words.phrase import Voice


def _face(label: str, picture: str, look: str) -> Markup:
    return join(icon(picture) if picture else None, tag("span", label, class_="unseen" if "bare" in look else None))


@lru_cache(maxsize=128)
def button(
    action: str,
    label: str,
    picture: str = "",
    look: str = "",
    *,
    value: str | None = None,
    able: bool = True,
    on: bool | None = None,
) -> Markup:
    """Looks are `primary`, `quiet`, `stacked`, `bare` (the icon alone) and `pulse`.

    One that is not `able` stays focusable and can be pressed, so that the screen can say why not.
    """
    return tag(
        "button",
        _face(label, picture, look),
        type="button",
        class_=classes("button", look),
        data_action=action,
        data_value=value,
        aria_disabled=None if able else "true",
        aria_pressed=None if on is None else flag(on),
        title=label if "bare" in look else None,
    )


@lru_cache(maxsize=64)
def link_button(address: str, label: str, picture: str = "", look: str = "") -> Markup:
    title = label if "bare" in look else None
    return tag("a", _face(label, picture, look), href=address or "#", class_=classes("button", look), title=title)


def submit(label: str, picture: str = "", look: str = "primary", **attributes: Value) -> Markup:
    return tag("button", _face(label, picture, look), type="submit", class_=classes("button", look), **attributes)


def file_button(action: str, label: str, most_bytes: int, look: str = "") -> Markup:
    chooser = tag("input", type="file", id=action, class_="unseen", data_action=action, data_most_bytes=most_bytes)
    return tag("label", icon("upload"), label, chooser, class_=classes("button upload", look))


def row(*children: Child, look: str = "") -> Markup:
    return tag("div", children, class_=classes("row", look))


def field(label: str, control: Markup, look: str = "") -> Markup:
    return tag("label", tag("span", label), control, class_=classes("field", look))


def text_input(name: str, value: str = "", **attributes: Value) -> Markup:
    plain: dict[str, Value] = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    return tag("input", type="text", name=name, id=f"field-{name}", value=value, **plain | attributes)


def name_input(name: str, value: str, **attributes: Value) -> Markup:
    return text_input(name, value, maxlength=LONGEST_PLAYER_NAME, autocapitalize="words", **attributes)


def select(name: str, options: Mapping[str, str], chosen: str, **attributes: Value) -> Markup:
    choices = (tag("option", label, value=value, selected=value == chosen) for value, label in options.items())
    return tag("select", choices, name=name, id=f"field-{name}", data_live=True, **attributes)


def level_select(say: Voice, chosen: str) -> Markup:
    options = {level: say(common.LEVEL_NAMES[level]) for level in LEVELS}
    return select("level", options, chosen, data_action="level", aria_label=say(common.RIVAL_LEVEL))


def switch(action: str, label: Child, on: bool, value: str = "on") -> Markup:
    box = tag(
        "input", type="checkbox", id=f"switch-{action}", value=value, checked=on, data_action=action, data_live=True
    )
    return tag("label", box, tag("span", label), class_="switch")


def seed_form(say: Voice, typed: str = "", sheet_code: str = "") -> Markup:
    sheet = tag("input", type="hidden", name="sheet", value=sheet_code, data_live=True) if sheet_code else None
    entry = field(say(common.SEED), text_input("seed", typed, enterkeyhint="go"))
    return tag("form", entry, sheet, submit(say(common.PLAY), "play"), data_action="seed", class_="row ask")


def errand_progress(context: Context, job: str) -> Markup:
    """A job's progress with a way to cancel it, or a way to start it again."""
    say, share = context.say, context.errands.running.get(job)
    if share is None:
        again = button("think", say(common.THINK_AGAIN), "again", "quiet", value=job)
        return row(tag("span", say(common.THINKING_STOPPED)), again, look="errand")
    bar = tag("progress", value=round(share * 100), max=100, aria_label=say(common.THINKING))
    return row(bar, button("stop-thinking", say(common.CANCEL), "close", "quiet", value=job), look="errand")


def qr_code(link: str, label: str) -> Markup:
    return tag("div", data_qr=link, role="img", aria_label=label, class_="qr")
