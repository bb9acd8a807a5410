"""Rosters that are laid out in untidy ways."""

from tests.exchange.importing.cases import Case, workbook

LAYOUTS = [
    Case(
        "labelled values above",
        """
        Spring season
        Crew:,Rats,,Played by:,Sam
        Food:,9,Fuel:,4

        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        """,
        """
        Rats, played by Sam
          Ivy: veteran rifle
          Jon: pistol
          = 9 food, 4 fuel
        """,
        told=("“Spring season” (A1)",),
    ),
    Case(
        "values under their labels",
        """
        Gang name,Player,Food,Fuel
        Rats,Sam,9,4

        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        """,
        """
        Rats, played by Sam
          Ivy: veteran rifle
          Jon: pistol
          = 9 food, 4 fuel
        """,
    ),
    Case(
        "a title names the gang of an untitled file",
        """
        Rats
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        """,
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
        """,
        file_name="Book1.csv",
    ),
    Case(
        "stacked tables",
        """
        Rats
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        Food,3

        Owls,round 2
        Name,Quality,Kit
        Lu,Average,bow
        Food,5
        """,
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
          = 3 food
        Owls
          Lu: average bow
          = 5 food
        """,
    ),
    Case(
        "tables side by side",
        """
        Rats,,,,Owls
        Name,Quality,Kit,,Name,Quality,Kit
        Ivy,Vet,rifle,,Lu,Average,bow
        Jon,Green,pistol

        Food,3,,,Food,5
        """,
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
          = 3 food
        Owls
          Lu: average bow
          = 5 food
        """,
    ),
    Case(
        "gang names between rows",
        """
        Name,Quality,Kit
        Rats
        Ivy,Vet,rifle
        Jon,Green,pistol
        Owls
        Lu,Average,bow
        """,
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
        Owls
          Lu: average bow
        """,
    ),
    Case(
        "labels between rows",
        """
        Name,Quality,Kit
        Champions
        Ivy,Vet,rifle

        Cannon fodder
        Jon,Green,pistol
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=("a label: “Champions” (A2) and “Cannon fodder” (A5)",),
    ),
    Case(
        "labels within each of two gangs",
        """
        Name,Quality,Kit
        Rats
        Leaders
        Ivy,Vet,rifle
        Juves
        Jon,Green,pistol
        Owls
        Leaders
        Lu,Average,bow
        """,
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
        Owls
          Lu: average bow
        """,
    ),
    Case(
        "a table under each label",
        """
        Leaders
        Name,Quality,Kit
        Ivy,Vet,rifle

        Juves
        Name,Quality,Kit
        Jon,Green,pistol
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
    ),
    Case(
        "people with only a name",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        James
        Jon,Green,pistol
        Lu,Average,bow
        Tom Jones
        """,
        """
        Moths
          Ivy: veteran rifle
          James
          Jon: pistol
          Lu: average bow
          Tom Jones
        """,
    ),
    Case(
        "totals",
        """
        Name,Age,Quality,XP
        Ivy,30,Vet,3
        Jon,20,Green,4
        Gang total,,,7
        Average,25,,3.5
        Points spent,120
        """,
        """
        Moths
          Ivy: veteran 3xp
          Jon: 4xp
        """,
        told=("a total: “Gang total” (A4), “Average” (A5) and “Points spent” (A6)",),
    ),
    Case(
        "footnotes",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        Last updated 3 May
        * Jon owes me a pint
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=("“Last updated 3 May” (A4)",),
    ),
    Case(
        "unused rows",
        """
        #,Name,Quality,Kit,Cost
        1,Ivy,Vet,rifle,20
        2,Jon,Green,pistol,10
        3,,,,0
        4,<name>,,,0
        5
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=("an unused row",),
    ),
    Case(
        "ditto marks",
        """
        Gang,Name,Quality
        Rats,Ivy,Vet
        〃,Jon,ditto
        Owls,Lu,Green
        --,Mo,Average
        same,Ned,Green
        """,
        """
        Rats
          Ivy: veteran
          Jon: veteran
        Owls
          Lu
          Mo: average
          Ned
        """,
    ),
    Case(
        "sideways",
        """
        Gang,Rats
        Ganger,Ivy,Jon
        Rank,Vet,Green
        Gear,rifle,pistol

        Food,3
        """,
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
          = 3 food
        """,
    ),
    Case(
        "sideways with a blank corner",
        """
        ,Ivy,Jon
        Quality,Vet,Green
        Kit,rifle,pistol
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
    ),
    Case(
        "no headings",
        """
        1. Ivy,52,F,Veteran,rifle
        2. Jon,12,M,Green,pistol
        """,
        """
        Moths
          Ivy: over-40 female veteran rifle
          Jon: under-16 pistol
        """,
        told=("column A is read as the names",),
    ),
    Case(
        "stores and vehicles below",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol

        Transport
        Doris,Van
        Wasp,Motorbike

        Stash
        9 food
        Fuel left,4
        Pistol ammo,20
        Shotgun,1
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
          = 9 food, 4 fuel, 20 pistol-ammo, shotgun, Doris (van), Wasp (motorbike)
        """,
    ),
    Case(
        "stores beside",
        """
        Name,Quality,Kit,,Supply,Amount
        Ivy,Vet,rifle,,Rations,9
        Jon,Green,pistol,,Petrol,4
        ,,,,Medkits,2
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
          = 9 food, 4 fuel, 2 med-pack
        """,
    ),
    Case(
        "stores in a line",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        Stores: 9 food / 4 fuel
        Van: Doris
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
          = 9 food, 4 fuel, Doris (van)
        """,
    ),
    Case(
        "a table of gangs over a table of people",
        """
        Player,Gang,Food
        Sam,Rats,9
        Tam,Owls,5

        Gang,Name,Quality
        Rats,Ivy,Vet
        Owls,Lu,Average
        """,
        """
        Rats, played by Sam
          Ivy: veteran
          = 9 food
        Owls, played by Tam
          Lu: average
          = 5 food
        """,
    ),
    Case(
        "a vehicle among the people",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol
        Doris,,van
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=("“Doris” (A4)",),
    ),
    Case(
        "a price list below",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol

        Name,Cost,Range
        Shotgun,10,8
        Bow,5,12
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=("“Shotgun” (A6)",),
    ),
    Case(
        "the dead under a label",
        """
        Name,Quality,Kit
        Ivy,Vet,rifle
        Jon,Green,pistol

        The fallen
        Lu,Average,bow
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
          Lu: average bow dead
        """,
    ),
    Case(
        "other sheets",
        workbook(
            Cover="""
            Spring season
            """,
            Crew="""
            Name,Quality,Kit
            Ivy,Vet,rifle
            Jon,Green,pistol
            """,
            Motor_pool="""
            Name,Type,Seats
            Doris,Van,6
            """,
            League="""
            Name,Played,Won
            Sam,3,2
            """,
            Graveyard="""
            Name
            Lu
            """,
        ),
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
          Lu: dead
          = Doris (van)
        """,
        told=("Sheet “League” was not read",),
    ),
    Case(
        "a gang on each sheet",
        workbook(
            Rats="""
            Name,Quality,Kit
            Ivy,Vet,rifle
            Jon,Green,pistol

            Food,3
            """,
            Owls="""
            Name,Quality,Kit
            Lu,Average,bow
            """,
        ),
        """
        Rats
          Ivy: veteran rifle
          Jon: pistol
          = 3 food
        Owls
          Lu: average bow
        """,
    ),
    Case(
        "two rows of headings, and merged cells",
        workbook(
            Crew="""
            Name,Quality,Weapons,
            ,,Long,Short
            Ivy,Vet,rifle,pistol
            ,,bow
            Jon,Green,,pistol
            """,
            merged=["A1:A2", "B1:B2", "C1:D1", "A3:A4", "B3:B4"],
        ),
        """
        Moths
          Ivy: veteran rifle pistol bow
          Jon: pistol
        """,
    ),
    Case(
        "hidden and struck",
        workbook(
            Crew="""
            Name,Quality,Kit,Sidearm
            Ivy,Vet,rifle,pistol
            Lu,Average,bow
            Mo,Average,bow
            Jon,Green,pistol
            """,
            Last_year="""
            Name,Quality
            Ned,Vet
            """,
            hidden_rows=[3],
            struck=["A4", "D2"],
            hidden_sheets=["Last_year"],
        ),
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=(
            "hidden: “Lu” (A3)",
            "struck through: “pistol” (D2) and “Mo” (A4)",
            "Sheet “Last year” was not read: it is hidden",
        ),
    ),
    Case(
        "a table from a forum",
        """
        | **Name** | Quality | Kit |
        |:--|---|---|
        | Ivy | Vet | rifle |
        | ~~Lu~~ | Average | bow |
        | Jon | Green | pistol |
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        file_name="Moths.txt",
    ),
    Case(
        "a card for each person",
        """
        Gang: Rats

        Name: Ivy
        Quality: Veteran
        Kit: rifle, scope

        Name: Jon
        Quality: Green
        Kit: pistol
        """,
        """
        Rats
          Ivy: veteran rifle+scope
          Jon: pistol
        """,
        file_name="Moths.txt",
    ),
    Case(
        "facts about the gang below its total",
        """
        Name,Age,Quality,Kit
        Ivy,30,Vet,rifle
        Jon,20,Green,pistol
        Gang rating,,,450
        Territory,Old Mill
        Games,3
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
        """,
        told=("“Territory” (A5)",),
    ),
    Case(
        "other tables below",
        """
        Name,Age,Quality,Kit
        Ivy,30,Vet,rifle
        Jon,20,Green,pistol

        Name,Armour,Speed
        Doris,2,40

        Item,Start,Used,Left
        Food,20,8,12

        Game,Against,Score
        One,Owls,3
        """,
        """
        Moths
          Ivy: veteran rifle
          Jon: pistol
          = 12 food
        """,
        told=("“Doris” (A6)",),
    ),
    Case(
        "a second table with no title",
        """
        Rats
        Player,Sam
        Name,Age,Quality,Kit
        Ivy,30,Vet,rifle
        Jon,20,Green,pistol

        Name,Quality
        Lu,Average
        """,
        """
        Rats, played by Sam
          Ivy: veteran rifle
          Jon: pistol
          Lu: average
        """,
        told=("Row 7: this table has no title, so its people join Rats",),
    ),
]
