"""Finds the texts that people read, in the source and the content."""
import json
import re
from pathlib import Path
from typing import Iterator, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CONTENT = ROOT / "common/content"
LANGUAGES = CONTENT / "languages"

LITERAL = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$\\]*`"""
# C++ joins literals that stand side by side, and JavaScript those with a plus between them.
STRING = rf"(?:{LITERAL})(?:\s*\+?\s*(?:{LITERAL}))*"
CALL = re.compile(rf"\btr_?(?:\(\))?(?:\.(as|plural))?\(\s*({STRING})(?:\s*,\s*({STRING}))?")
TEXT = re.compile(rf"\bText::(?:of|(as|counted))\(\s*({STRING})(?:\s*,\s*({STRING}))?")
REASON = re.compile(rf'\{{\s*"(\w+)",\s*(?:error_code::\w+|""),\s*({STRING})\s*\}}')
CATALOGUE_TEXTS = {"name", "about", "label", "help", "none", "zero", "title", "best_title", "deed", "text",
                   "short_text"}


class Text(NamedTuple):
    context: str
    english: str
    plural: str = ""


def value_of(string: str) -> str:
    joined = "".join(literal[1:-1] for literal in re.findall(LITERAL, string))
    return re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), joined)


def texts_in_code(folder: str, skipped: str = "node_modules") -> Iterator[Text]:
    for path in (ROOT / folder).rglob("[!.]*"):
        if path.suffix not in (".cpp", ".hpp", ".js") or skipped in path.relative_to(ROOT).parts:
            continue
        code = re.sub(r"(?m)^\s*(//|/?\*[* ]).*", "", path.read_text(encoding="utf-8"))
        for form, first, second in CALL.findall(code) + TEXT.findall(code):
            if not form:
                yield Text("", value_of(first))
            elif form in ("plural", "counted"):
                yield Text("", value_of(first), value_of(second))
            elif second:
                yield Text(value_of(first), value_of(second))


def texts_in_catalogue(value: object, key: str = "") -> Iterator[Text]:
    if isinstance(value, str) and key in CATALOGUE_TEXTS:
        yield Text("", value)
    elif isinstance(value, dict) and key in CATALOGUE_TEXTS:
        yield Text(value.get("context", ""), value["english"], value.get("plural", ""))
    elif isinstance(value, dict):
        for name, member in value.items():
            yield from texts_in_catalogue(member, name)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in_catalogue(item)


def texts_of_reasons() -> Iterator[Text]:
    for keyword, english in REASON.findall((ROOT / "proto/wire/reasons.hpp").read_text(encoding="utf-8")):
        yield Text(f"reason {keyword}", value_of(english))


def titles_and_hints(folder: str) -> Iterator[Text]:
    for path in (CONTENT / folder).glob("[!.]*.json*"):
        source = re.sub(r"(?m)^\s*//.*", "", path.read_text(encoding="utf-8-sig"))
        header, _ = json.JSONDecoder().raw_decode(source.lstrip())
        for text in [header[key] for key in ("title", "hint") if header.get(key)]:
            yield Text("puzzle", text if isinstance(text, str) else text["en"])


def texts_of_the_page() -> set[Text]:
    """Its own, and all that a server may send it."""
    catalogue = json.loads((CONTENT / "catalogue.json").read_text(encoding="utf-8"))
    own = {text for top in ("client/web", "common", "server") for text in texts_in_code(top, "workshop")}
    return {*own, *texts_in_catalogue(catalogue), *texts_of_reasons(), *titles_and_hints("stages")}


def texts_of_the_workshop() -> set[Text]:
    return {*texts_of_the_page(), *texts_in_code("client/web/workshop"), *texts_in_code("common/workshop")}


def all_texts() -> set[Text]:
    return {*texts_of_the_workshop(), *texts_in_code("client"),
            *titles_and_hints("puzzles"), *titles_and_hints("tutorial")}
