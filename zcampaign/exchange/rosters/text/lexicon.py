"""All the words that one reading knows: the rules' own, and those that the player has explained."""

import re

from zcampaign import limits
from zcampaign.exchange.rosters.choices import IGNORE, Choices
from zcampaign.exchange.rosters.reading import Word
from zcampaign.exchange.rosters.text import headings
from zcampaign.exchange.rosters.text.counts import counted, whole_number
from zcampaign.exchange.rosters.text.headings import (
    AGE,
    GANG,
    GENDER,
    KIND,
    KIT,
    NAME,
    PLAYER,
    QUALITY,
    SKILLS,
    STORES,
    TRAITS,
)
from zcampaign.exchange.rosters.text.kit import KitReader
from zcampaign.exchange.rosters.text.labels import LISTS, amount_in, label_and_value, label_of, split_label, undecorated
from zcampaign.exchange.rosters.text.lists import first_listed
from zcampaign.exchange.rosters.text.marks import MarkWords
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.exchange.rosters.text.traits import TraitReader
from zcampaign.rulebook.rules import Rules

ANY_AMMO = "any-ammo"
A_GANG, A_MEMBER = "gang", "member"
_LABEL_MEANINGS = ((IGNORE, "Only a label"), (A_GANG, "A gang’s name"), (A_MEMBER, "A member"))
_AROUND_STOCK = re.compile(
    r"^(?:current|remaining|total|units of) | (?:left|remaining|in stock|stocks?|stores?|supply|supplies|units|held)$",
    re.IGNORECASE,
)


class Lexicon:
    def __init__(self, rules: Rules, choices: Choices) -> None:
        self.rules, self.choices = rules, choices
        self.traits, self.kit = TraitReader(rules, choices.words), KitReader(rules, choices.words)
        self.marks = MarkWords(rules)
        self._labels: dict[str, Word] = {}  # the lone words between rows, by key
        self._fields: dict[str, str] = {}

    def field(self, heading: str) -> str:
        """What a heading says that its column holds; empty if it says nothing."""
        if heading.isdecimal() and not self.choices.columns:
            return ""
        if heading not in self._fields:
            chosen = self.choices.columns.get(folded(heading), IGNORE)
            named = headings.field_of(heading) or (NAME if headings.is_a("names", heading) else "")
            self._fields[heading] = chosen if chosen != IGNORE else named or (STORES if self.stock(heading) else "")
        return self._fields[heading]

    def is_value(self, text: str) -> bool:
        """Whether it is a Quality, an age or a gender, which no heading is. A lone M may be Move."""
        return len(text) > 1 and any(self.is_a(field, text) for field in (QUALITY, AGE, GENDER))

    def is_a(self, field: str, text: str) -> bool:
        """Whether it is a trait of that column, or starts with a skill."""
        if text.isdecimal():  # “40” may be anything, though it is spelt like “40+”
            return False
        known = self.traits.words[field]
        return bool(known.meanings(text) or (field == SKILLS and known.meanings(first_listed(text))))

    def quality_of_group(self, label: str) -> str:
        """The Quality that a label such as “Veterans” gives those under it."""
        word = undecorated(label).removesuffix("s").removesuffix("S")
        return word if len(word) > 2 and self.is_a(QUALITY, word) else ""

    def fits(self, field: str, text: str) -> bool:
        """Whether it is plainly something that a column of that field holds."""
        if field in TRAITS:
            return self.traits.find(field, text) is not None
        if field == KIT:
            return self.kit.is_known(text) and not headings.is_a("kit", text)
        if field == KIND:
            return bool(self.item(text, "vehicle"))
        return field == SKILLS and self.is_a(SKILLS, text)

    def is_about_gang(self, texts: list[str]) -> bool:
        """Whether a row starts with something that is said of a gang: its name, its player, its stores."""
        label, value = label_and_value(texts)
        if not value:
            found = counted(first_listed(label)) if len(label) < limits.NAME else None
            return bool(found and self.stock(found.thing))
        if self.stock(label) and amount_in(value) is not None:
            return True
        if self.stock(value) and whole_number(label) is not None and len(texts) == 2:
            return True
        if split_label(texts[0]) and self.item(label, "vehicle"):
            return True
        return label_of(label) in LISTS or headings.field_of(label) in (GANG, PLAYER)

    def label_meaning(self, text: str, likeliest: str, *, can_be_member: bool = True) -> str:
        """Whether words that stand alone are A_GANG, A_MEMBER or to IGNORE. The player has the last word."""
        options = _LABEL_MEANINGS if can_be_member else _LABEL_MEANINGS[:2]
        key = f"label:{folded(text)}"
        said = self.choices.words.get(key) or self.choices.words.get(folded(text), "")
        meaning = said if said in dict(options) else likeliest
        self._labels[key] = Word(key, text, "title or label", 1, options, meaning, is_chosen=meaning == said)
        return meaning

    def item(self, text: str, *kinds: str) -> str:
        """The one thing in the catalogue that it names, if that is of one of these kinds."""
        ids = self.kit.catalogue.meanings(text.rstrip(":= "))
        return ids[0] if len(ids) == 1 and self.rules.items[ids[0]].kind in kinds else ""

    def stock(self, text: str) -> str:
        """The supply, ammo or explosive that it names. Ammo of no named kind is left for the player to choose."""
        text = _AROUND_STOCK.sub("", text[: limits.NAME].rstrip(":= "))
        bare, _, aside = text.rstrip(")").partition("(")
        if label_of(bare) == "ammo":
            any_ammo = ANY_AMMO if ANY_AMMO in self.rules.pack.choices else ""
            return self.pool(aside) if aside else any_ammo
        weapon, _, last = bare.strip().rpartition(" ")
        if label_of(last) == "ammo" and (pool := self.pool(weapon)):
            return pool
        return self.item(bare, "supply", "ammo", "explosive")

    def pool(self, weapon: str) -> str:
        """The ammo that it fires."""
        id = self.item(weapon, "weapon")
        return self.rules.items[id].ammo if id else ""

    def unclear_words(self) -> tuple[Word, ...]:
        vocabularies = [*self.traits.words.values(), self.kit.catalogue]
        met = [*(word for each in vocabularies for word in each.unclear.values()), *self._labels.values()]
        return tuple(sorted(met, key=lambda word: bool(word.meaning)))
