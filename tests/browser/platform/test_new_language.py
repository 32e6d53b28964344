"""A language is new files and one line. This adds a pseudo-language to a copy of the project.

It spells English in Cyrillic letters, so any other letter on a screen has bypassed the `words`
folders. Its tag makes the browser write dates in Cyrillic too.
"""

import json
import re
import sys
import tomllib
from string import ascii_letters

from playwright.sync_api import expect

from tests.api.server_client import ServerClient
from tests.browser.support.project_copy import build_app, copy_project, run
from tests.browser.support.tour import NAMES, Tour, start_largest_table
from tests.client import API
from tests.processes import ROOT, Server
from trackers.registry import GAMES

TAG, NAME = "ru-XA", "Псевдо"
CYRILLIC = str.maketrans(ascii_letters, "абвгдежзийклмнопрстуфхцчшщАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ")
PLACEHOLDER = r"\$\{\w+\}|\$\w+"
NOT_CYRILLIC = r"[^\W\d_\u0400-\u04ff]"

# Left untranslated on purpose: a message and a file, in the app and in Python.
MISSING_KEYS = "tagline", "no_such_game"
MISSING_APP_FOLDER = "web/src/games/mars/expansions/words"
MISSING_PYTHON_FOLDER = "trackers/mars/expansions/corporate_era/words"

# A join code is random letters.
PAGE_TEXTS = """() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll("body *:not(script, style, .code)")) {
        for (const name of ["aria-label", "placeholder", "title", "alt"])
            texts.push(element.getAttribute(name));
        const nodes = [...element.childNodes].filter((node) => node instanceof Text);
        texts.push(nodes.map((node) => node.data).join(" "));
    }
    return texts.filter(Boolean);
}"""


def pseudo(text):
    parts = re.split(f"({PLACEHOLDER})", text)
    return "".join(part if part.startswith("$") else part.translate(CYRILLIC) for part in parts)


def translated(texts):
    return {key: pseudo(text) for key, text in texts.items() if key not in MISSING_KEYS}


def as_toml(sections):
    def quote(text):
        return json.dumps(text, ensure_ascii=False)

    return "".join(
        f"[{name}]\n" + "".join(f"{quote(key)} = {quote(text)}\n" for key, text in texts.items())
        for name, texts in sections.items()
    )


def add_language(project):
    """Follows "A language" in docs/extending.md."""
    languages = project / "trackers/languages.json"
    lines = languages.read_text("utf-8").splitlines()
    lines.insert(2, f'  "{TAG}": "{NAME}",')
    languages.write_text("\n".join(lines), "utf-8")

    for file in project.glob("web/src/**/words/en.json"):
        if file.parent != project / MISSING_APP_FOLDER:
            messages = translated(json.loads(file.read_text("utf-8")))
            file.with_stem(TAG).write_text(json.dumps(messages))
    for file in project.glob("trackers/**/words/en.toml"):
        if file.parent != project / MISSING_PYTHON_FOLDER:
            english = tomllib.loads(file.read_text("utf-8"))
            sections = {name: translated(texts) for name, texts in english.items()}
            if file.parent == project / "trackers/mars/words":
                sections["card_name"] = translated({"herbivores": "Herbivores"})
            file.with_stem(TAG).write_text(as_toml(sections), "utf-8")


def missing_texts():
    """The texts of the two files that were left out."""
    app = json.loads((ROOT / MISSING_APP_FOLDER / "en.json").read_text("utf-8"))
    python = tomllib.loads((ROOT / MISSING_PYTHON_FOLDER / "en.toml").read_text("utf-8"))
    return {text for section in (app, *python.values()) for text in section.values()}


def proper_names(game):
    """A pattern for the text that is the same in every language."""
    languages = json.loads((ROOT / "trackers/languages.json").read_text("utf-8"))
    # Players match these names and numbers against the printed cards.
    cards = (name for names in game.card_names(None).values() for name in names)
    # The switch names each language in that language.
    names = sorted({"Tablekeeper", *NAMES, *languages.values(), *cards}, key=len, reverse=True)
    patterns = [
        *map(re.escape, names),
        "M€",  # Mars's currency symbol
        r"[A-Ia-c]\d",  # A space on the board
        r"x\d",  # A count in the example of a deck list
        r"http://\S+|laptop\.test",  # The server's address
    ]
    return rf"(?<![A-Za-z])(?:{'|'.join(patterns)})(?![A-Za-z])"


def untranslated_text_finder(game):
    names, missing = re.compile(proper_names(game)), missing_texts()

    def find(phone):
        phone.wait_until_idle()
        expect(phone.page.get_by_text(pseudo("Loading…"))).to_have_count(0)
        texts = {text.strip() for text in phone.page.evaluate(PAGE_TEXTS)}
        return {text for text in texts - missing if re.search(NOT_CYRILLIC, names.sub("", text))}

    return find


def check_api(project, server):
    def get(path, language=TAG):
        return ServerClient(server).get(API + path, headers={"Accept-Language": language}).json

    english, words = get("/games/mars/words", "en")["words"], get("/games/mars/words")["words"]
    assert words["resource.steel"] == pseudo(english["resource.steel"])
    assert words["card_name.herbivores"] == pseudo("Herbivores")
    assert words["expansion.corporate_era"] == "Corporate Era"
    assert get("/games/chess/words")["detail"].startswith("There is no such game.")

    # The static site has its list of games built in.
    games = json.loads(run(sys.executable, "-m", "trackers.phone", cwd=project))[TAG]
    assert games == get("/games")
    assert games["games"][0]["name"] == pseudo("Terraforming Mars")


def test_a_language_is_new_files_and_one_line(new_phone, tmp_path):
    """One test, since the build is its main cost."""
    project = copy_project(tmp_path / "project")
    add_language(project)
    build_app(project)
    with Server(data=tmp_path / "games", root=project) as server:
        check_api(project, server)
        for game in GAMES:
            phone = new_phone(server)
            phone.tap(NAME)
            tour = Tour(phone, untranslated_text_finder(game))
            tour.visit_start_screens(game)
            tour.visit_table_screens(table := start_largest_table(server, game), seed=game.id)
            if game.id == "mars":
                tour.visit_rematch_screens(table)
                tour.visit("/new/mars", "form.stack")
                phone.shows("Play with Colonies")  # From the app's missing file.
            # The tagline was left out too. Finding it shows that the search works.
            assert tour.faults == {"Keeps the books while you play."}, game.id
