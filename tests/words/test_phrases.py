import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from string import Formatter

from dinoland import words
from dinoland.advice.reasons import KINDS
from dinoland.words.phrase import Phrase
from dinoland.words.refusals import REFUSALS
from dinoland.words.review import REASONS

SOURCE = {path: path.read_text("utf-8") for path in Path(words.__file__).parents[1].rglob("*.py")}


def phrases(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from phrases(item)


def named_phrases():
    for module in iter_modules(words.__path__):
        for name, value in vars(import_module(f"dinoland.words.{module.name}")).items():
            yield from ((module.name, name, phrase) for phrase in phrases(value) if name.isupper())


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_fill_the_same_blanks():
    assert not [name for _, name, (english, chinese) in named_phrases() if blanks(english) != blanks(chinese)]


def test_the_chinese_is_traditional():
    characters = {c for *_, phrase in named_phrases() for c in re.findall("[\u4e00-\u9fff]", phrase.chinese)}
    assert len(characters) > 300
    assert not {character for character in characters if not character.encode("big5", "ignore")}


def test_every_phrase_is_used():
    everything = "\n".join(SOURCE.values())
    unused = {
        f"{module}.{name}"
        for module, name, _ in named_phrases()
        if len(re.findall(rf"\b{name}\b", everything)) == len(re.findall(rf"^{name}\b", everything, re.MULTILINE))
    }
    assert not unused


def test_every_refusal_and_reason_has_words():
    raised = {
        code for text in SOURCE.values() for code in re.findall(r'(?:Refusal|Illegal|Fault)\(\s*"([a-z-]+)"', text)
    }
    assert len(raised) > 30
    assert raised <= REFUSALS.keys()
    assert set(KINDS) == REASONS.keys()
