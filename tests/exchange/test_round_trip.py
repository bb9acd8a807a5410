"""Importing into a campaign, and exporting from one."""

import csv
import io
import tempfile
from concurrent.futures import CancelledError
from random import Random

import pytest
from msgspec import structs
from openpyxl import load_workbook

from tests.campaign.failures import disk_full_at, needs_posix
from tests.club import Club
from tests.exchange.rosters import TIDY, as_text, export, import_into, people
from zcampaign.art import icons
from zcampaign.autoplay.sample import make_sample
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, members, stores, vehicles
from zcampaign.play.gangs.importing import NewGang, NewMember, NewVehicle, import_gangs
from zcampaign.play.gangs.members import Details
from zcampaign.play.rules import house_rules
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.overview import overview
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rolling import Found
from zcampaign.service import Service

FORMULAS = ["=1+1", "+Plus", "-Dash", "@Home", "=HYPERLINK(A1)"]
NAMES = [
    *FORMULAS,
    "'Mad' Max",
    "'=x",
    "''-",
    'Al "Ace", Jr.',
    "Two\nlines",
    "a;b\tc",
    "007",
    "生存",
    "_x0041_",
    "\x07",
    "-",
]
SPLIT_FORMULAS = ["Al;=4+4;", "Al\t+4", "Al|@A1", "Al\n-4", 'Al;"=4"', "Al; =4", "Al;'=4", "=1;=2;;=3", "Al,=4", ";＝4"]
NAMES += ["Name", "#N/A", *SPLIT_FORMULAS]


@pytest.fixture
def tidy(tmp_path):
    (path := tmp_path / "tidy.csv").write_text(as_text([*TIDY, ["", "", "Sam", *[""] * 5, "Axe, 2 food"]]), "utf-8")
    return path


@pytest.fixture
def other(tmp_path):
    with Club(tmp_path / "other.zcampaign") as other:
        yield other


def stop(_):
    raise CancelledError


def test_an_import_is_one_undo_step_after_a_backup(club, tidy):
    before = club.rows()
    import_into(club, tidy)
    assert [kit for _, kit in people(club)["Café Crew", "Lee"]] == [["pistol", "flak armour"], ["axe"]]
    assert club.stores(2) == {"food": 2}
    assert "House rule: the catalogue gains axe" in [line.text for line in club.journal()]
    assert [backup.contents.gangs for backup in make_and_restore.backups_of(club.path)] == [()]
    Runner(club.file).undo()
    assert club.rows() == before


def test_without_a_backup_there_is_no_import(club, tidy, monkeypatch):
    monkeypatch.setenv(make_and_restore.HOME_VARIABLE, str(tidy))
    with pytest.raises(Refusal, match="a backup must come first"):
        import_into(club, tidy)
    assert people(club) == {}


def test_a_second_import_makes_numbered_gangs_and_no_second_own_item(club, tidy):
    import_into(club, tidy)
    club.run(founding.retire_gang, 1)
    assert import_into(club, tidy, "copy").own_kit == {}
    assert people(club)["Posties 2", "Kim"] == people(club)["Posties", "Kim"]


def test_cancelling_leaves_nothing_behind(club, tidy, tmp_path):
    with pytest.raises(CancelledError):
        import_into(club, tidy, progress=stop)
    with pytest.raises(CancelledError):
        export(club, tmp_path / "out.xlsx", stop)
    assert (people(club), sorted(path.name for path in tmp_path.iterdir())) == ({}, ["test.zcampaign", "tidy.csv"])


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_exported_roster_imports_to_the_same_members(club, other, tmp_path, suffix):
    random, pack = Random(3), club.read(lambda state: state.rules.pack)
    gang = club.gang("=Sum, “the” gang")
    club.run(founding.edit_gang, gang, "=Sum, “the” gang", "@kim", "")
    kit = [Found(id) for id, item in pack.items.items() if item.is_kit]
    kit += [Found("rifle", fitted=("silencer", "scope")), Found("pistol", fitted=("silencer",)), Found("scope")] * 4
    for name in NAMES:
        traits = [random.choice(list(each)) for each in (pack.ages, pack.genders, pack.qualities, pack.backgrounds)]
        skills = (*random.sample(list(pack.skills)[:8], 2), random.choice(list(pack.skills)[8:]))[::-1]
        details = Details(name, *traits, skills, random.choice(NAMES), random.randrange(2000))
        club.run(members.add_member, gang, details, tuple(random.sample(kit, 4)))
    export(club, out := tmp_path / f"out{suffix}")
    assert import_into(other, out).own_kit == {}
    assert people(other) == people(club)


def test_so_does_one_with_house_ruled_words(club, tmp_path):
    names = [
        "sword, rusty",
        "2 by 4",
        "bat with nails",
        "rifle scope",
        "pistol",
        "none",
        "=gun",
        "“Old” Bess",
        "M4 (A1)",
    ]
    items = {f"thing-{at}": {"name": name, "kind": "weapon"} for at, name in enumerate(names)}
    house = HouseRules(changes={"items": items, "skills": {"sar": {"name": "Search, and Rescue"}}})

    def adopt(play):
        house_rules.adopt(play, house)
        return "house rules"

    club.run(adopt)
    kit = (*(Found(id, fitted=("scope",)) for id in items), *map(Found, items), Found("pistol"))
    details = Details("Olu", "16-40", "male", "green", "cook", ("sar", "fit"))
    club.run(members.add_member, club.gang(), details, kit)
    export(club, out := tmp_path / "out.csv")
    roster = import_into(club, out, "copy")
    assert [(each.details, each.kit) for each in roster.gangs[0].members] == [(details, kit)]


def test_the_csv_opens_in_excel_with_no_formula(club, tmp_path):
    gang = club.gang()
    for name in ["Zoë", *FORMULAS]:
        club.member(gang, name)
    export(club, out := tmp_path / "out.csv")
    assert out.read_bytes().startswith(
        b"\xef\xbb\xbfGang,Player,Name,Age,Gender,Quality,Background,Skills,Kit,Notes,Experience\r\n"
    )
    rows = csv.DictReader(io.StringIO(out.read_text("utf-8-sig")))
    assert [row["Name"] for row in rows] == ["Zoë", *(f"'{name}" for name in FORMULAS)]


def test_the_workbook_has_its_sheets_with_figures_as_numbers_and_no_formula(club, tmp_path):
    gang = club.gang("=Owls", food=8)
    club.member(gang, "=1+1")
    club.vehicle(gang, "car", "@Betsy")
    club.run(stores.set_stock, gang, {"food": 5})
    export(club, out := tmp_path / "out.xlsx")
    book = load_workbook(out)
    assert [(sheet.title, sheet.freeze_panes) for sheet in book] == [
        (title, "A2")
        for title in ("Rosters", "Stores", "Vehicles", "Ledger", "Injured members", "Dead and gone", "Emblems")
    ]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    assert book["Rosters"]["C2"].value == "=1+1"
    assert [row[:3] for row in book["Stores"].values] == [("Gang", "Food", "Fuel"), ("=Owls", 5, 0)]
    assert list(book["Vehicles"].values)[2][:5] == ("=Owls", "@Betsy", "Car", None, 2)
    assert [row[:5] for row in book["Ledger"].values][1:] == [(1, "=Owls", "Food", 8, 8), (1, "=Owls", "Food", -3, 5)]


def test_a_row_of_the_workbook_is_tall_enough_for_its_note(club, tmp_path):
    gang = club.gang()
    for notes in ("short", "one\ntwo", "word " * 25):
        club.run(members.add_member, gang, Details("Dee", "16-40", "male", "green", "cook", (), notes))
    export(club, out := tmp_path / "out.xlsx")
    rows = load_workbook(out)["Rosters"].row_dimensions
    assert [rows[number].height for number in (2, 3, 4)] == [None, 30, 45]


@pytest.mark.parametrize("separator", ",;\t|")
def test_no_cell_of_the_csv_is_a_formula_whichever_separator_it_is_split_on(club, tmp_path, separator):
    gang = club.gang("Owls;=1")
    for text in SPLIT_FORMULAS:
        club.run(members.add_member, gang, Details(text, "16-40", "male", "green", "cook", (), text))
    export(club, out := tmp_path / "out.csv")
    cells = [cell for row in csv.reader(io.StringIO(out.read_text("utf-8-sig")), delimiter=separator) for cell in row]
    assert len(cells) > len(SPLIT_FORMULAS)
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))] == []


def test_the_workbook_lists_the_injured_dead_and_gone_and_import_keeps_their_fates(club, other, tmp_path):
    owls, old = club.gang("Owls"), club.gang("Old Guard")
    club.member(owls, "Ann")
    club.member(old, "Eve")
    # The dead one's row reads like a row of headings.
    fates = {"Bo": Outcome("injured", 2), "Survivor 1": Outcome("dead"), "Di": Outcome("gone")}
    for name, outcome in fates.items():
        club.run(members.add_member, owls, Details(name, "16-40", "male", "green", "cook", (), "Gear"))
        club.run(casualties.record_outcome, club.view(owls).members[-1].id, outcome)
    club.run(founding.retire_gang, old)
    export(club, out := tmp_path / "out.xlsx")
    book = load_workbook(out)
    assert list(book["Injured members"].values)[1:] == [("Owls", "Bo", 2, 4)]
    assert [(fate, gang, who) for fate, gang, _, who, *_ in book["Dead and gone"].values] == [
        ("Fate", "Gang", "Name"),
        ("Died on day 1", "Owls", "Survivor 1"),
        ("Left on day 1", "Owls", "Di"),
        ("Retired with the gang", "Old Guard", "Eve"),
    ]
    import_into(other, out)
    [gang] = [other.view(tab.id) for tab in other.read(overview).gangs]
    assert [(each.name, each.injured_days) for each in gang.members] == [("Ann", None), ("Bo", 2)]
    assert sorted((each.name, each.fate) for each in gang.fallen) == [("Di", "gone"), ("Survivor 1", "dead")]


def whole_gangs(service):
    """All that a workbook is to keep of the gangs that have not retired."""

    def pieces(kit):
        return sorted((piece.item, piece.fitted) for piece in kit)

    def person(member):
        return structs.replace(member.details, hungry_days=0), pieces(member.kit), member.injured_days, member.fate

    return [
        {
            "gang": (gang.name, gang.player, gang.emblem, gang.motto),
            "members": [person(member) for member in gang.members],
            "fallen": sorted((person(member) for member in gang.fallen), key=str),
            "stores": {stock.item: stock.amount for stock in gang.stocks if stock.amount},
            "spare": pieces(gang.spare),
            "vehicles": sorted(
                (v.name, v.item, v.base, v.flamethrower, v.parked, v.wreck, v.notes) for v in gang.vehicles
            ),
        }
        for gang in (service.read(gang_view, tab.id) for tab in service.read(overview).active)
    ]


def test_the_workbook_of_a_played_campaign_imports_to_the_same_gangs_stores_and_vehicles(other, tmp_path):
    make_sample(path := tmp_path / "played.zcampaign", 3, 6, seed=1)
    with Service.open(path) as played:
        export(played, out := tmp_path / "out.xlsx")
        import_into(other, out)
        assert whole_gangs(other) == whole_gangs(played)


def test_so_do_vehicles_of_every_sort_spare_kit_and_a_gang_with_no_members(club, other, tmp_path):
    fleet = (
        NewVehicle("van", "Total", parked=True),
        NewVehicle("bus", "=Bus (big)", base=True, flamethrower=True),
        NewVehicle("car", "Name", wreck=True),
        NewVehicle("motorbike", "Van"),
    )
    olu = NewMember(Details("Olu", "16-40", "male", "green", "cook"), injured_days=0)
    spare = Found("rifle", fitted=("scope",)), Found("silencer"), Found("flak-armour")
    arrivals = (
        NewGang("Stores", "Kim", (olu,), {"food": 1200, "grenade": 2, "bow-ammo": 3}, spare, fleet),
        NewGang("Walkers", "", (olu,), base_stated=True),
        NewGang("Owls", "Lee", (), {"fuel": 4}, vehicles=(NewVehicle("van", "Doris"),)),
    )
    Runner(club.file).run(import_gangs, "r.csv", arrivals, {})
    export(club, out := tmp_path / "out.xlsx")
    reading = import_into(other, out)
    assert whole_gangs(other) == whole_gangs(club)
    assert not any("“Stores”" in remark or "“Rosters”" in remark for remark in reading.remarks)


def test_so_do_emblems_colours_mottoes_and_vehicles_notes(club, other, tmp_path):
    # Some read like headings, people, stores or formulas, and an eleventh gang shares a colour.
    texts = ["Name", "Age", "Skills", "", "=1+1", "Vehicle", "12 food", "Dee, veteran medic", "Total", "-", "#N/A"]
    for at, (text, emblem) in enumerate(zip(texts, reversed(icons.EMBLEMS), strict=False)):
        club.run(founding.add_gang, f"Gang {at}", "", "", emblem, text, 10 - at)
        club.run(vehicles.edit_vehicle, at + 1, f"Van {at}", "van", False, text or "Dented,\nand red")
        club.member(at + 1, "Ann")
    club.run(founding.retire_gang, club.gang("Old Guard"))
    export(club, out := tmp_path / "out.xlsx")
    reading = import_into(other, out)
    assert whole_gangs(other) == whole_gangs(club)
    assert [remark for remark in reading.remarks if "Emblems" in remark or "Notes" in remark] == []


def test_a_colour_that_is_taken_gives_way_without_taking_another_imported_gang_s(club, other, tmp_path):
    for name in ("Owls", "Bats"):
        club.member(club.gang(name), "Ann")
    other.gang("Locals")
    export(club, out := tmp_path / "out.xlsx")
    import_into(other, out)
    assert {gang.name: gang.colour for gang in other.read(overview).gangs} == {"Locals": 0, "Owls": 2, "Bats": 1}


def test_an_emblem_or_a_colour_that_is_not_known_is_reported_and_one_is_suggested(club, other, tmp_path):
    club.member(club.gang("Owls"), "Ann")
    export(club, out := tmp_path / "out.xlsx")
    book = load_workbook(out)
    book["Emblems"]["B2"], book["Emblems"]["C2"], book["Emblems"]["D2"] = "Wombat", "Puce", "Dig in"
    book.save(out)
    assert "Sheet “Emblems”. Not read: “Wombat” (B2) and “Puce” (C2)." in import_into(other, out).remarks
    gang = other.view(1)
    assert (gang.emblem.icon in icons.EMBLEMS, gang.colour, gang.motto) == (True, 0, "Dig in")


@needs_posix
@pytest.mark.parametrize("room", [0, 500, 9_000])
def test_a_full_temporary_disk_is_named_and_left_as_it_was(club, tmp_path, monkeypatch, room):
    club.run(members.add_member, club.gang(), Details("Dee", "16-40", "male", "green", "cook", (), "word " * 4000))
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    (out := tmp_path / "out.xlsx").write_text("last week’s", "utf-8")
    with pytest.raises(Refusal, match="temporary folder") as refusal, disk_full_at(room):
        export(club, out)
    assert str(temporary) in str(refusal.value)
    assert (out.read_text("utf-8"), list(temporary.iterdir())) == ("last week’s", [])
