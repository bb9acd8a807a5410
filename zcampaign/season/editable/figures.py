"""Each of the season's figures in the players' words, with a line on what it does."""

from zcampaign.rulebook.editing.fields import Field, Kind


def _figures(part: str, many: str, icon: str, **labels: tuple[str, str]) -> Kind:
    fields = tuple(Field(key, label, "number", hint=hint) for key, (label, hint) in labels.items())
    return Kind("figure", many, f"season.{part}", fields, None, icon=icon)


def _finds(of: str, scaled: str) -> tuple[str, str]:
    return f"{of}, in percent", f"Scales {scaled}."


ROAD = _figures(
    "road-numbers",
    "The road",
    "road-variant",
    threat_each_act=("Threat added each act", "Once in act 2 and twice in act 3, to stops not yet known."),
    zombies_each_threat=("Zombies for each threat", "Added to every spawn for each point of threat above 1."),
    buildings_each_gang=("Buildings for each gang", "A stop’s table has at least this many."),
    three_ways_percent=("Days with three stops, in percent", "The other days have two to choose from."),
    scouting_days=("Days that can be scouted", "How far beyond tomorrow a scout can see."),
    act_1_percent=_finds("Supplies in act 1", "every stop’s caches and rewards in the first act"),
    act_2_percent=_finds("Supplies in act 2", "every stop’s caches and rewards in the second act"),
    act_3_percent=_finds("Supplies in act 3", "every stop’s caches and rewards in the last act"),
    food_percent=_finds("Food at stops", "the food in caches and rewards"),
    fuel_percent=_finds("Fuel at stops", "the fuel in caches and rewards"),
    ammo_percent=_finds("Ammo at stops", "the ammo in caches and rewards"),
    other_percent=_finds("Other stores at stops", "MECH, IT, med-packs and the like in caches and rewards"),
    percent_each_gang_over_4=(
        "Supplies for more gangs",
        "Percent added for each gang over 4, up to 8, or taken if under.",
    ),
    percent_each_day_over_12=("Supplies in a longer season", "Percent added for each day over 12, or taken if under."),
)
EVENT_DRAW = _figures(
    "road-event-numbers",
    "Drawing events",
    "cards",
    short_below=("A shortage, for events", "The convoy is short while its gangs average less than this each."),
    weight_when_short=("Odds of an event that helps", "Times likelier, if it offers what the convoy is short of."),
    days_to_look_ahead=("Days left for a follow-up", "With fewer to go, no event that scouts or comes back is drawn."),
)
STORY = _figures(
    "story-numbers",
    "Clues and the finale",
    "magnify",
    clue_stops=("Days with a clue on offer", "They are spread evenly over the season."),
    detour_fuel=("Fuel to reach a clue", "Each gang burns this on the detour."),
    shares_for_renown=("Shares that earn renown", "Of those that one gang gives for the finale."),
)
SEATS = _figures(
    "seat-numbers",
    "Seats and towing",
    "tow-truck",
    on_foot=("Gangers who can always play", "Even when their gang has no vehicle."),
    other_base=("Seats in a base of the club’s own", "For a kind of vehicle that you added, if it can be a base."),
    other_per_fuel=("Seats in any other of your own", "For each fuel that the vehicle burns in a day."),
    most_people=("People in a full gang", "No survivor joins it. The organiser can still add or move people."),
    tow_fuel=("Fuel to tow a base", "Paid by the gang that tows."),
)
RENOWN = _figures(
    "renown-numbers",
    "Renown",
    "trophy",
    first_act=("Renown’s worth in act 1", "Multiplies the points of the causes that go by the act."),
    second_act=("Renown’s worth in act 2", "The same, in the middle of the season."),
    third_act=("Renown’s worth in act 3", "The same at the end. A high figure lets others catch the leader."),
    kept_up_percent=("Keeping up, in percent", "No gang ends a night below this share of the best gang’s deeds."),
    helps_an_act=("Helps that earn renown", "The most tows, rescues and lessons that count for a gang in an act."),
    searches_again=("Searches rolled again", "Empty ones, each night, for the gang with the least renown."),
)
WOUNDS = _figures(
    "wound-numbers",
    "Wounds and medics",
    "bandage",
    med_pack_bonus=("A med-pack adds", "To the roll on the wounds table, in a medic’s hands."),
    days_nursed=("Days saved by nursing", "What a med-pack takes off an injury later on."),
    med_packs_to_operate=("Med-packs for an operation", "It cures one lasting wound."),
    days_after_operation=("Days out after an operation", "The patient misses this many games."),
    last_few=("The last few", "Nobody dies on the wounds table in a gang of this many or fewer."),
    rises_one_in=("The dead rise, one pack in", "While someone lies where they were left. 0 for never."),
)
EXPERIENCE = _figures(
    "experience-numbers",
    "Experience",
    "star-plus",
    a_game=("Experience for a game", "For each ganger who plays."),
    a_find=("Experience for a find", "For a search that turns something up."),
    most_finds=("Finds that count", "The most that earn one ganger experience in a game."),
    zombies_a_point=("Zombies for a point", "Put down by one ganger. 0 for no experience from zombies."),
    an_objective=("Experience for an objective", "For the ganger who meets it."),
    an_advance=("Experience for an advance", "Advances already taken count at the new price too."),
)
