"""Gives the build's compiler of languages good files and broken ones."""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COMPILER = Path(__file__).resolve().parents[2] / "scripts/lib/compile_languages.py"
HEADER = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nX-Language-Name: Polski\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

'''
ROWS = 'msgid "{} row"\nmsgid_plural "{} rows"\nmsgstr[0] "a row"\nmsgstr[1] "{} rows*"\n'


def entry(english, translation):
    return f'msgid "{english}"\nmsgstr "{translation}"\n\n'


class CompileTest(unittest.TestCase):
    def run_on(self, po, *options, name="pl.po"):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / name).write_bytes(po if isinstance(po, bytes) else po.encode())
        command = [sys.executable, "-B", COMPILER, "--source", self.folder, *options, self.folder]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def compiled(self, po, *options):
        done = self.run_on(po, *options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads((self.folder / "languages/pl.json").read_text(encoding="utf-8"))

    def assert_refused(self, po, cause, name="pl.po"):
        done = self.run_on(po, name=name)
        self.assertNotEqual(done.returncode, 0)
        self.assertRegex(done.stderr, f"{name}:{cause}")

    def test_a_file_gives_the_same_however_the_editor_saved_it(self):
        po = (HEADER + ROWS + 'msgstr[2] "{} rows"\n\nmsgctxt "slot"\n' + entry("Hold", "Schowek ż")
              + entry("{} of {}", r'{1}; [{0}] \"x\"') + entry("Back", "")
              + "#, fuzzy\n" + entry("Quit {}", "Unsure"))
        language = self.compiled(po)
        self.assertEqual(language["name"], "Polski")
        self.assertEqual(language["texts"], {"slot": {"Hold": ["Schowek ż"]}, "": {
            "{} row": ["a row", "{} rows*", "{} rows"], "{} of {}": ['{1}; [{0}] "x"']}})
        forms = [language["plurals"][count] for count in (0, 1, 2, 12, 22, 101, 122)]
        self.assertEqual(forms, [2, 0, 1, 2, 1, 2, 1])
        self.assertEqual(self.compiled("\N{BYTE ORDER MARK}" + po.replace("\n", "\r\n")), language)

    def test_a_language_with_nothing_translated_yet_builds(self):
        self.assertEqual(self.compiled(HEADER + entry("Back", ""))["texts"], {})

    def test_the_page_gets_only_its_own_texts(self):
        po = HEADER + entry("Settings", "Ustawienia") + 'msgctxt "puzzle"\n' + entry("Nudge", "Szturchaniec")
        self.assertEqual(self.compiled(po, "--page")["texts"], {"": {"Settings": ["Ustawienia"]}})
        self.assertEqual((self.folder / "languages/pl.po").read_text(encoding="utf-8"), po)
        self.assertEqual(json.loads((self.folder / "languages.json").read_text()), ["pl"])

    def test_a_broken_placeholder_is_refused_with_its_line(self):
        for broken in ("{} {", "{}", "{} {} {}", "{0} {2}", "{0} {}", "{:d} {}", "{a} {b}", "%s %s"):
            self.assert_refused(HEADER + entry("{} of {}", broken), "5: a broken placeholder")
        self.assert_refused(HEADER + entry("Press {left}", "{links}"), "5: a broken placeholder")
        self.assert_refused(HEADER + ROWS + 'msgstr[2] "{1} rows"\n', "5: a broken placeholder")

    def test_a_broken_file_is_refused_with_its_line(self):
        self.assert_refused(HEADER + ROWS, r"\d+: .*plural")
        self.assert_refused(HEADER.replace("n==1", "n=1"), r"\d+: .*plural")
        self.assert_refused(HEADER + entry("A", "B") + entry("A", "C"), "8: duplicate")
        self.assert_refused(HEADER + 'msgid "A"\nmsgstr "B\n', r"\d+: end-of-line")
        self.assert_refused((HEADER + entry("Back", "Zurück")).encode("latin-1"), "6: save the file as UTF-8")
        self.assert_refused(entry("Back", "Wróć"), "1: .*charset=UTF-8")
        self.assert_refused(HEADER, "1: name the file", name="Polish.po")


if __name__ == "__main__":
    unittest.main()
