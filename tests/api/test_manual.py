"""The manual's examples run as written, its tables are complete, and its links work."""

import json
import re
import shutil
import subprocess

import pytest

from tests.openapi_checks import OPENAPI_DOCUMENT
from tests.processes import ROOT, Server, environment
from trackers.registry import GAMES
from trackers.service.language import words_for

pytestmark = pytest.mark.slow

MANUAL = (ROOT / "docs" / "api" / "reference.md").read_text("utf-8")
EXAMPLE = re.compile(r"```sh\n(.*?)```(?:\n\n```(json|text)\n(.*?)```)?", re.DOTALL)
ANY = "…"
PAGES = (
    "docs/api/tutorial.md",
    "docs/api/corrections.md",
    "docs/api/mars-expansions.md",
    "README.md",
)


def parse_json_values(text):
    while text := text.lstrip():
        document, end = json.JSONDecoder().raw_decode(text)
        yield document
        text = text[end:]


def trim_like(real, shown):
    """The real reply, without the parts that the manual leaves out."""
    if isinstance(real, dict) and isinstance(shown, dict):
        return {key: trim_like(real[key], shown[key]) for key in shown if key in real}
    if isinstance(real, list) and isinstance(shown, list):
        if shown[-1:] == [ANY]:
            return [*trim_like(real[: len(shown) - 1], shown[:-1]), ANY]
        return [*map(trim_like, real, shown), *real[len(shown) :]]
    return ANY if shown == ANY else real


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Each page starts its own tables, so one server is enough."""
    if not shutil.which("curl"):
        pytest.skip("Needs curl: `apt install curl`.")
    with Server(data=tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.mark.xdist_group("manual")
@pytest.mark.parametrize("page", [*PAGES, *(f"docs/api/{game.id}.md" for game in GAMES)])
def test_the_examples_give_the_replies_shown(server, page):
    text = (ROOT / page).read_text("utf-8")
    examples = [example for example in EXAMPLE.findall(text) if not example[0].startswith("make ")]
    assert len(examples) == text.count("```sh") - text.count("```sh\nmake ") > 0
    # The values that a reader replaces: the address, and later the id, code and token.
    replacements = {"http://localhost:8000": server.url}
    definitions = "set -u\n"

    def substitute(text):
        return re.sub(
            "|".join(map(re.escape, replacements)), lambda found: replacements[found[0]], text
        )

    for commands, kind, shown in examples:
        script = ["bash", "-c", substitute(definitions + commands)]
        env = environment(no_proxy="*")
        printed = subprocess.run(script, env=env, stdout=subprocess.PIPE).stdout.decode()
        if kind == "json":
            real = list(parse_json_values(printed))
            if len(replacements) == 1 and "token" in real[0]:
                replacements |= {
                    json.loads(shown)[key]: real[0][key] for key in ("id", "code", "token")
                }
            expected = list(parse_json_values(substitute(shown)))
            assert trim_like(real, expected) == expected, commands
        else:
            assert re.fullmatch(re.escape(shown.strip()).replace(ANY, ".*"), printed.strip())
        definitions += commands if not kind else "".join(re.findall(r"API=.*\n", commands))


def test_the_table_of_routes_matches_the_openapi_document():
    listed = re.findall(r"^\| `([A-Z]+) (/\S+)` \|", MANUAL, re.MULTILINE)
    paths = OPENAPI_DOCUMENT["paths"].items()
    assert set(listed) == {(method.upper(), path) for path, methods in paths for method in methods}


def test_the_table_of_errors_has_every_code():
    listed = re.findall(r"\w+", " ".join(re.findall(r"^\| \d{3} \|(.*?)\|", MANUAL, re.MULTILINE)))
    translated = {
        key.removeprefix("problem.") for key in words_for("en") if key.startswith("problem.")
    }
    assert set(listed) == translated | {"malformed", "illegal", "incomplete", "caution"}


def without_code_blocks(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Yield (file, anchor) for each local link on a page."""
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', without_code_blocks(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path if path else page).resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_code_blocks(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    broken = [
        f"{page.relative_to(ROOT)} -> {file.name}#{anchor}"
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
        for file, anchor in links(page)
        if not file.is_file() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in links(ROOT / "README.md")}
    assert {page.resolve() for page in ROOT.glob("docs/**/*.md")} - linked == set()
