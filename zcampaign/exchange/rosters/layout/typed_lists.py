"""People who are typed as in a message, with no columns: a line for each, or a name over a few lines about them."""

import re
from collections import Counter
from itertools import groupby, islice

from zcampaign import limits
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.books.typed_tables import STAMP
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.layout.rows import Entry
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.facts import OF_A_PERSON, Fact, facts_in, labelled_facts, people_in
from zcampaign.exchange.rosters.text.headings import (
    AGE,
    BACKGROUND,
    GANG,
    GENDER,
    KIT,
    MIXED,
    NAME,
    NOTES,
    QUALITY,
    SKILLS,
    field_of,
)
from zcampaign.exchange.rosters.text.labels import (
    FATES,
    LISTS,
    could_name_gang,
    gang_and_player,
    is_sentence,
    label_of,
    split_label,
    undecorated,
    without_roster,
)
from zcampaign.exchange.rosters.text.lexicon import A_GANG, A_MEMBER, Lexicon
from zcampaign.exchange.rosters.text.plain import quoted
from zcampaign.exchange.rosters.text.spellings import is_nothing
from zcampaign.progress import Progress

_LIST_NUMBER = re.compile(r"^(?:#?\d{1,3}[.):]|#\d{1,3}|[-*•]) +")
_BARE_NUMBER = re.compile(r"^\d\d?,? (?=[A-Z][^\W\d])")
_NAMES_GANG = re.compile(  # “My lot are the Dockers”, “Right then, the Dockers:”
    r"(?:\b(?i:gang|crew|team|lot)(?: name)?(?::| is| are| r) (?:called |named )?(?:the )?|, the (?=[^,]{1,60}:$))"
    r"([A-Z][^.,:!?]{1,60})"
)
_ONE_EACH = {AGE, GENDER, QUALITY}
_LOOKED_AT = 100  # lines, to tell whether it is such a list
_POINTS = re.compile(r"\d ?(?:pts?|points?|credits?|gc)\b", re.IGNORECASE)
_MOST_LISTS = 4  # side by side
_MOST_CELLS = 15  # into which commas may have cut a line


def typed_lists(page: Page, lexicon: Lexicon, progress: Progress) -> list[tuple[Table, list[Entry]]]:
    """An empty column divides one list from the next."""
    used = page.used_columns(0, _MOST_CELLS * _MOST_LISTS)
    runs = [[column for _, column in run] for _, run in groupby(enumerate(used), lambda each: each[1] - each[0])]
    found = (_Lines(page, lexicon, run[0], run[-1]).read(progress) for run in runs if len(run) <= _MOST_CELLS)
    return [each for each in found if each]


class _Lines:
    """Goes down the lines, keeping in mind the label and the person that they are under."""

    def __init__(self, page: Page, lexicon: Lexicon, left: int, right: int) -> None:
        self._page, self._lexicon, self._left, self._right = page, lexicon, left, right
        self._lines = {row: line for row in page.rows if (line := self._line(row))}
        self._label = self._quality = ""  # a key of [labels] in spellings.toml, and the Quality that the label gives
        self._entries: list[Entry] = []

    def read(self, progress: Progress) -> tuple[Table, list[Entry]] | None:
        if not self._is_roster():
            return None
        for row, line in self._lines.items():
            progress(0)
            if row - 1 not in self._lines and self._label in LISTS:
                self._label = ""
            self._sort(row, line)
        rows = [row for entry in self._entries if entry.is_person for row in entry.rows]
        if not rows:
            return None
        for row in self._page.rows:
            self._page.mark(row, self._stamps(row), "heading", "the sender")
        columns = sorted(
            {column for row in rows for column in self._page.rows[row] if self._left <= column <= self._right}
        )
        fields = dict.fromkeys(columns, MIXED) | {columns[0]: NAME}
        table = Table(self._page, rows[0], rows[0], dict.fromkeys(columns, ""), fields, "people", rows, is_typed=True)
        return table, self._entries

    def _is_roster(self) -> bool:
        """Most of what it says must be understood. An army list has points, and no genders."""
        first = list(islice(self._lines, _LOOKED_AT))
        said = (self._more_facts(row) or people_in(self._lexicon, self._lines[row])[0][1] for row in first)
        lines = [facts for facts in said if any(fact.field for fact in facts)]
        facts = [fact for facts in lines for fact in facts]
        fields = Counter(fact.field for fact in facts)
        if not fields[GENDER] and sum(bool(_POINTS.search(fact.text)) for fact in facts) > 1:
            return False
        return fields[""] * 2 < len(facts) and bool(
            fields[GENDER] or fields[QUALITY] or sum(map(self._is_person, first)) > 1
        )

    def _stamps(self, row: int) -> list[int]:
        return [column for column, text in self._page.rows.get(row, {}).items() if STAMP.fullmatch(text)]

    def _cells(self, row: int) -> dict[int, str]:
        cells = self._page.rows.get(row, {}).items()
        return {at: text for at, text in cells if self._left <= at <= self._right and not STAMP.fullmatch(text)}

    def _line(self, row: int) -> str:
        first, *rest = [*self._cells(row).values()] or [""]
        is_label = rest and (self._page.sheet.separator == ":" or field_of(first))
        line = f"{first.rstrip(':')}: {', '.join(rest)}" if is_label else ", ".join([first, *rest])
        is_count = self._lexicon.is_about_gang([line]) or self._lexicon.kit.is_known(line)  # “12 Food”
        return _LIST_NUMBER.sub("", line if is_count else _BARE_NUMBER.sub("", line))[: limits.NOTE]

    def _sort(self, row: int, line: str) -> None:
        label, value = split_label(line) or ("", "")
        above = self._entries[-1] if self._entries and self._entries[-1].is_person else None
        if self._page.why_left_out(self._place(row)):
            return
        told = _NAMES_GANG.search(line)
        if gang := value if field_of(label) == GANG else told and told[1]:
            self._start_gang(row, gang)
        elif above and above.rows[-1] == row - 1 and (facts := self._more_facts(row)):
            above.rows.append(row)
            above.facts += self._take(row, facts)
        elif quality := self._lexicon.quality_of_group(line):
            self._label, self._quality = "", quality
            self._page.mark(row, self._cells(row), "left out", "a label")
        elif self._is_person(row) or self._page.is_wanted(self._place(row)):
            self._add_person(row)
        elif label_of(label or line) in (*FATES, *LISTS, "people") and not value:
            self._label, self._quality = label_of(line), ""
            if self._label not in LISTS:
                self._page.mark(row, self._cells(row), "left out", "a label")
        elif self._label not in LISTS and not self._lexicon.is_about_gang([line]):
            self._sort_bare_words(row, without_roster(undecorated(line)))

    def _sort_bare_words(self, row: int, text: str) -> None:
        """A name over its facts, a title over its people, or one more name in their midst."""
        gang = gang_and_player(text)[0]
        if is_sentence(gang) or not gang[0].isalnum() or gang.islower() or gang[-1] in "!?,":
            return
        if sum(field_of(word) in (NAME, *OF_A_PERSON) for word in text.split()) > 2:
            return  # headings, which a typed list does without
        is_in_list = bool(self._entries) and self._entries[-1].rows[-1] == row - 1
        is_over_label = self._lexicon.quality_of_group(self._lines.get(row + 1, "")) and self._is_person(row + 2)
        if (self._more_facts(row + 1) and not is_over_label) or (self._label in FATES and row - 1 in self._lines):
            self._add_person(row)
        elif not could_name_gang(gang):
            return
        elif is_in_list and self._entries[-1].is_person and gang == self._lines[row]:
            self._take_as(row, text, A_MEMBER)
        elif self._heads_people(row) and not is_in_list:
            self._take_as(row, text, A_GANG)

    def _take_as(self, row: int, text: str, likeliest: str) -> None:
        meaning = self._lexicon.label_meaning(text, likeliest)
        if meaning == A_GANG:
            self._start_gang(row, text)
        elif meaning == A_MEMBER:
            self._add_person(row)

    def _heads_people(self, row: int) -> bool:
        below = [each for each in range(row + 1, row + 9) if each in self._lines]
        return any(self._is_person(each) or self._more_facts(each) for each in below)

    def _is_person(self, row: int) -> bool:
        """Only a person has a gender or a Quality. With less than that, the name must not be a thing's or a label."""
        line = self._lines.get(row, "")
        name, facts = people_in(self._lexicon, line)[0]
        fields = {fact.field for fact in facts if not self._lexicon.is_about_gang([fact.text])}
        label = (split_label(line) or ("", ""))[0]
        if (not name[:1].isalpha() and not name.startswith(('"', "“", "'"))) or self._more_facts(row):
            return False
        if field_of(label) == NAME or (label_of(label) in (*FATES, "people") and name[0].isupper()):
            return not is_nothing(name)
        if label_of(name) == "people":
            return False
        if fields & {GENDER, QUALITY}:
            return True
        is_thing = self._lexicon.kit.is_known(name) or label_of(name) or self._lexicon.is_about_gang([line])
        is_talk = is_sentence(name) or name.split()[-1].islower() != name.islower()  # “Ok so”
        is_plain = not (is_thing or is_talk or self._label in LISTS)
        return is_plain and bool(fields - {"", AGE} or (fields == {AGE} and row - 1 in self._lines))

    def _more_facts(self, row: int) -> list[Fact]:
        """Those of a line that names nobody: “Quality: Veteran”, “34, F, rifle”."""
        line = self._lines.get(row, "")
        label, value = split_label(line) or ("", "")
        if field_of(label) in OF_A_PERSON and not (label_of(label) in FATES and value[0].isupper()):
            is_one_fact = not any(field_of(part.rpartition(",")[2]) for part in value.split(":")[:-1])
            return (
                labelled_facts(self._lexicon, field_of(label), value) if is_one_fact else facts_in(self._lexicon, line)
            )
        if line and is_nothing(line):  # “Unarmed”
            return [Fact(KIT, line)]
        if line.endswith((":", "s")) and field_of(line) in (KIT, SKILLS):  # “Weapons:”, over a list of them
            return [Fact(field_of(line), "")]
        facts = [] if label or label_of(line) not in ("", "total") else facts_in(self._lexicon, line)
        if not facts or not facts[0].field or self._lexicon.is_about_gang([line]):
            return []
        above = self._entries[-1].facts if self._entries and self._entries[-1].rows[-1] == row - 1 else []
        fields, given = {fact.field for fact in facts}, {fact.field for _, fact in above}
        # “Hunter, 34, M” is somebody, and so is “Cook - rifle” under a line like it.
        if facts[0].field not in _ONE_EACH and fields & {GENDER, QUALITY}:
            return []
        is_named = facts[0].field in (BACKGROUND, SKILLS) and KIT in fields & given
        return [] if is_named or fields & given & _ONE_EACH else facts

    def _add_person(self, row: int) -> None:
        people = people_in(self._lexicon, self._lines[row])
        self._label = self._label if self._label in FATES else ""
        self._tell_of_new_sender(row, people[0][0])
        for name, facts in people:
            taken = self._take(row, [Fact(NAME, name or self._lines[row]), *facts])
            self._entries.append(Entry([row], self._label, self._quality, facts=taken))

    def _take(self, row: int, facts: list[Fact]) -> list[tuple[Place, Fact]]:
        cells = self._cells(row)
        self._page.mark(row, cells, "member", ", ".join(dict.fromkeys(fact.field or NOTES for fact in facts)))
        if len(cells) > 1 and field_of(cells[min(cells)]):
            self._page.mark(row, [min(cells)], "heading", field_of(cells[min(cells)]))
        return [((row, min(cells)), fact) for fact in facts]

    def _tell_of_new_sender(self, row: int, name: str) -> None:
        last = self._entries[-1] if self._entries else None
        if last and last.is_person and any(map(self._stamps, range(last.rows[-1] + 1, row + 1))):
            self._page.remark(self._place(row), f"{quoted(name)} starts a new message, and joins the gang above.")

    def _start_gang(self, row: int, title: str) -> None:
        self._label = self._quality = ""
        self._page.mark(row, self._cells(row), "gang", GANG)
        gang, player = gang_and_player(title)
        self._entries.append(Entry([row], gang=gang, player=player, is_person=False))

    def _place(self, row: int) -> Place:
        return row, min(self._cells(row))
