"""The keys of the organiser's edits that the rules must know. They are saved in campaigns, so they never change."""

TITLE = "title"
HEADLINE = "headline"
LEAD_STORY = "lead-story"  # its text is the key of the story that was picked
REPORT = "report"  # the day as plain text
AWARD = "award-"  # begins the key of each
EVERY_DAY = 0  # the day under which the title is saved

_NAMES = {
    TITLE: "the title",
    HEADLINE: "the headline",
    LEAD_STORY: "the lead story",
    REPORT: "the plain text",
    AWARD: "an award",
    "lead": "the lead",
    "gang-": "a gang’s paragraph",
    "epitaph-": "an epitaph",
}


def piece_name(key: str) -> str:
    return next((name for start, name in _NAMES.items() if key.startswith(start)), "a paragraph")
