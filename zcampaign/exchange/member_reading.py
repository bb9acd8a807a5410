"""One row of a roster as a member."""

import re

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.exchange.headings import AGE, BACKGROUND, EXPERIENCE, GENDER, KIT, NAME, NOTES, QUALITY, SKILLS
from zcampaign.exchange.kit_reading import KitReader
from zcampaign.exchange.spellings import Vocabulary, at_commas, at_joints, is_nothing, quoted, spellings
from zcampaign.play.importing import NewMember
from zcampaign.play.members import Details
from zcampaign.rulebook.rules import Rules

TRAITS = {AGE: "ages", GENDER: "genders", QUALITY: "qualities", BACKGROUND: "backgrounds"}
_YEARS = re.compile(r"(\d{1,3})(?:[.,]\d\d?)? ?(?:y|yo|yrs?\.?|years?(?: old)?)?", re.IGNORECASE)
# “1,200” is taken for thousands, since experience has no fractions.
_WHOLE_NUMBER = re.compile(r"(\d{1,9}|\d{1,3}(?:[,.'\s]\d{3}){1,2})(?:[.,]00?)? ?(?:xp)?", re.IGNORECASE)


def vocabularies(rules: Rules) -> dict[str, Vocabulary]:
    """By column, for all but the kit."""
    names = {column: column if column == QUALITY else column.lower() for column in TRAITS}
    traits = {column: Vocabulary(rules, section, names[column]) for column, section in TRAITS.items()}
    return traits | {SKILLS: Vocabulary(rules, "skills", "skill")}


class MemberReader:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._words = vocabularies(rules)
        self.kit = KitReader(rules)
        self.left_empty: dict[str, list[str]] = {}  # by column, the members who were given the usual

    def read(self, cells: dict[str, str]) -> tuple[NewMember, list[str]]:
        name = limits.check_name(cells[NAME], "a member’s name")
        age, gender, quality, background = (self._trait(column, cells[column], name) for column in TRAITS)
        notes = limits.check_note(cells[NOTES], "a note")
        skills = self._skills(limits.check_note(cells[SKILLS], "a list of skills"))
        details = Details(name, age, gender, quality, background, skills, notes, _experience(cells[EXPERIENCE]))
        kit, remarks = self.kit.read(limits.check_note(cells[KIT], "a list of kit"))
        return NewMember(details, kit), remarks

    def usual(self, column: str) -> str:
        entries, id = self._words[column].entries, spellings().usual[TRAITS[column]]
        return id if id in entries else next(iter(entries))

    def _trait(self, column: str, text: str, member: str) -> str:
        known = self._words[column]
        text = limits.check_name(text, f"the {column} cell", needed=False)
        if is_nothing(text) and not known.meanings(text):
            if column != BACKGROUND:
                self.left_empty.setdefault(column, []).append(member)
            return self.usual(column)
        if column == AGE and (years := _YEARS.fullmatch(text)):
            ages = (id for id, oldest in spellings().years.items() if int(years[1]) <= oldest and id in known.entries)
            return next(ages, None) or known.need(text)
        return known.need(text)

    def _skills(self, cell: str) -> tuple[str, ...]:
        known, skills = self._words[SKILLS], self._rules.pack.skills
        phrases = dict.fromkeys(at_commas(cell))
        texts = dict.fromkeys(
            text for each in phrases for text in ([each] if known.meanings(each) else at_joints(each))
        )
        ids = tuple(dict.fromkeys(map(known.need, texts)))
        for id in ids:
            if len(rivals := [skills[each].name for each in ids if skills[each].family == skills[id].family != ""]) > 1:
                raise Refusal(f"nobody can be both {words.listed(rivals)}. Write which.")
        return ids


def _experience(text: str) -> int:
    if is_nothing(text):
        return 0
    if not (found := _WHOLE_NUMBER.fullmatch(text)):
        raise Refusal(f"experience must be a whole number from 0 to {limits.STOCK:,}, not {quoted(text)}.")
    return limits.check_number(int(re.sub(r"\D", "", found[1])), "experience", limits.STOCK)
