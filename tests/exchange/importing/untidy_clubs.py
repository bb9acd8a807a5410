"""Whole rosters as players keep them, each with several untidy habits at once."""

from tests.exchange.importing.cases import Case, workbook

CLUBS = [
    Case(
        "a printed record sheet",
        workbook(
            Sheet1="""
            ZOMBIE CONVOY GANG RECORD
            Gang name,,The Night Bakers,,,Owner,,Priya
            Base,,Camper “Old Crusty”

            No.,Call sign,Yrs,Sex,Rating,Armament,,Prot.,Kills
            ,,,,,1st,2nd
            1,Dough,44,M,Veteran,Auto shotgun,Hand weapon,Padded,12
            2,Crumb,15,F,Green,Crossbow + scope,—,—,3
            3
            4
            TOTALS,,,,,,,,15

            SUPPLIES
            Food,Fuel,MECH
            14,6,2
            """,
            merged=["A1:I1", "A2:B2", "C2:E2", "F2:G2", "A3:B3", "F5:G5"],
        ),
        """
        The Night Bakers, played by Priya
          Dough: over-40 veteran auto-shotgun hand-weapon padded-armour
          Crumb: under-16 female crossbow+scope
          = 14 food, 6 fuel, 2 mech, Old Crusty (camper)
        """,
    ),
    Case(
        "a message in a chat",
        """
        hi all, here's my lot for thursday

        ```
        Who        Grade     Carrying             Perks
        Hal        veteran   assault rifle, flak  leader
        Wren       green     bow x1               stealth 5+
        Big Sue    average   2 hand guns          strong
        ```
        food 8, fuel 3
        see you there!
        """,
        """
        Moths
          Hal: veteran leader assault-rifle flak-armour
          Wren: stealthy-5 bow
          Big Sue: average strong pistol pistol
          = 8 food, 3 fuel
        """,
        file_name="Moths.txt",
    ),
    Case(
        "a league list with subtotals",
        """
        Autumn league;;;;;
        Stand: 03.10.2026;;;;;
        ;;;;;
        Team;Coach;Figure;Level;Weapons;Exp
        Ferrymen;Jörg;Anke;Veteran;Rifle;1.200
        ;;Bernd;Green;SMG;0
        Ferrymen total;;;;;1.200
        Tinkers;Mia;Cleo;Average;Bow;40
        -"-;-"-;Dirk;Green;./.;5
        Tinkers total;;;;;45
        Grand total;;;;;1.245
        """,
        """
        Ferrymen, played by Jörg
          Anke: veteran rifle 1200xp
          Bernd: smg
        Tinkers, played by Mia
          Cleo: average bow 40xp
          Dirk: 5xp
        """,
    ),
    Case(
        "cards in a grid",
        """
        Warband:,Gulls

        Name,Edda,,Name,Finn
        Age,61,,Age,19
        Quality,Average,,Quality,Green
        Weapon,Shotgun,,Weapon,Pistol

        Name,Gil,,Name,Hana
        Age,35,,Age,11
        Quality,Veteran,,Quality,Green
        Weapon,Rifle,,Weapon,none
        """,
        """
        Gulls
          Edda: over-40 average shotgun
          Finn: pistol
          Gil: veteran rifle
          Hana: under-16
        """,
    ),
    Case(
        "stores to the left of the people",
        """
        Stockpile,,,Our people
        Food,11,,Character,Experience level,Trade,Loadout
        Diesel,5,,Iris,Average,Engineer,heavy pistol & full armour
        Grenades,2,,Joss,Green,Soldier,SMG w. silencer
        ,,,Kai,Green,none,hand weapon ×2
        """,
        """
        Moths
          Iris: average mechanic heavy-pistol full-armour
          Joss: military smg+silencer
          Kai: hand-weapon hand-weapon
          = 11 food, 5 fuel, 2 grenade
        """,
    ),
    Case(
        "a workbook with a tab for everything",
        workbook(
            Read_me="""
            Fill in the yellow cells only
            Ask Dev if stuck
            """,
            Warband="""
            Warband,Lock Keepers
            Run by,Dev

            Warrior,Type,Gear,Injuries
            Lena,Veteran,"Rifle, Flak jacket",
            Milo,Green,Pistol,misses 2 games
            Nora,Green,Bow,dead
            """,
            Inventory="""
            What,How many,Where
            Food,20,van
            Shotgun shells,12,van
            Scope,1,box
            """,
            Wheels="""
            Nickname,Model
            The Slug,Bus
            """,
            Weapon_stats="""
            Name,Range,Shots,Noise
            Rifle,36,1,loud
            Pistol,12,2,loud
            """,
            Battle_log="""
            Date,Opponent,Result
            3 May,Gulls,won
            """,
        ),
        """
        Lock Keepers, played by Dev
          Lena: veteran rifle flak-armour
          Milo: pistol injured-2
          Nora: bow dead
          = 20 food, 12 shotgun-ammo, scope, The Slug (bus)
        """,
    ),
    Case(
        "banners between gangs",
        workbook(
            Everyone="""
            Member,Age,Quality,Equipment
            *** CANAL RATS (played by Oona) ***
            Pip,13,Green,Bow
            Quill,48,Veteran,.303 rifle
            Food: 6
            *** TOLL MEN (played by Raj) ***
            Sid,27,Average,a pair of pistols
            Tess,31,Green,n/a
            Food: 2
            """,
            merged=["A2:D2", "A6:D6"],
        ),
        """
        CANAL RATS, played by Oona
          Pip: under-16 bow
          Quill: over-40 veteran rifle
          = 6 food
        TOLL MEN, played by Raj
          Sid: average pistol pistol
          Tess
          = 2 food
        """,
    ),
    Case(
        "answers to a form",
        """
        Timestamp,Email address,What is your gang called?,Your name,Survivor's full name,Age in years,\
Male or female?,Starting weapon,Anything else we should know?
        2026-10-01 19:02,u@example.org,Stokers,Uma,Vic Hale,58,Male,Shotgun,limps
        2026-10-01 19:05,u@example.org,Stokers,Uma,Wyn Hale,22,Female,Machine pistol,
        2026-10-02 08:41,x@example.org,Glaziers,Xan,Yara,9,Female,None,
        """,
        """
        Stokers, played by Uma
          Vic Hale: over-40 shotgun 'limps'
          Wyn Hale: female machine-pistol
        Glaziers, played by Xan
          Yara: under-16 female
        """,
    ),
    Case(
        "one line for each piece of kit",
        """
        Name,Quality,Item,Qty,Cost
        Zed,Veteran,Rifle,1,30
        ,,Scope,1,10
        ,,Hand weapon,2,4
        Abe,Green,Pistol,2,20
        ,,Padded armour,1,8
        ,,,Total,72
        """,
        """
        Moths
          Zed: veteran rifle+scope hand-weapon hand-weapon
          Abe: pistol pistol padded-armour
        """,
    ),
    Case(
        "a forum table with a reserve and a memorial",
        """
        [b]Salt Dogs[/b]
        [table]
        [tr][th]Ganger[/th][th]M/F[/th][th]Rank[/th][th]Guns[/th][/tr]
        [tr][td]Front rank[/td][/tr]
        [tr][td][b]Bea[/b][/td][td]f[/td][td]Vet.[/td][td]assault rifle (5.56mm)[/td][/tr]
        [tr][td]On the bench[/td][/tr]
        [tr][td]Col[/td][td]m[/td][td]Avg[/td][td]one shotgun[/td][/tr]
        [tr][td]R.I.P.[/td][/tr]
        [tr][td]Dot[/td][td]f[/td][td]Green[/td][td]-[/td][/tr]
        [/table]
        """,
        """
        Salt Dogs
          Bea: female veteran assault-rifle
          Col: average shotgun
          Dot: female dead
        """,
        file_name="roster.txt",
    ),
]
