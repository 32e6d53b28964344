"""What every summary and explanation of every game must be."""

import re
from fnmatch import fnmatchcase

from trackers.core.languages import LANGUAGES
from trackers.core.text.lexicon import split_key

# A placeholder, a sentence's code, an id with an underscore, a seat's id, or a repr.
RAW = re.compile(
    r"\$|\b(move|summary|tracked)\.|[a-z]_[a-z0-9]|\bp[1-9]\b|\b(None|True|False)\b|[{\[]", re.ASCII
)
# In Japanese, a one-word id shows too. Names that stay in English have capitals.
RAW_IN_JAPANESE = re.compile(r"(^|: |→ |\()[a-z]{3,}\b", re.ASCII)

# Keys, less `players.pN.`, whose changes players are not shown. A correction still shows those
# that have a name.
HIDDEN_IN_EVERY_GAME = (
    "active_player backfilling house_rules missing_figures name overruled phase sheet* tracking "
    "box.edited.*"
)
HIDDEN = {
    "mars": "actions_taken attacked_by cards.*.face.* colonies corporate_era corporation "
    "first_action_* first_player first_step_taken mined.* next_card_bonus passed "
    "plants_removed rates rating_raised researched tags.* tiles.*.* turmoil "
    "turmoil.events.discarded turmoil.policy_used turmoil.reserve.* unlisted_* used_actions",
    "guardians": "accessories by_hand* channelers combat.* deck draw* first_player guardian "
    "effects.* dispelled_effects.* last_combat* older_texts_until stones_paid "
    "has_flown stacks.*.* stronghold strongholds.?? terrain.*.* took_mulligan turn",
    "godzilla": "box.ghidorahs_special* box.track.* events_resolved hits_counted.* kaiju "
    "*_event momentum passed refreshed resolving",
    "insecta": "box.ladders.* box.researchers.* box.season_tiles.* collection.*.* done ladders.* "
    "last_round last_space medal_colours researcher season season_tiles.* space",
}
# These are shown in the arithmetic.
HIDDEN_WORKINGS = {"price", "fee"}


def is_hidden(game, key):
    patterns = f"{HIDDEN_IN_EVERY_GAME} {HIDDEN.get(game, '')}".split()
    return any(fnmatchcase(".".join(split_key(key)[1]), pattern) for pattern in patterns)


def assert_summarised(phone):
    """Of the whole log and history, in each language."""
    for language in LANGUAGES:
        headers = {"Accept-Language": language}
        history = phone.send("GET", "/history", headers=headers).json
        told, after = [*history["moves"], *history["traces"]], 0
        while after is not None:
            page = phone.send("GET", f"/log?after={after}", headers=headers).json
            told, after = told + page["entries"], page["next"]
        summaries = {each["summary"] for each in told}
        assert summaries
        assert [each for each in summaries if is_raw(each, language)] == []
        for entry in told:
            if "explanation" in entry:
                assert_explained(entry, language)


def assert_explained(entry, language):
    explanation = entry["explanation"]
    changes, workings = explanation["changes"], explanation["workings"]
    texts = [
        *(line["text"] for line in changes + workings),
        *(line["reason"] for line in changes),
        *(loss for attack in explanation["attacks"] for loss in attack["losses"]),
        *explanation["instructions"],
        *filter(None, [explanation["arithmetic"]]),
    ]
    assert [text for text in texts if is_raw(text, language)] == [], entry
    codes = [working["code"] for working in entry["workings"]]
    assert [each["code"] for each in workings] == [it for it in codes if it not in HIDDEN_WORKINGS]


def is_raw(summary, language):
    is_untranslated = language == "ja" and RAW_IN_JAPANESE.search(summary)
    return not summary or summary.endswith(": ") or RAW.search(summary) or is_untranslated
