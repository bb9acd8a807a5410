"""Rosters that one player typed in a hurry, each with several untidy habits at once."""

from tests.exchange.importing.cases import Case, workbook

PLAYERS = [
    Case(
        "a heading block with units",
        """
        Name of crew;Ash Pickers
        Player name;Lee O'Dowd
        Food (days);10
        Fuel (cans);3
        Medi-packs;1
        Pistol rounds;18

        Warrior;Born;Gender;Troop type;Hardware
        Mags;;female;veteran;heavy pistol
        Nix;;male;green;bow
        """,
        """
        Ash Pickers, played by Lee O'Dowd
          Mags: female veteran heavy-pistol
          Nix: bow
          = 10 food, 3 fuel, 1 med-pack, 18 pistol-ammo
        """,
    ),
    Case(
        "sums at the top and the bottom",
        """
        Name,Age,Quality,XP,Kit
        Whole gang,,,9,
        Opal,33,Veteran,6,rifle
        Pete,17,Green,3,pistol
        Σ,,,9,
        2 in all,,,,
        """,
        """
        Moths
          Opal: veteran rifle 6xp
          Pete: pistol 3xp
        """,
    ),
    Case(
        "counts in more ways still",
        """
        Name	Weapons
        Quin	Pistols ×2
        Rae	2no. hand weapon
        Sol	shotgun*2
        Tam	Rifle @ 25
        Una	£30 crossbow
        Vi	pistol, .45
        Wil	scope'd rifle
        """,
        """
        Moths
          Quin: pistol pistol
          Rae: hand-weapon hand-weapon
          Sol: shotgun shotgun
          Tam: rifle
          Una: crossbow
          Vi: pistol
          Wil: rifle+scope
        """,
        file_name="Moths.tsv",
    ),
    Case(
        "sideways under a title",
        workbook(
            Sheet1="""
            Gang:,Reed Cutters

            Stat,Model 1,Model 2,Model 3
            Name:,Abi,Ben,
            Age:,45,14,
            Sex:,F,M,
            Quality:,Average,Green,
            Weapon 1:,Rifle,Bow,
            Weapon 2:,Pistol,-,
            XP:,4,0,0
            """,
        ),
        """
        Reed Cutters
          Abi: over-40 female average rifle pistol 4xp
          Ben: under-16 bow
        """,
    ),
    Case(
        "a gang column merged down",
        workbook(
            Sheet1="""
            Crew,Survivor,Details,,Gear
            ,,Age,Rank,
            Mudlarks,Cal,29,Veteran,SMG
            ,Di,50,Green,none
            Drovers,Eli,12,Green,Bow
            ,Fay,30,Average,Shotgun
            """,
            merged=["A1:A2", "B1:B2", "C1:D1", "E1:E2", "A3:A4", "A5:A6"],
        ),
        """
        Mudlarks
          Cal: veteran smg
          Di: over-40
        Drovers
          Eli: under-16 bow
          Fay: average shotgun
        """,
    ),
    Case(
        "stores as amounts first, and vehicles with their details",
        """
        Name,Quality,Kit
        Gus,Veteran,rifle
        Hattie,Green,pistol
        ,,
        In the van,,
        12,food,
        7,fuel,
        ,,
        Vehicle,Make,Armour
        Rustbucket,van,2
        Gnat,motorcycle,0
        """,
        """
        Moths
          Gus: veteran rifle
          Hattie: pistol
          = 12 food, 7 fuel, Rustbucket (van), Gnat (motorbike)
        """,
    ),
    Case(
        "two gangs with their own columns",
        """
        GANG 1: Sparks
        Name,Age,Kit
        Ike,30,pistol
        Jo,44,bow
        GANG 2: Embers
        Fighter,Kit,Quality,Skills
        Kez,shotgun,Veteran,Lucky
        Apprentices
        Lem,hand weapon,Green,
        """,
        """
        Sparks
          Ike: pistol
          Jo: over-40 bow
        Embers
          Kez: veteran lucky shotgun
          Lem: hand-weapon
        """,
    ),
    Case(
        "empty slots of every sort",
        """
        Name,Quality,Weapon 1,Weapon 2,Armour,Skill 1,Skill 2
        Mina,Veteran,Rifle,(none),N.A.,Fit,<none>
        Noel,Green,Pistol,x,nope,no skill,--
        Name here,Green,,,,,
        (empty),,,,,,
        Survivor 5,,,,,,
        Survivor 6,,,,,,
        """,
        """
        Moths
          Mina: veteran fit rifle
          Noel: pistol
        """,
    ),
    Case(
        "a list from a notes app",
        """
        My gang: Magpies
        Player - Orla

        - Pax, 38, male, veteran, assault rifle
        - Ria, 15, female, green, pistol
        - Sam, 62, male, average, shotgun

        Food - 5
        Fuel - 2
        """,
        """
        Magpies, played by Orla
          Pax: veteran assault-rifle
          Ria: under-16 female pistol
          Sam: over-40 average shotgun
          = 5 food, 2 fuel
        """,
        file_name="Moths.txt",
    ),
    Case(
        "a roster beside lists for its drop-downs",
        workbook(
            Roster="""
            Name,Quality,Background,Kit,,,Qualities,Backgrounds,Weapons
            Tia,Veteran,Hunter,Crossbow,,,Green,Medic,Pistol
            Uli,Green,Cook,Pistol,,,Average,Cook,Rifle
            ,,,,,,Veteran,Hunter,Crossbow
            ,,,,,,,Mechanic,Bow
            """,
            Enemies="""
            Name,Move,Attack,Notes
            Shambler,4,1,slow
            Runner,8,2,fast
            """,
            Players="""
            Name,Gang,Phone
            Val,Moths,555 0101
            """,
        ),
        """
        Moths
          Tia: veteran hunter crossbow
          Uli: cook pistol
        """,
    ),
]
