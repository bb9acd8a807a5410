"""What is said of a person in running text, sorted by what each word means: “34, F, veteran medic with a rifle”."""

import re
from typing import NamedTuple

from zcampaign import limits
from zcampaign.exchange.rosters.text.counts import whole_number, without_price
from zcampaign.exchange.rosters.text.headings import (
    AGE,
    BACKGROUND,
    EXPERIENCE,
    GENDER,
    KIT,
    NAME,
    NOTES,
    QUALITY,
    SKILLS,
    STATUS,
    TRAITS,
    field_of,
    is_a,
)
from zcampaign.exchange.rosters.text.labels import FATES, label_of, split_label
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.lists import at_commas, at_joints, at_stops, first_listed
from zcampaign.exchange.rosters.text.spellings import is_nothing
from zcampaign.exchange.rosters.text.status import FIT, status_in

OF_A_PERSON = (*TRAITS, SKILLS, KIT, NOTES, EXPERIENCE, STATUS)

_DASH = re.compile(r" [-–—/] (?![^()]{0,200}\))")
_AND = re.compile(r" (?:and|&) (?=[A-Z])(?![^()]{0,200}\))")
_BRACKETS = re.compile(r"[()\[\]]")
_WORD = re.compile(r"\d+(?=[mf]\b)|\b[mf](?=\d)|[^\s/&]+", re.IGNORECASE)  # “34F” is two
_EXPERIENCE = re.compile(r"(\d+) ?e?xp|e?xp ?(\d+)", re.IGNORECASE)
_AFTER_NAME = re.compile(r"[,;:|(\[]| [-–—/=] | is ")
_NEXT_LABEL = re.compile(r"(?<=[^\s:,]) +(?=(\w+): )")
_LONGEST_TEXT = 400  # letters; more is a story
_YOUNGEST = 5  # a smaller number is a count
_LONGEST_TRAIT, _LONGEST_NAME, _LONGEST_PHRASE = 4, 5, 16  # in words


class Fact(NamedTuple):
    field: str  # empty for words that mean nothing to the rules
    text: str


def facts_in(lexicon: Lexicon, text: str) -> list[Fact]:
    if len(text) > _LONGEST_TEXT:
        return [Fact("", text)]
    facts: list[Fact] = []
    for clause in (part for sentence in at_stops(_between_labels(text)) for part in _DASH.split(sentence)):
        listing = ""  # what a label or the last phrase has started a list of
        for phrase in at_commas(clause):
            label, value = split_label(phrase) or ("", phrase)
            if (field := field_of(label)) in OF_A_PERSON:
                found = labelled_facts(lexicon, field, value)
            else:
                field, found = "", _phrase(lexicon, phrase)
            if listing and found == [Fact("", phrase)] and (listing != KIT or _may_be_kit(phrase)):
                found = [Fact(listing, phrase)]
            facts += found
            last = found[-1].field if found else ""
            listing = last if last == KIT or (last in (SKILLS, NOTES) and last in (field, listing)) else ""
    return facts


def labelled_facts(lexicon: Lexicon, field: str, text: str) -> list[Fact]:
    """Under a trait's label there may be others too: “Quality: veteran medic”."""
    if field in (*TRAITS, KIT, SKILLS) and (line := f"{field}: {text}") != _between_labels(line):
        return facts_in(lexicon, line)
    if field in TRAITS and not lexicon.fits(field, text):
        fields = [fact.field for fact in facts_in(lexicon, text)] if ":" not in text else []
        if field in fields and all(fields):
            return facts_in(lexicon, text)
    return [Fact(field, text)]


def people_in(lexicon: Lexicon, line: str) -> list[tuple[str, list[Fact]]]:
    """Mostly one. But “Ada (vet), Bo (green)” has two, as has “Members: Ada, Bo”; and a role is no name."""
    label, value = split_label(line) or ("", line)
    quality = [Fact(QUALITY, word) for word in [lexicon.quality_of_group(label)] if word]
    is_role = bool(quality) or label_of(label) in (*FATES, "people") or label[:1].isdigit()
    text = value if is_role else line
    several = [
        name_and_facts(lexicon, piece) for phrase in at_commas(text[:_LONGEST_TEXT]) for piece in _AND.split(phrase)
    ]
    are_names = all(
        name[:1].isupper() and not any(fact.field for fact in facts_in(lexicon, name)) for name, _ in several
    )
    if len(text) > _LONGEST_TEXT or not (
        are_names and len(several) > 1 and (is_role or all(facts for _, facts in several))
    ):
        several = [name_and_facts(lexicon, text)]
    fate = [Fact(STATUS, label_of(label))] if label_of(label) in FATES else []
    return [(name.rstrip("."), [*quality, *fate, *facts]) for name, facts in several]


def name_and_facts(lexicon: Lexicon, line: str) -> tuple[str, list[Fact]]:
    """The name ends at the first punctuation, or else where nothing but facts follows: “Ada 34 F vet”."""
    label, value = split_label(line := _between_labels(line)) or ("", line)
    line = value if field_of(label) == NAME else line
    end = _AFTER_NAME.search(line)
    head, rest = (line[: end.start()], line[end.start() :].lstrip(": ")) if end else (line, "")
    words = head.split()
    for at in range(1, min(len(words), _LONGEST_NAME + 1)):
        found = _word_by_word(lexicon, " ".join(words[at:]))
        traits = [fact.field for fact in found if fact.field in TRAITS]  # in “New Guy M 45”, Guy is no gender
        if found and len(set(traits)) == len(traits) and (len(found) > 1 or words[at].islower()):
            return " ".join(words[:at]), found + facts_in(lexicon, rest)
    return (head.strip(), facts_in(lexicon, rest)) if len(words) <= _LONGEST_NAME else ("", [])


def _between_labels(text: str) -> str:
    """Puts the commas in “Age: 44 Sex: M”."""
    first, colon, rest = text.partition(":")
    return first + colon + _NEXT_LABEL.sub(lambda found: ", " if field_of(found[1]) in OF_A_PERSON else found[0], rest)


def _phrase(lexicon: Lexicon, text: str) -> list[Fact]:
    text = text.strip(" -–—/=:.")
    if is_nothing(text):
        return []
    if len(text) > limits.NAME:
        return [Fact("", text)]
    if found := _word_by_word(lexicon, text):
        return found
    if _BRACKETS.search(text):
        return [fact for part in _BRACKETS.split(text) for fact in facts_in(lexicon, part)]
    return [Fact(KIT if _is_kit(lexicon, text) else "", text)]


def _word_by_word(lexicon: Lexicon, text: str) -> list[Fact]:
    """Nothing unless every word is understood, so that an “old friend of Bo” is not old. Kit runs to the end."""
    words, at = list(_WORD.finditer(text)), 0
    facts: list[Fact] = []
    if len(words) > _LONGEST_PHRASE:
        return []
    while at < len(words):
        rest = text[words[at].start() :]
        spans = [(end, text[words[at].start() : words[end - 1].end()]) for end in range(at + 1, len(words) + 1)]
        known = [(end, fact) for end, span in spans[:_LONGEST_TRAIT] if (fact := _fact(lexicon, span))]
        if _starts_with_kit(lexicon, rest, is_fact=any(fact.field != KIT for _, fact in known)):
            return [*facts, Fact(KIT, rest)]
        if known:
            at, fact = known[-1]
            facts.append(fact)
        elif is_a("before_kit", words[at][0]) and _is_kit(lexicon, after := text[words[at].end() :].strip()):
            return [*facts, Fact(KIT, after)]
        elif is_a("fillers", words[at][0]) or field_of(words[at][0]) in OF_A_PERSON:
            at += 1
        else:
            return []
    return facts


def _fact(lexicon: Lexicon, text: str) -> Fact | None:
    if found := _EXPERIENCE.fullmatch(text):
        return Fact(EXPERIENCE, found[1] or found[2])
    number = whole_number(text)
    if (number is not None and number < _YOUNGEST) or "," in text or len(at_joints(text)) > 1:
        return None
    # A lone letter is a gender, and a “leader” only leads.
    for field in (GENDER,) if len(text) == 1 and number is None else (AGE, GENDER, QUALITY, BACKGROUND):
        if not _BRACKETS.search(text) and lexicon.fits(field, text):
            return Fact(field, text)
    if lexicon.traits.words[SKILLS].meanings(text) and not label_of(text):
        return Fact(SKILLS, text)
    if lexicon.item(text, "weapon", "armour"):
        return Fact(KIT, text)
    return Fact(STATUS, text) if status_in(text) not in (None, FIT) and len(text.split()) < _LONGEST_TRAIT else None


def _starts_with_kit(lexicon: Lexicon, text: str, *, is_fact: bool) -> bool:
    """“12 shells” and “12 gauge shotgun” do, but “34 shotgun” starts with an age."""
    first, _, rest = text.partition(" ")
    if is_fact:
        is_counted = lexicon.stock(first_listed(rest)) or (rest.endswith("s") and lexicon.item(rest, "weapon"))
        return first.isdecimal() and bool(is_counted or (without_price(text) != text and _is_kit(lexicon, text)))
    named = (text, text.partition("(")[0], text.partition(" w")[0], *at_joints(text)[:1])
    return any(map(lexicon.kit.catalogue.meanings, named)) or (first[0].isdigit() and _is_kit(lexicon, text))


def _is_kit(lexicon: Lexicon, text: str) -> bool:
    return any(lexicon.kit.is_known(without_price(piece)) for piece in at_joints(text))


def _may_be_kit(text: str) -> bool:
    return len(text.split()) < 3 and not any(map(str.isdigit, text))
