"""Rosters that are worded in untidy ways."""

from tests.exchange.importing.cases import Case

WORDS = [
    Case(
        "other headings",
        """
        Model,Class,M/F,Main weapon,Sidearm
        Ivy,Veteran,F,rifle,pistol
        """,
        """
        Moths
          Ivy: female veteran rifle pistol
        """,
    ),
    Case(
        "long headings",
        """
        Survivor's name,How old are they?,Armour worn,Other items,Job before the outbreak,Notes / history
        Ivy,52,flak,torch,nurse,tall
        """,
        """
        Moths
          Ivy: over-40 medic flak-armour own-torch 'tall'
        """,
    ),
    Case(
        "words for nothing",
        """
        Name,Weapon,Armour,Skills
        Ivy,rifle,n/a,none
        Jon,–,no,?
        Lu,0,FALSE,-
        """,
        """
        Moths
          Ivy: rifle
          Jon
          Lu
        """,
    ),
    Case(
        "calibres and prices",
        """
        Name,Kit
        Ivy,308 rifle
        Jon,.38 pistol; 12 gauge shotgun
        Lu,9mm SMG (25pts)
        Mo,pistol (15)
        """,
        """
        Moths
          Ivy: rifle
          Jon: pistol shotgun
          Lu: smg
          Mo: pistol
        """,
        told=("“308 rifle” is read as one rifle",),
    ),
    Case(
        "counts",
        """
        Name,Kit
        Ivy,two pistols
        Jon,bow: 2
        Lu,3xHand weapon
        Mo,SMG (x2); grenades: three
        """,
        """
        Moths
          Ivy: pistol pistol
          Jon: bow bow
          Lu: hand-weapon hand-weapon hand-weapon
          Mo: smg smg
          = 3 grenade
        """,
    ),
    Case(
        "what is on a weapon",
        """
        Name,Kit
        Ivy,crossbow w/ scope
        Jon,Pistol [silenced]
        Lu,rifle - scoped
        Mo,rifle (no scope); pistol w/o silencer
        Ned,shotgun (6 shells)
        """,
        """
        Moths
          Ivy: crossbow+scope
          Jon: pistol+silencer
          Lu: rifle+scope
          Mo: rifle pistol
          Ned: shotgun
          = 6 shotgun-ammo
        """,
    ),
    Case(
        "ticks under weapons and skills",
        """
        Name,Quality,Rifle,Pistol,Brave
        Ivy,Vet,x,,✓
        Jon,Green,,2,
        """,
        """
        Moths
          Ivy: veteran brave rifle
          Jon: pistol pistol
        """,
    ),
    Case(
        "traits in other words",
        """
        Name,Age,Gender,Quality,Background
        Ivy,mid-50s,Woman,V,ex-cop
        Jon,20s,Lad,G,Doctor (retired)
        Lu,40,F,A,chef
        """,
        """
        Moths
          Ivy: over-40 female veteran police
          Jon: medic
          Lu: female average cook
        """,
    ),
    Case(
        "the dead and the injured",
        """
        Name,Quality,Status
        Ivy,Vet,OK
        Jon,Green,Out for 2 games
        Lu,Green,broken arm
        Mo,Green,KIA game 3
        Ned (dead),Green
        """,
        """
        Moths
          Ivy: veteran
          Jon: injured-2
          Lu
          Mo: dead
          Ned: dead
        """,
        told=("“broken arm” (C4)",),
    ),
    Case(
        "namesakes",
        """
        Name,Quality
        Ivy,Vet
        Ivy,Green
        """,
        """
        Moths
          Ivy: veteran
          Ivy
        """,
        told=("more than one member called “Ivy”",),
    ),
    Case(
        "an 8-bit file",
        "Name;Quality\nInès;Vet".encode("cp1252"),
        """
        Moths
          Inès: veteran
        """,
        told=("It was read as Windows-1252",),
        file_name="Moths.csv",
    ),
    Case(
        "names that could be headings",
        """
        Name,Kit
        Ivy,rifle
        Trooper,hand weapon
        Mini
        Jon,pistol
        """,
        """
        Moths
          Ivy: rifle
          Trooper: hand-weapon
          Mini
          Jon: pistol
        """,
    ),
    Case(
        "labels in bold",
        """
        **Food:**,9,Fuel:,4
        Name,Kit
        Ivy,rifle
        """,
        """
        Moths
          Ivy: rifle
          = 9 food, 4 fuel
        """,
    ),
    Case(
        "calibres with counts, and ages in words",
        """
        Name,Age,Kit
        Ivy,fifty,303 rifles
        Jon,twelve,2 x 9mm pistol
        """,
        """
        Moths
          Ivy: over-40 rifle
          Jon: under-16 pistol pistol
        """,
    ),
    Case(
        "headings in another language",
        """
        Nom,Sexe,Armes
        Ivy,F,rifle
        Jon,M,pistol
        """,
        """
        Moths
          Ivy: female rifle
          Jon: pistol
        """,
        told=("“Nom” is read as the names",),
    ),
]
