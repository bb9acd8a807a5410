"""The Help menu's shortcut sheet and About box."""

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.frame.workspace import SCREENS
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, tell
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import native
from zcampaign_ui.desktop.widgets.text import Line, caption

# The Table screen binds its keys from here, so the sheet cannot fall out of step.
TABLE_KEYS = {
    "volley": ("V", "A volley, or any amount"),
    "placed": ("Space", "Spawn placed, or roll it"),
    "end turn": ("Ctrl+Return", "End turn"),
    "previous building": ("Left", "Pick the building before"),
    "next building": ("Right", "Pick the next building"),
    "enter or search": ("E", "Enter or search it"),
    "secure": ("C", "Secure it"),
    "add building": ("A", "Add a building"),
    "gangers": ("0", "The gang’s people; arrows pick one, Return acts"),
    "ganger down": ("D", "Ganger down"),
    "use item": ("U", "Use an item"),
    "explosive": ("Del", "Spend the explosive just heard"),
    "load": ("L", "Load a weapon"),
    "fix noise": ("P", "Fix a wrong noise"),
    "settle": ("T", "Take up what is waiting"),
    "locals": ("Ctrl+L", "The locals, if there are any"),
    "objectives": ("F2", "Objectives, and facts played"),
    "secret fact": ("F3", "Secret fact (others look away)"),
    "more": ("O", "Other things to do"),
    "question": ("Q", "Back to the open question"),
    "end game": ("Ctrl+Shift+Return", "End game"),
}
PACK_KEYS = {
    "next": ("Shift+Down", "Pick the next pack"),
    "previous": ("Shift+Up", "Pick the pack before"),
    "open": ("Shift+D", "Kills, split, merge"),
    "seen": ("Shift+E", "Seen, or lost them"),
    "heard": ("Shift+H", "Heard, or lost them"),
    "reverse": ("Shift+R", "Reverse its arrow"),
    "add": ("Shift+A", "Add a pack"),
    "locals": ("Shift+L", "The locals"),
    "objectives": ("Shift+O", "The objectives"),
    "log": ("Shift+T", "The log, or the list"),
}
QUESTION_KEYS = [
    ("1 – 9", "A face, or an option"),
    ("0", "10 on a D10"),
    ("H", "Hit, on the scatter die"),
    ("R", "Roll it for me"),
    ("Return", "Confirm"),
    ("Esc", "Cancel, or leave for later"),
]
_ANYWHERE = [
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Shift+Z", "Redo"),
    (f"Ctrl+1 – {len(SCREENS)}, R", "Go to a screen, or the road"),
    ("Tab", "Next button; Return presses it"),
    ("Ctrl+P", "Print the club pack"),
    ("F8", "TV window"),
    ("Ctrl++", "Larger text"),
    ("Ctrl+-", "Smaller text"),
    ("Shift+F1", "The manual"),
    ("?", "This sheet"),
]


def show_shortcuts(parent: QWidget, rules: Rules | None) -> None:
    keyed = [noise for noise in (rules or survival_rules()).pack.noises.values() if noise.key]
    noises = [(noise.key, words.capital(noise.name)) for noise in keyed]
    panels = [(panel.key, panel.about) for panel in sockets.panels(rules)] if rules else []
    table = _list("On Table", [("1 – 9", "Pick a gang"), *TABLE_KEYS.values()])
    others = column(_list("In a question", QUESTION_KEYS), _list("Anywhere", _ANYWHERE), STRETCH, gap=14)
    middle = column(
        _list("Noise, and companions" if panels else "Noise", [*noises, *panels]),
        _list("Move these now", list(PACK_KEYS.values())),
        STRETCH,
        gap=14,
    )
    lists = row((table, 9), (middle, 7), (others, 7), gap=20)
    Form(parent, "Keyboard shortcuts", 1180).ask(lists, buttons=[], closing="Close")


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version

    thanks = (
        "Free software under the MIT licence. Built with Qt for Python (LGPL) and set in FiraGO (OFL), "
        "with Pictogrammers’ Material Design Icons (Apache 2.0)."
    )
    tell(parent, f"zcampaign {version('zcampaign')}", f"{survival_rules().pack.about.credit}\n\n{thanks}")


def _list(title: str, keys: list[tuple[str, str]]) -> QLayout:
    rows = []
    for key, text in keys:
        rows.append(row(shown := Line(native(key), "strong"), (Line(text), 1)))
        shown.setFixedWidth(px(128))
    return column(caption(title), *rows, gap=3)
