"""All the words that one reading knows: the rules' own, and those that the player has explained."""

from zcampaign.exchange.rosters import headings
from zcampaign.exchange.rosters.choices import IGNORE, Choices
from zcampaign.exchange.rosters.headings import AGE, GENDER, NAME, QUALITY, SKILLS, STORES
from zcampaign.exchange.rosters.kit import KitReader
from zcampaign.exchange.rosters.members import MemberReader
from zcampaign.exchange.rosters.reading import Word
from zcampaign.exchange.rosters.vocabulary import at_commas, at_joints, folded
from zcampaign.rulebook.rules import Rules

ANY_AMMO = "any-ammo"


class Lexicon:
    def __init__(self, rules: Rules, choices: Choices) -> None:
        self.rules, self.choices = rules, choices
        self.members, self.kit = MemberReader(rules, choices.words), KitReader(rules, choices.words)
        self.labels: dict[str, Word] = {}  # the lone words between rows, by key
        self._fields: dict[str, str] = {}

    def field(self, heading: str) -> str:
        """What a heading says that its column holds; empty if it says nothing."""
        if heading not in self._fields:
            chosen = self.choices.columns.get(folded(heading), IGNORE)
            named = headings.field_of(heading) or (NAME if headings.is_a("names", heading) else "")
            self._fields[heading] = chosen if chosen != IGNORE else named or (STORES if self.stock(heading) else "")
        return self._fields[heading]

    def is_value(self, text: str) -> bool:
        """Whether it is a Quality, an age or a gender, which no heading is. A lone M may be Move."""
        return len(text) > 1 and any(self.members.words[column].meanings(text) for column in (QUALITY, AGE, GENDER))

    def is_a(self, field: str, text: str) -> bool:
        """Whether it is a trait of that column, or starts with a skill."""
        known = self.members.words[field]
        first = [piece for phrase in at_commas(text)[:1] for piece in at_joints(phrase)[:1]] if field == SKILLS else []
        return any(map(known.meanings, [text, *first]))

    def item(self, text: str, *kinds: str) -> str:
        """The one thing in the catalogue that it names, if that is of one of these kinds."""
        ids = self.kit.catalogue.meanings(text.rstrip(":= "))
        return ids[0] if len(ids) == 1 and self.rules.items[ids[0]].kind in kinds else ""

    def stock(self, text: str) -> str:
        """Ammo of no named kind is left for the player to choose, as found ammo is."""
        if headings.label_of(text) == "ammo" and "(" not in text:
            return ANY_AMMO if ANY_AMMO in self.rules.pack.choices else ""
        bare, _, aside = text.rstrip(":= )").partition("(")
        if headings.label_of(bare) == "ammo":
            return self.pool(aside)
        first, _, last = bare.strip().rpartition(" ")
        return self.item(bare, "supply", "ammo", "explosive") or (
            self.pool(first) if headings.label_of(last) == "ammo" else ""
        )

    def pool(self, weapon: str) -> str:
        id = self.item(weapon, "weapon")
        return self.rules.items[id].ammo if id else ""

    def unclear_words(self) -> tuple[Word, ...]:
        vocabularies = [*self.members.words.values(), self.kit.catalogue]
        met = [*(word for each in vocabularies for word in each.unclear.values()), *self.labels.values()]
        return tuple(sorted(met, key=lambda word: bool(word.meaning)))
