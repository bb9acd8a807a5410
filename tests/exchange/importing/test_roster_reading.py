import csv
import re
from random import Random

import pytest

from tests.exchange.rosters import GANGS, HEADINGS, TIDY, TYPED, as_text, as_workbook, with_sheet_changed
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules


@pytest.mark.parametrize("rows", [TIDY, TYPED], ids=["tidy", "typed"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_however_it_is_saved_a_roster_gives_the_same_gangs(read, rows, encoding):
    for separator, ending in zip(",;\t|", ["\r\n", "\n", "\r", "\r\n"], strict=True):
        roster = read(as_text(rows, separator, ending).encode(encoding))
        assert roster.gangs == GANGS
        assert roster.remarks == (("Not read: “Winter league” (A1).",) if rows is TYPED else ())
        assert roster.encoding_doubt.startswith("It was read as Windows-1252") == (encoding == "cp1252")


@pytest.mark.parametrize(
    "contents",
    [
        as_workbook(Sheet=TIDY),
        as_workbook(Cover=[["Winter league"]], Cars=[["Name", "Price"], ["Betsy", "12"]], People=TYPED),
        as_text([row[::-1] for row in TIDY]),
        as_text([["", *row, ""] for row in TIDY]),
        as_text([*TIDY[:3], HEADINGS, *TIDY[3:]]),
        as_text(TIDY, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
        "sep=;\n" + as_text(TIDY, ";"),
        "Name,Winter league\n" + as_text(TIDY),
    ],
    ids=["xlsx", "other sheets", "reversed", "margins", "headings again", "spaces", "sep line", "title says Name"],
)
def test_however_it_is_laid_out_too(read, contents):
    assert read(contents).gangs == GANGS


def test_only_a_name_is_needed_and_what_is_assumed_is_told(read):
    roster = read("Name\nOlu\n", "Night Owls.tsv")
    assert [(gang.name, [each.details.name for each in gang.members]) for gang in roster.gangs] == [
        ("Night Owls", ["Olu"])
    ]
    assert "No Quality is given for “Olu”: taken as Green." in roster.remarks


def test_each_of_several_sheets_names_its_gang(read):
    roster = read(as_workbook(Posties=[["Name"], ["Olu"]], Owls=[["Name"], ["Kim"]]), "club.xlsx")
    assert [gang.name for gang in roster.gangs] == ["Posties", "Owls"]


def test_what_is_not_kept_is_told(read):
    told = "\n".join(read("Gang,Player,Name,Paint\nOwls,Kim,Olu,red\nowls,Lee,Olu\nEmpty\n").remarks)
    for part in (
        "Column not read: “Paint”",
        "“Lee” is not kept",
        "“Empty” (A4)",
        "more than one member called “Olu”",
    ):
        assert part in told


@pytest.mark.parametrize(("years", "age"), [(15, "under-16"), (16, "16-40"), (40, "16-40"), (41, "over-40")])
def test_years_fall_into_the_rules_ages(read, years, age):
    assert read(f"Name,Age\nOlu,{years}").gangs[0].members[0].details.age == age


@pytest.mark.parametrize(
    ("cell", "kit"),
    [
        ("2 pistols & a bow", [Found("pistol", 2), Found("bow")]),
        ("SMG x2; 3 grenades", [Found("smg", 2), Found("grenade", 3)]),
        ("heavy pistol/pistol (heavy)", [Found("heavy-pistol")] * 2),
        ("pistol, rifle with scope and silencer", [Found("pistol"), Found("rifle", fitted=("scope", "silencer"))]),
        ("ISW with bipod + silenced pistol", [Found("isw", fitted=("bipod",)), Found("pistol", fitted=("silencer",))]),
        ("scope, hand weapon, bow", [Found("hand-weapon"), Found("bow", fitted=("scope",))]),
        ("bow, scope (loose)", [Found("bow"), Found("scope")]),
        ("bow with 3 explosive tips", [Found("bow"), Found("explosive-tip", 3)]),
        ("12 gauge, Smith & Wesson", [Found("own-12gauge"), Found("own-smithwesson")]),
        ("Axe, axe, rifle (laser)", [Found("own-axe"), Found("own-axe"), Found("rifle", fitted=("own-laser",))]),
    ],
)
def test_kit_as_people_write_it(read, cell, kit):
    assert list(read(as_text([["Name", "Kit"], ["Olu", cell]])).gangs[0].members[0].kit) == kit


@pytest.mark.parametrize("cell", ["1200", "1,200", "1.200", "1 200", "1'200", "1200.0", "1200 XP", "1.200E+03"])
def test_a_number_as_people_and_spreadsheets_write_it(read, cell):
    assert read(f"Name;XP\nOlu;{cell}").gangs[0].members[0].details.experience == 1200


def test_kit_and_skills_may_take_several_columns(read):
    [olu] = read("Name,Skill 1,Skill 2,Weapon,Armour\nOlu,Fit,Loner,Bow,padded").gangs[0].members
    assert (olu.details.skills, olu.kit) == (("fit", "loner"), (Found("bow"), Found("padded-armour")))


def test_an_enhancement_that_two_weapons_could_take_is_left_loose_and_told(read):
    roster = read("Name,Kit\nOlu,bow + rifle + scope")
    assert roster.gangs[0].members[0].kit == (Found("bow"), Found("rifle"), Found("scope"))
    assert "Row 2: the scope is left loose" in roster.remarks[-1]


def test_unknown_kit_is_told_with_the_nearest_word(read):
    told = read("Name,Kit\nOlu,crosbow").remarks[0]
    assert told == "The catalogue has no “crosbow”, so it is kept as the club’s own item. The nearest is “crossbow”."


def test_house_ruled_names_come_before_other_spellings(read):
    changes = {
        "skills": {"sar": {"name": "Search and Rescue"}, "fast": {"name": "Quick"}},
        "backgrounds": {"soldier-2": {"name": "Soldier"}},
    }
    rules = Rules(survival_rules().shipped, HouseRules(changes=changes))
    text = "Name,Background,Skills\nOlu,soldier,search and rescue; quick\nKim,SWAT,Fast"
    details = [each.details for each in read(text, rules=rules).gangs[0].members]
    assert [(each.background, each.skills) for each in details] == [
        ("soldier-2", ("sar", "fast")),
        ("military", ("fast",)),
    ]


@pytest.mark.parametrize(
    ("column", "cell", "told"),
    [
        ("Quality", "vetran", "there is no Quality called “vetran”. The nearest is “Veteran”."),
        ("Background", "huntr", "there is no background called “huntr”. The nearest is “Hunter”."),
        ("Skills", "fit + techer", "there is no skill called “techer”. The nearest is “Teacher”."),
        ("Skills", "Stealthy", "“Stealthy” could be Stealthy 4+ or Stealthy 5+."),
        ("Skills", "Brave/Coward", "nobody can be both Brave and Coward."),
        ("Kit", "armour", "“armour” could be Padded armour, Flak armour"),
        ("Kit", "0 pistols", "the number of “pistol” must be from 1"),
        ("Age", "250", "there is no age called “250”"),
        ("Experience", "1.5", "experience must be a whole number"),
        ("Notes", "#NAME?", "the Notes cell shows the error #NAME?"),
        ("Notes", "red, blue", "it has more cells than there are headings"),
    ],
)
def test_a_fault_is_told_with_its_row(refusal, column, cell, told):
    assert refusal(f'A title\n\nName,{column}\n"Two\nlines"\nOlu,{cell}\n').startswith(f"row 5: {told}")


def test_an_open_quotation_mark_is_told_with_its_row(refusal):
    told = refusal('A title\n\nName,Notes\n"Two\nlines"\nOlu,"red\nKim,blue\n')
    assert told.startswith("Crew.csv, row 5: a cell starts with a quotation mark and does not end with one.")


def test_an_unknown_word_is_one_word_however_often_it_is_used(read):
    reading = read("Name,Quality\n" + "Olu,elite\n" * 40)
    assert (len(reading.questions), [(word.text, word.uses) for word in reading.words]) == (40, [("elite", 40)])


def test_two_columns_for_one_thing_are_not_chosen_between(refusal):
    assert "“Name” and “Character” could each hold the names" in refusal("Name,Character\nKim,Olu")


def test_a_formula_gives_its_result_or_else_stays_text(read):
    def worked_out(xml):
        xml = re.sub(rb'<c r="A2">.*?</c>', b'<c r="A2" t="str"><f>Z1</f><v>Olu</v></c>', xml)
        return re.sub(rb'<c r="B2">.*?</c>', b'<c r="B2" t="str"><f>Z2</f><v></v></c>', xml)

    book = with_sheet_changed(as_workbook(Sheet=[["Name", "Notes"], ["=Z1", "=Z2"], ["=Dee"]]), worked_out)
    assert [(each.details.name, each.details.notes) for each in read(book).gangs[0].members] == [
        ("Olu", ""),
        ("=Dee", ""),
    ]


def test_in_a_tidy_file_every_row_is_a_member_whatever_they_and_their_gang_are_called(read):
    random = Random(4)
    names = ["Hero", "Kit", "Scout", "Mini", "Diesel", "Ammo", "Van", "The Kid", "Bones", "Agent 47", "Count", "Rook"]
    gangs = ["Survivors", "Wheels", "The Crew", "Garage", "Warriors", "The Fallen", "Rats"]
    others = {
        "Age": ["12", "41+"],
        "Kit": ["2 pistols", "spade", ""],
        "Skills": ["fit", ""],
        "Notes": ["dead shot", ""],
    }
    for _ in range(150):
        headings = ["Gang", "Name", "Quality", *random.sample(list(others), random.randint(0, 4))]
        random.shuffle(headings)
        cells = others | {"Gang": [random.choice(gangs)], "Name": names, "Quality": ["Green", "vet"]}
        rows = [[random.choice(cells[heading]) for heading in headings] for _ in range(random.randint(1, 6))]
        [gang] = read(text := as_text([headings, *rows])).gangs
        assert [gang.name] == cells["Gang"], text
        assert [each.details.name for each in gang.members] == [row[headings.index("Name")] for row in rows], text


def test_so_is_each_of_a_bare_list_of_names(read):
    names = ["Olu", "Kit", "Scout", "Van", "Hero", "Bones", "Bow", "Green", "Guy", "Hunter"]
    assert [each.details.name for each in read("\n".join(["Name", *names])).gangs[0].members] == names
