"""A person's age, gender, Quality, background, skills and experience, as they are typed."""

import re
from collections.abc import Mapping

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import AGE, BACKGROUND, QUALITY, SKILLS, TRAITS
from zcampaign.exchange.rosters.text.lists import at_commas, at_joints
from zcampaign.exchange.rosters.text.plain import quoted
from zcampaign.exchange.rosters.text.spellings import is_nothing, spellings
from zcampaign.exchange.rosters.text.vocabulary import Vocabulary
from zcampaign.rulebook.rules import Rules

_YEARS = re.compile(
    r"(?:~|c\.|about|aged?|approx\.?|early|mid|late)?[ -]?(\d{1,3})(?:[.,]\d\d?)?(?: ?(?:[-–]|to) ?(\d{1,3}))?"
    r" ?(['’]?s|\+)?(?:-?ish|y|y/?o|yrs?\.?|years?)?(?: old)?\??",
    re.IGNORECASE,
)
_DECADES = {
    "twenties": "20s",
    "thirties": "30s",
    "forties": "40s",
    "fifties": "50s",
    "sixties": "60s",
    "seventies": "70s",
}
# “ex-cop”, “Nurse (retired)”, “Veteran*”
_AROUND_TRAIT = re.compile(r"^(?:ex[- ]|former |retired |an? )| ?\([^()]*\)$", re.IGNORECASE)


def vocabularies(rules: Rules, said: Mapping[str, str] = {}) -> dict[str, Vocabulary]:
    """By column, for all but the kit."""
    names = {column: column if column == QUALITY else column.lower() for column in TRAITS}
    traits = {column: Vocabulary(rules, section, names[column], said) for column, section in TRAITS.items()}
    return traits | {SKILLS: Vocabulary(rules, "skills", "skill", said)}


class TraitReader:
    def __init__(self, rules: Rules, said: Mapping[str, str]) -> None:
        self._rules = rules
        self.words = vocabularies(rules, said)
        self.left_empty: dict[str, list[str]] = {}  # by column, the members who were given the usual

    def usual(self, column: str) -> str:
        entries, id = self.words[column].entries, spellings().usual[TRAITS[column]]
        return id if id in entries else next(iter(entries))

    def trait(self, column: str, text: str, member: str) -> str:
        known = self.words[column]
        text = limits.check_name(text, f"the {column} cell", needed=False)
        is_empty = is_nothing(text) and not known.meanings(text)
        id = IGNORE if is_empty else self.find(column, text) or known.need(text)
        if id == IGNORE and column != BACKGROUND:
            self.left_empty.setdefault(column, []).append(member)
        return self.usual(column) if id == IGNORE else id

    def find(self, column: str, text: str) -> str | None:
        """The one trait that it plainly means, if any."""
        known = self.words[column]
        for each in (text, _AROUND_TRAIT.sub("", text[: limits.NAME])):
            if column == AGE and (age := self._age(each)):
                return age
            if ids := known.meanings(each):
                return ids[0] if len(ids) == 1 else None
        return None

    def skills(self, cell: str) -> list[str]:
        known = self.words[SKILLS]
        phrases = dict.fromkeys(at_commas(limits.check_note(cell, "a list of skills")))
        texts = [text for each in phrases for text in ([each] if known.meanings(each) else at_joints(each))]
        return [id for id in map(known.need, dict.fromkeys(texts)) if id != IGNORE]

    def check_skills(self, ids: list[str]) -> None:
        rules = self._rules
        for family in map(rules.skill_family, ids):
            rivals = [rules.name(each) for each in dict.fromkeys(ids) if rules.skill_family(each) == family]
            if len(rivals) > 1:
                raise Refusal(f"nobody can be both {words.listed(rivals)}. Write which.")

    def _age(self, text: str) -> str | None:
        """Years, a decade or a range, if all of it is in one of the rules' ages."""
        text = re.sub(
            "[a-z]+", lambda word: _DECADES.get(word[0]) or str(whole_number(word[0]) or word[0]), text.casefold()
        )
        found = _YEARS.fullmatch(text)
        # “40+” and “16-40” are names of ages. A plain “40” is years, though it differs from “40+” only by a sign.
        if not found or ((found[2] or found[3]) and self.words[AGE].meanings(text)):
            return None
        youngest = int(found[1]) + (1 if found[3] else 0)  # someone in their 40s is past 40
        oldest = max(spellings().years.values()) if found[3] == "+" else int(found[2] or youngest)
        ages = {self._age_at(youngest), self._age_at(oldest)}
        return ages.pop() if len(ages) == 1 else None

    def _age_at(self, years: int) -> str | None:
        known = self.words[AGE].entries
        return next((id for id, oldest in spellings().years.items() if years <= oldest and id in known), None)


def experience(text: str) -> int:
    if is_nothing(text):
        return 0
    if (number := whole_number(text)) is None:
        raise Refusal(f"experience must be a whole number from 0 to {limits.STOCK:,}, not {quoted(text)}.")
    return limits.check_number(number, "experience", limits.STOCK)
