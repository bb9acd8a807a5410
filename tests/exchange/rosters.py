"""A roster, what it means, and ways to save it."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from zcampaign.play.gangs.importing import NewGang, NewMember
from zcampaign.play.gangs.members import Details
from zcampaign.progress import unheard
from zcampaign.reports.overview import overview
from zcampaign.rulebook.rolling import Found
from zcampaign.service import Service, exports, spreadsheets

HEADINGS = ["Gang", "Player", "Name", "Age", "Gender", "Quality", "Background", "Skills", "Kit", "Notes"]
TIDY = [
    HEADINGS,
    [
        "Posties",
        "Kim",
        "Inès Faure",
        "41+",
        "Female",
        "Veteran",
        "Medic",
        "Fit, Brave",
        "Rifle, Scope",
        "bag; cap, blue",
    ],
    ["Posties", "Kim", "Olu", "Under 16", "Male", "Green", "", "", "", ""],
    [
        "Café Crew",
        "Lee",
        "Björn O’Neil",
        "16-40",
        "Male",
        "Average",
        "Gang or police",
        "Stealthy 5+",
        "Pistol, Flak armour",
        "",
    ],
]
TYPED = [
    ["Winter league"],
    [],
    ["GANG ", "played by", " name", "Age (years)", "sex", "quality", "Background:", "skill", "Equipment", "notes"],
    [
        "Posties",
        "Kim",
        " Inès\xa0Faure ",
        "63",
        "f",
        "VET",
        "medical",
        "fit / brave",
        "scoped bolt-action rifle",
        "bag; cap, blue",
    ],
    ["", "", "Olu", "9 years", "M", "green ", "-", "none", "nothing"],
    ["", "", "", ""],
    ["Café Crew", "Lee"],
    ["", "", "Björn O’Neil", "40", "male", "average.", "Gang member/Police", "stealthy (5+)", "handgun + flack"],
]
_INES = Details("Inès Faure", "over-40", "female", "veteran", "medic", ("fit", "brave"), "bag; cap, blue")
_OLU = Details("Olu", "under-16", "male", "green", "no-background")
_BJORN = Details("Björn O’Neil", "16-40", "male", "average", "police", ("stealthy-5",))
GANGS = (
    NewGang("Posties", "Kim", (NewMember(_INES, (Found("rifle", fitted=("scope",)),)), NewMember(_OLU))),
    NewGang("Café Crew", "Lee", (NewMember(_BJORN, (Found("pistol"), Found("flak-armour"))),)),
)


def as_text(rows, separator=",", ending="\r\n", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell or None for cell in row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def with_sheet_changed(workbook, change):
    with (
        ZipFile(io.BytesIO(workbook)) as old,
        ZipFile(saved := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return saved.getvalue()


def import_into(club, path, existing="skip", progress=unheard):
    service = Service(club.file)
    file = spreadsheets.open_roster(service, path)
    reading = spreadsheets.preview(service, file, file.remembered).reading
    assert reading.questions == ()
    spreadsheets.add_gangs(
        service, service.read(spreadsheets.import_plan, reading, file.remembered, existing), progress
    )
    return reading


def export(club, path, progress=unheard):
    exports.save_export(Service(club.file), path, progress)


def people(club):
    """By gang and player: each member's details and kit, in words."""
    views = [club.view(tab.id) for tab in club.read(overview).gangs]
    return {
        (gang.name, gang.player): [(each.details, [kit.name for kit in each.kit]) for each in gang.members]
        for gang in views
    }
