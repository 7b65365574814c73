"""Checks each CODE.po, and writes it as the JSON that both clients read."""
import argparse
import gettext
import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

from texts import LANGUAGES, Text, texts_of_the_page, texts_of_the_workshop

# The forms of each English text, by context.
Texts = dict[str, dict[str, list[str]]]

PLACEHOLDER = re.compile(r"\{(\d?|[a-z]+)\}")
# Plural rules tell counts of 100 and more apart only by their last two digits.
TABULATED_COUNTS = range(200)


def refuse(path: Path, near: str, cause: str) -> NoReturn:
    source = path.read_text(encoding="utf-8", errors="replace")
    line = source.count("\n", 0, max(source.find(near), 0)) + 1
    sys.exit(f"{path}:{line}: {cause}")


def placeholders_in(text: str) -> set[str] | None:
    """With each {} as its number. None if one is broken, or only some are numbered."""
    names = PLACEHOLDER.findall(text)
    if re.search("[{}]", PLACEHOLDER.sub("", text)) or ("" in names and any(map(str.isdigit, names))):
        return None
    return {*filter(None, names), *map(str, range(names.count("")))}


def keeps_placeholders(english: str, translation: str, is_counted: bool) -> bool:
    wanted, given = placeholders_in(english), placeholders_in(translation)
    # A form may put its count into words.
    optional = {"0"} if is_counted else set()
    return wanted is not None and given is not None and wanted | optional == given | optional


def compiled(path: Path, msgfmt: str) -> gettext.NullTranslations:
    """What msgfmt makes of it."""
    try:
        source = path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError:
        refuse(path, "\N{REPLACEMENT CHARACTER}", "save the file as UTF-8")
    if not re.search(r"(?i)Content-Type: text/plain; charset=UTF-8", source):
        refuse(path, "", r'the header needs the line "Content-Type: text/plain; charset=UTF-8\n"')
    done = subprocess.run([msgfmt, "--check", "--output-file=-", "-"], input=source.encode(),
                          capture_output=True, check=False)
    if done.returncode != 0:
        # Otherwise its advice about a header's optional lines would hide the fault.
        faults = [line for line in done.stderr.decode(errors="replace").splitlines() if "field" not in line]
        sys.exit("\n".join(faults).replace("<stdin>", str(path)))
    if not done.stdout:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(done.stdout))


def language_in(path: Path, msgfmt: str) -> dict[str, Any]:
    if not re.fullmatch(r"[a-z]{2,3}([-_][A-Za-z0-9]+)*", path.stem) or path.stem == "en":
        refuse(path, "", "name the file by its language's code, such as de.po or pt_BR.po; English has none")
    translations = compiled(path, msgfmt)
    texts: Texts = {}
    # The library has no public way to list the entries.
    for key, form in getattr(translations, "_catalog", {}).items():
        is_counted = isinstance(key, tuple)
        context, _, english = (key[0] if is_counted else key).rpartition("\x04")
        if english and form and not keeps_placeholders(english, form, is_counted):
            refuse(path, f"msgid {json.dumps(english, ensure_ascii=False)}",
                   f'a broken placeholder: "{form}" needs those of "{english}"; number all or none')
        if english:
            texts.setdefault(context, {}).setdefault(english, []).append(form)
    header = translations.info()
    plural = getattr(translations, "plural", lambda count: count != 1)
    return {"name": header.get("x-language-name") or path.stem,
            "english_name": header.get("x-english-name") or path.stem,
            "suggested_font": header.get("x-suggested-font", ""),
            "plurals": [int(plural(count)) for count in TABULATED_COUNTS],
            "texts": {context: {english: forms for english, forms in entries.items() if all(forms)}
                      for context, entries in texts.items()}}


def only(used: set[Text], texts: Texts) -> Texts:
    wanted = {(text.context, text.english) for text in used}
    kept = {context: {english: forms for english, forms in entries.items() if (context, english) in wanted}
            for context, entries in texts.items()}
    return {context: entries for context, entries in kept.items() if entries}


def write_json(path: Path, value: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="gets languages/CODE.json")
    parser.add_argument("--page", action="store_true",
                        help="only the page's texts; also the workshop's, languages.json and each CODE.po")
    parser.add_argument("--source", type=Path, default=LANGUAGES)
    parser.add_argument("--msgfmt", default="msgfmt")
    options = parser.parse_args()
    folder = options.output / "languages"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    paths = sorted(options.source.glob("[!.]*.po"))
    for path in paths:
        language = language_in(path, options.msgfmt)
        if options.page:
            shutil.copyfile(path, folder / path.name)
            write_json(options.output / f"workshop_languages/{path.stem}.json",
                       language | {"texts": only(texts_of_the_workshop(), language["texts"])})
            language["texts"] = only(texts_of_the_page(), language["texts"])
        write_json(folder / f"{path.stem}.json", language)
    if options.page:
        write_json(options.output / "languages.json", [path.stem for path in paths])


if __name__ == "__main__":
    main()
