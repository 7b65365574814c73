"""The manual's links lead somewhere, the source names only pages that exist, and it stays short."""
import os
import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
MANUAL = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]
CODE = [".ci", "client", "common", "docker", "examples", "packaging", "proto", "scripts", "server", "tests"]
MOST_BYTES = 150_000


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def source_files():
    yield from SOURCE.glob("*.txt")
    for top in CODE:
        for folder, folders, names in os.walk(SOURCE / top):
            folders[:] = set(folders) - {"node_modules", "__pycache__", "secrets"}
            yield from (Path(folder, name) for name in names)


class DocsTest(unittest.TestCase):
    maxDiff = None

    def test_links_lead_somewhere(self):
        links = [(page, link) for page in [*MANUAL, SOURCE / "CHANGELOG.md"]
                 for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))]
        self.assertTrue(links)
        broken = [f"{page.name}: {link}" for page, link in links if not leads_somewhere(link, page)]
        self.assertEqual(broken, [])

    def test_the_source_names_only_pages_that_exist(self):
        named = [(file, link) for file in source_files()
                 for link in re.findall(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?", file.read_text("utf-8", "replace"))]
        self.assertTrue(named)
        broken = [f"{file.relative_to(SOURCE)}: {link}" for file, link in named
                  if not leads_somewhere(link, SOURCE / "README.md")]
        self.assertEqual(broken, [])

    def test_the_manual_is_short(self):
        self.assertLessEqual(sum(page.stat().st_size for page in MANUAL), MOST_BYTES)


if __name__ == "__main__":
    unittest.main()
