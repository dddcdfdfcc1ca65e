"""`Tab.press` fails on a button that its screen does not handle. These tests bring every button to it."""

import ast

import pytest

from dinoland.site import CHECKOUT
from dinoland.ui.app import SCREENS
from dinoland.ui.home.screen import Menu
from tests.ui.tab import Tab

NODES = [node for path in CHECKOUT.glob("dinoland/**/*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
CLASSES = {node: set(map(ast.unparse, node.bases)) for node in NODES if isinstance(node, ast.ClassDef)}


def test_every_action_is_both_offered_and_handled():
    kinds = [kind for kind, bases in CLASSES.items() if bases == {"Actions"}]
    actions = {
        f"{kind.name}.{line.targets[0].id}" for kind in kinds for line in kind.body if isinstance(line, ast.Assign)
    }
    patterns = {node.value for node in NODES if isinstance(node, ast.MatchValue)}
    assert len(actions) > 60
    assert not {f"Action.{name.partition('.')[2]}" for name in actions if not name.startswith("Action.")} & actions
    answers = {node.args[3] for node in NODES if isinstance(node, ast.Call) and ast.unparse(node.func) == "Question"}
    assert actions <= set(map(ast.unparse, patterns | answers))
    assert actions <= {ast.unparse(node) for node in NODES if isinstance(node, ast.Attribute) and node not in patterns}


@pytest.mark.parametrize("screen", ["seed=fern", *(name for name in SCREENS if "=" not in name)])
def test_each_screen_handles_its_buttons(screen):
    buttons = {e["data-action"]: e for e in Tab(f"#{screen}").having("data-action") if e.get("type") != "file"}
    assert buttons
    for action, element in buttons.items():
        Tab(f"#{screen}").press(action, element.get("data-value") or "")


def test_a_button_that_nothing_handles_is_noticed(monkeypatch):
    monkeypatch.setattr(Menu, "update", lambda *_: None)
    with pytest.raises(AssertionError, match="Nothing handles random"):
        Tab("#menu").press("random")


def test_no_class_is_more_than_one_below_another_of_ours():
    children = {kind.name for kind, bases in CLASSES.items() if bases & {other.name for other in CLASSES}}
    assert "GameScreen" in children
    assert not {kind.name for kind, bases in CLASSES.items() if bases & children}
