"""A club that changes its season's rules at random, aiming at whatever is in use."""

from copy import deepcopy

from msgspec import inspect

from zcampaign.errors import Refusal
from zcampaign.play.rules import house_rules
from zcampaign.rulebook import parts
from zcampaign.rulebook.editing.edits import Edit, edited
from zcampaign.rulebook.editing.fields import kinds_of
from zcampaign.rulebook.files.shapes import plain, strings
from zcampaign.season.road.record import day_of
from zcampaign.season.road_events.record import MEETINGS
from zcampaign.season.story.record import story_of

STOPS, EVENTS = "season.stops", "season.road-events"


def in_use(state):
    """The stops on the map around today, and today's event."""
    days = (day_of(state, state.day + ahead) for ahead in (-1, 0, 1))
    found = [(STOPS, stop.kind) for day in days for stop in day.stops.values() if stop.kind]
    meeting = MEETINGS.get(state, state.day)
    return found + ([(EVENTS, meeting.event)] * 3 if meeting else []) or [(STOPS, "home")]


def _retired(rules, section, id):
    return Edit(section, id, plain(rules.entry(section, id)) | {"retired": True})


def extreme_figures(state, random):
    section = random.choice([each for each in kinds_of("season") if parts.holds_figures(each)])
    fields = inspect.type_info(parts.shape_of(section)).fields
    return [Edit(section, each.name, random.choice((each.type.ge, each.type.le))) for each in fields]


def extreme_entries(state, random):
    section, key = random.choice(
        (("season.seats", "seats"), ("season.renown-causes", "points"), ("season.awards", "least"))
    )
    entries = state.rules.section(section).items()
    return [Edit(section, id, plain(entry) | {key: random.choice((0, 1000))}) for id, entry in entries]


def retire_one_in_use(state, random):
    return [_retired(state.rules, *random.choice(in_use(state)))]


def retire_all(state, random):
    section = random.choice((STOPS, EVENTS))
    return [_retired(state.rules, section, id) for id in state.rules.section(section) if id != "home"]


def replace_all_with_own(state, random):
    """So that what the club has added is soon in use."""
    section = random.choice((STOPS, EVENTS))
    entries = {id: entry for id, entry in state.rules.section(section).items() if id != "home"}
    copies = [Edit(section, f"club-{id}"[-80:], plain(entries[id])) for id in random.sample(list(entries), 4)]
    return [*(_retired(state.rules, section, id) for id in entries), *copies]


def rewrite_one_in_use(state, random):
    """Anything in it is dropped, made extreme, or replaced by its like from another entry."""
    section, id = random.choice(in_use(state))
    entry = plain(state.rules.entry(section, id))
    holder, key = random.choice(list(_places(entry)))
    others = plain(random.sample(list(state.rules.section(section).values()), 8))
    like = [each[at] for each, at in _places(others) if at == key and type(each[at]) is type(holder[key])]
    if isinstance(holder[key], int) and not isinstance(holder[key], bool):
        holder[key] = random.choice((0, 1, 5, 20, 60, 100, -100, 500))
    elif like and random.random() < 0.6:
        holder[key] = deepcopy(random.choice(like))
    else:
        del holder[key]
    return [Edit(section, id, entry)]


def retire_what_is_named(state, random):
    """An item, a building type or a trait that the story or an entry in use names, and its rows in any table."""
    rules = state.rules
    named = strings(plain([story_of(state), *(rules.entry(*each) for each in in_use(state))]))
    found = sorted({(name, id) for id in named for name, entries in rules.sections.items() if id in entries})
    section, id = random.choice(found)
    edits = [_retired(rules, section, id)]
    for table_id, table in plain(rules.tables).items():
        if id in strings(table["rows"]):
            other = next((row["gives"] for row in table["rows"] if row.get("gives") and id not in strings(row)), [])
            rows = [row | {"gives": other} if id in strings(row) else row for row in table["rows"]]
            edits.append(Edit("tables", table_id, table | {"rows": rows}))
    return edits


def _places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from _places(value)


WAYS = (
    extreme_figures,
    extreme_entries,
    retire_one_in_use,
    retire_all,
    replace_all_with_own,
    rewrite_one_in_use,
    retire_what_is_named,
)


def accepted_edits(state, way, random):
    """None if the rules refuse them."""
    edits = tuple(way(state, random))
    try:
        after = house_rules.rules_with(state, edited(state.rules, edits))
    except Refusal:
        return None
    return edits if after.house != state.rules.house else None
