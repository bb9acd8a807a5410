"""Packs and scenario files in the forms in which people, editors, mail and chat save them."""

import json
import random
import re
import tomllib
from pathlib import Path

import pytest
import tomlkit

from zcampaign.errors import Refusal
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file
from zcampaign.rulebook.files.loading import DATA, survival_rules
from zcampaign.rulebook.files.repair_text import read_repaired
from zcampaign.rulebook.files.scenario_file import load_story

SAVED = Path(__file__).parents[1] / "campaign" / "saved" / "format-1"
WORDS = "Zoë’s “big” find – 6” away,\u00a0True, ] # ‘so’"
PACK = (SAVED / "house-rules.toml").read_text(encoding="utf-8").replace("The roof falls in", WORDS)
PACK += '[skills.lucky]\ntaught = false\nmodifiers = {close-combat = -1}\n[tables."find.garage"]\nnote = "Oily"\n'
SAMPLES = {
    "ours.toml": PACK,
    "whole.toml": (DATA / "packs" / "survival.toml").read_text(encoding="utf-8").replace("silence = 2", "silence = 3"),
    "story.zscenario": (SAVED / "story.zscenario").read_text(encoding="utf-8").replace("Find the keys.", WORDS),
}
KEY = r'(?m)(?<![\w{+-])[\w-]+(?= = )|(?<=")\w+(?=": )'
REFERENCE = r'(?<=[ {]id = ")(?!survival")[^"]+|(?<="id": ")[^"]+|(?<="type": ")[^"]+'

FORMS = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "two marks": lambda text: f"\ufeff\ufeff{text}",
    "old Mac lines": lambda text: text.replace("\n", "\r"),
    "doubled returns": lambda text: text.replace("\n", "\r\r\n"),
    "trailing NULs": lambda text: text + "\0\0\0",
    "end-of-file mark": lambda text: text + "\x1a",
    "code fence": lambda text: f"```toml\n{text}```\n",
    "mail reply": lambda text: re.sub(r"(?m)^", "> ", text),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text),
    "German quotes": lambda text: re.sub(r'"([\w.-]*)"', r"„\1“", text),
    "no-break indents": lambda text: re.sub(r"(?m)^ +|(?<==) |(?<=\":) ", "\u00a0", text),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n"),
    "trailing commas": lambda text: re.sub(r'(?m)(?<=["\d])(?= ?}|$)', ",", text),
    "keys in capitals": lambda text: re.sub(KEY, lambda key: key[0].upper(), text),
    "hyphens in keys": lambda text: re.sub(KEY, lambda key: key[0].replace("_", "-"), text),
    "underscores in keys": lambda text: re.sub(KEY, lambda key: key[0].replace("-", "_"), text),
    "ids in capitals": lambda text: re.sub(REFERENCE, lambda id: id[0].title().replace("-", " "), text),
    "numbers in quotes": lambda text: re.sub(r"(?m)(?<=[=:] )(-?\d+)(?=,?$)", r'"\1"', text),
}
PACK_FORMS = {
    "headings in capitals": lambda text: (
        re.sub(r"(?m)^\[.*", lambda head: head[0].title(), text)
        .replace("Nail-Gun]", "nail-gun]")
        .replace("Nails]", "nails]")
        .replace("Shed]", "shed]")
    ),
    "dotted id without quotes": lambda text: text.replace('"find.garage"]', "find.garage]"),
    "dash for minus": lambda text: text.replace("= -1", "= –1"),
    "minus in quotes": lambda text: text.replace("= -1", '= "−1"').replace("ap = 6", 'ap = "+6"'),
    "dash in a range": lambda text: text.replace("1-3", "1—3"),
    "False": lambda text: text.replace("false", "False"),
    "no": lambda text: text.replace("false", '"No"'),
    "single curly quotes": lambda text: text.replace('"nail gun"', "‘nail gun’"),
    "one curly quote": lambda text: text.replace('"nail gun"', '"nail gun”').replace('"cars"', '“cars"'),
    "three curly quotes": lambda text: text.replace('"Oily"', "“””Oily”””"),
    "list of one": lambda text: text.replace('["any-ammo"]', '"any-ammo"'),
    "names for ids": lambda text: text.replace("any-ammo", "Ammo of choice").replace("hard-times", "Hard times"),
}


def read(folder, name, content):
    path, rules = folder / name, survival_rules()
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    if "zscenario" in name:
        return load_story(path, rules)
    pack = load_house_rules_file(path, rules)
    return pack.name, pack.house.switched_on, pack.house.profiles, rules.with_house(pack.house).pack


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("form", FORMS)
def test_a_file_means_the_same_in_any_ordinary_form(tmp_path, name, form):
    assert read(tmp_path, name, FORMS[form](SAMPLES[name])) == read(tmp_path, name, SAMPLES[name])


@pytest.mark.parametrize("form", PACK_FORMS)
def test_a_rules_pack_means_the_same_however_it_is_typed(tmp_path, form):
    typed = PACK_FORMS[form](PACK)
    assert typed != PACK and read(tmp_path, "ours.toml", typed) == read(tmp_path, "ours.toml", PACK)


@pytest.mark.parametrize("form", [str, FORMS["curly quotes"], lambda text: text.encode("cp1252")])
def test_a_users_own_words_come_through_unchanged(tmp_path, form):
    assert read(tmp_path, "ours.toml", form(PACK))[-1].tables["shed"].rows[1].text == WORDS
    assert read(tmp_path, "story.zscenario", form(SAMPLES["story.zscenario"]))[0].brief == WORDS


def test_valid_toml_and_json_are_never_given_another_meaning(tmp_path):
    luck, path = random.Random(1), tmp_path / "any.txt"
    pieces = [*"\"'“”‘’„–\u00a0\u200b\\\n#,]}=: a>", '"""', "'''", "\n```\n", "= True"]
    for _ in range(300):
        one, two = ("".join(luck.choices(pieces, k=luck.randint(1, 8))) for _ in range(2))
        data = {one: [two, one], "z": {two: one}}
        long = f"z = {tomlkit.string(one, multiline=True).as_string()} # {two.replace(chr(10), '')}"
        for text, parse in (
            (tomlkit.dumps(data), tomllib.loads),
            (long, tomllib.loads),
            (json.dumps(data, ensure_ascii=False), json.loads),
        ):
            path.write_bytes(text.encode())
            assert parse(read_repaired(path, "text")[0]) == parse(text)


def test_an_id_in_capitals_changes_the_shipped_entry_unless_it_has_a_name_of_its_own(tmp_path):
    items = read(tmp_path, "ours.toml", '[items.Car]\nname = "car"\nkind = "vehicle"\ncost = 7')[-1].items
    assert items["car"].cost == 7 and "Car" not in items
    items = read(tmp_path, "ours.toml", '[items.Car]\nname = "limo"\nkind = "vehicle"\ncost = 7')[-1].items
    assert (items["car"].cost, items["Car"].cost) == (2, 7)


def test_a_rules_pack_without_a_name_is_named_after_its_file(tmp_path):
    assert read(tmp_path, "ours.toml.txt", "[numbers]\nsilence = 3")[0] == "ours"


def test_facts_typed_into_a_file_are_kept_and_never_quoted(tmp_path):
    typed = '{"zcampaign_scenario": 1, "chapters": [{"scenario": {"name": "Mill", "facts": ["A secret"]}%s}]}'
    assert read(tmp_path, "a.zscenario", typed % "")[0].facts == ("A secret",)
    sealed = ', "sealed_facts": "WyJBIGZhY3QiXQ=="'
    assert read(tmp_path, "a.zscenario", typed % sealed)[0].facts == ("A fact", "A secret")
    with pytest.raises(Refusal, match=r"damaged at line 1\. A comma"):
        read(tmp_path, "a.zscenario", typed % " oops")


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("ours.toml", '"D4+4"', "D4+4", "at line 11, “gang_size = D4+4”. Text and dice go in quotes"),
        ("ours.toml", "[house-rules]", "Hi all\n[house-rules]", "at line 1, “Hi all”. A line is a [heading]"),
        ("ours.toml", "ap = 6", "ap = 6\nap = 7", "at line 8, “ap = 7”. This is given twice."),
        ("ours.toml", "ap = 6", "ap = 6\nAP = 7", "“ap” is given twice in one place, the second time as “AP”."),
        ("ours.toml", "spawn_at = 8", "spawn_at = 1,000", "at line 10, “spawn_at = 1,000”."),
        (
            "ours.toml",
            'plural = "cars"',
            'plural = "nail guns"\n[backgrounds.x]\nname = "x"\ngives = [{id = "nail guns"}]\n[items.bus]',
            "“nail guns” could be “car” or “nail-gun”. Write which.",
        ),
        ("ours.toml", "[house-rules]", "{\\rtf1 [house-rules]", "is not saved as plain text"),
        ("ours.toml", '"Oily"\n', '"Oily"\nsec\0\0\0\0', "is not saved as plain text"),
        ("story.zscenario", '"Guards",', '"Guards"', 'at line 9, “"orders": "Hold the yard.",”. A comma'),
        ("story.zscenario", '"Guards",', '"Guards", "locals": "Cooks",', "“locals” is given twice"),
        ("story.zscenario", '"locals"', '"natives"', "chapters 1, scenario: there is no such thing as “natives”"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_not_clear_is_refused_with_the_place_and_the_fix(tmp_path, name, old, new, said):
    with pytest.raises(Refusal, match=f"^{name}.*{re.escape(said)}"):
        read(tmp_path, name, SAMPLES[name].replace(old, new, 1))
