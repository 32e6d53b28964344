"""What every summary of every game must be."""

import re

from trackers.core.languages import LANGUAGES

# A placeholder, a sentence's code, an id with an underscore, a seat's id, or a repr.
RAW = re.compile(
    r"\$|\b(move|summary|tracked)\.|[a-z]_[a-z0-9]|\bp[1-9]\b|\b(None|True|False)\b|[{\[]", re.ASCII
)
# In Japanese, a one-word id shows too. Names that stay in English have capitals.
RAW_IN_JAPANESE = re.compile(r"(^|: |→ |\()[a-z]{3,}\b", re.ASCII)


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


def is_raw(summary, language):
    is_untranslated = language == "ja" and RAW_IN_JAPANESE.search(summary)
    return not summary or summary.endswith(": ") or RAW.search(summary) or is_untranslated
