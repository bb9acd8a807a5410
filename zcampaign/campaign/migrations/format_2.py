"""Format 2: new columns, worked out from what format 1 recorded, ids for saved questions, seats and events."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

Row = dict[str, Any]
Values = Callable[[Row], Row]  # the new columns of a row, as it is now or as the undo history has it

_GIVEN = re.compile("(Trade|Loan|Loan repaid): to ")
# The suggested names of format 1, which saved a drawn name as its place in one of these lists.
_NAMES = {
    kind: names.split(", ")
    for kind, names in {
        "male": (
            "Walt, Tomás, Okoro, Dev, Hamish, Luis, Kenji, Marek, Abe, Idris, Sol, Niall, Yusuf, Gus, Bao, "
            "Anders, Cal, Emeka, Rafi, Stan, Milo, Jonah, Viktor, Teo, Omar, Lenny, Hugo, Ravi, Eli, Frank, "
            "Kofi, Dmitri, Arlo, Benny, Jin, Rory, Mateo, Otis, Sami, Wes"
        ),
        "female": (
            "Priya, June, Amara, Dee, Zoë, Marta, Ines, Yuki, Nell, Farah, Bea, Rosa, Thea, Mei, Orla, "
            "Nadia, Gwen, Lupe, Asha, Kit, Hanna, Ivy, Sunny, Esme, Noor, Tess, Vera, Wanda, Cleo, Ada, "
            "Imani, Sasha, Lena, Maeve, Pilar, Rhea, Suki, Greta, Jo, Dot"
        ),
        "family": (
            "Nair, Kowalczyk, Reyes, Park, Obi, Müller, Doyle, Haddad, Tanaka, Silva, Novak, Quinn, Mensah, "
            "Lindqvist, Chen, Baptiste, Rossi, Khan, Petrov, Walsh, Okafor, Duarte, Finch, Gill, Hale, Ito, "
            "Jansen, Kerr, Lowe, Marsh, Nguyen, Ortiz, Pike, Rahman, Stone, Tully, Usman, Vance, Webb, "
            "Yilmaz, Zhou, Abara, Bright, Crowe, Dunne, Ekberg, Frost, Grady"
        ),
        "gang": (
            "Bin Men, Night Shift, The Curators, Last Orders, Dead Letter Office, Lollipop Patrol, The "
            "Allotment, Rail Replacement, Closing Down Sale, Year Nine, The Stragglers, Lost Property, Hard "
            "Shoulder, The Quiz Team, Meals on Wheels, Second Unit, The Understudies, Spare Parts, Early "
            "Doors, Tin Openers, The Lodgers, Roadworks, Neighbourhood Watch, Odd Socks"
        ),
        "vehicle": (
            "Old Stinker, Wasp, Doris, The Ark, Rust Bucket, Plan B, Big Mabel, Hearse, Biscuit Tin, "
            "Lazarus, Pothole, Last Chance, Clatter, The Duchess, Smokey, Not Stolen, Bluebell, Mule, "
            "Gasket, Home, Limpet, Thunderbox, Patience, Magpie"
        ),
    }.items()
}
_EMBLEMS = (
    "shield-star, skull, biohazard, fire, lightning-bolt, axe, anchor, crown, paw, spider, owl, key-variant, bomb, "
    "clover, snake, chess-knight, bell, eye, star, bat"
)


def upgrade() -> None:
    actions = _rows("SELECT id, label, changes FROM action WHERE standing IN ('done', 'undone') ORDER BY id")
    for action in actions:
        action["changes"] = json.loads(action["changes"])
    emblems = _EMBLEMS.split(", ")
    values: dict[str, Values] = {
        "building": lambda row: {"door": ""},
        "campaign": _campaign_values(),
        "companion_record": lambda row: {"version": 1},
        "entry": _entry_values(actions),
        "fact": lambda row: {"effect": "{}", "played": 0, "set_in": None},
        "game": lambda row: {"objectives": "[]", "local_group": "{}", "locals_progress": "{}"},
        "scenario": lambda row: {"objectives": "[]", "local_group": "{}", "only_day": 0},
        "gang": lambda row: {"emblem": emblems[(row["id"] - 1) % len(emblems)], "motto": ""},
        "kit": lambda row: {"unpaid_day": 0},
        "loan": _loan_values(actions),
        "loot": lambda row: {"building": None},
        "member": _member_values(actions),
        "noise": lambda row: {"blast": None},
        "to_settle": _to_settle_values,
        "track": _track_values(),
        "vehicle": lambda row: {"notes": "", "photo": None, "frame": "[]"},
    }
    _update("to_settle", [{"id": row["id"], **_to_settle_values(row)} for row in _rows("SELECT * FROM to_settle")])
    days = (sa.Column(name, sa.Integer(), nullable=False) for name in ("counted_day", "careers_from"))
    _add(values, "campaign", sa.Column("real_zombie_pack_dice", sa.Boolean(), nullable=False), *days)
    _add(values, "building", sa.Column("door", sa.String(), nullable=False))
    _add(values, "companion_record", sa.Column("version", sa.Integer(), nullable=False))
    _add(values, "entry", sa.Column("given_id", sa.Integer()), sa.Column("loan_id", sa.Integer()))
    _add(values, "gang", *(sa.Column(name, sa.String(), nullable=False) for name in ("emblem", "motto")))
    _add(values, "kit", sa.Column("unpaid_day", sa.Integer(), nullable=False))
    _add(values, "loan", sa.Column("ending", sa.String()))
    numbers = (sa.Column(name, sa.Integer(), nullable=False) for name in ("down_day", "sat_out_day", "stencil"))
    _add(values, "loot", sa.Column("building", sa.Integer()))
    lists = (sa.Column(name, sa.JSON(), nullable=False) for name in ("frame", "saw_die", "marks"))
    _add(values, "member", *numbers, *lists, sa.Column("epitaph", sa.String(), nullable=False))
    _add(values, "noise", sa.Column("blast", sa.String()))
    notes, photo = sa.Column("notes", sa.String(), nullable=False), sa.Column("photo", sa.String())
    _add(values, "vehicle", notes, photo, sa.Column("frame", sa.JSON(), nullable=False))
    with _rebuilding("vehicle") as vehicle:
        vehicle.create_foreign_key("fk_vehicle_photo", "keepsake", ["photo"], ["hash"])
    _add(values, "track", *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("acted", "let_in")))
    with _rebuilding("entry") as entry:
        entry.create_foreign_key("fk_entry_given", "entry", ["given_id"], ["id"])
        entry.create_foreign_key("fk_entry_loan", "loan", ["loan_id"], ["id"])
        entry.create_index("ix_entry_given_id", ["given_id"])
    _add_objectives(values)
    _add_careers()
    _reshape_history(actions, values)
    _add_tallies()
    _give_questions_ids()
    _add_seats()
    with _rebuilding("line") as line:
        line.add_column(sa.Column("kind", sa.String()))
    _add_events(actions)
    _add_zombie_packs()
    _add_gazette()


def _add_gazette() -> None:
    tables: dict[str, list[sa.Column[Any]]] = {
        "write_up": [sa.Column("gang_id", sa.Integer(), sa.ForeignKey("gang.id"), nullable=False)],
        "gazette_photo": [sa.Column("photo", sa.String(), sa.ForeignKey("keepsake.hash"), nullable=False)],
        "gazette_edit": [],
    }
    texts = {"write_up": ["text"], "gazette_photo": ["caption"], "gazette_edit": ["key", "text", "made"]}
    for table, references in tables.items():
        op.create_table(
            table,
            sa.Column("id", sa.Integer(), primary_key=True),
            sa.Column("day", sa.Integer(), nullable=False, index=True),
            *references,
            *(sa.Column(name, sa.String(), nullable=False) for name in texts[table]),
            sqlite_autoincrement=True,
        )


def _add_zombie_packs() -> None:
    """Format 1 forgot a spawn once it was placed, so a game under way starts with none."""
    op.create_table(
        "zombie_pack",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("game_id", sa.Integer(), sa.ForeignKey("game.id"), nullable=False, index=True),
        sa.Column("spawn_id", sa.Integer(), sa.ForeignKey("spawn.id"), index=True),
        *(sa.Column(name, sa.String(), nullable=False) for name in ("letter", "chasing", "move")),
        *(
            sa.Column(name, sa.Integer(), nullable=False)
            for name in ("count", "lure_turn", "held_turn", "touched_turn")
        ),
        *(sa.Column(name, sa.Integer()) for name in ("heading", "lure")),
        sqlite_autoincrement=True,
    )


def _add_objectives(values: dict[str, Values]) -> None:
    for table, more in (("scenario", ("only_day", sa.Integer())), ("game", ("locals_progress", sa.JSON()))):
        columns = (("objectives", sa.JSON()), ("local_group", sa.JSON()), more)
        _add(values, table, *(sa.Column(name, type, nullable=False) for name, type in columns))
    effect = sa.Column("effect", sa.JSON(), nullable=False)
    _add(values, "fact", effect, sa.Column("played", sa.Boolean(), nullable=False), sa.Column("set_in", sa.Integer()))
    op.create_table(
        "tick",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("gang_id", sa.Integer(), sa.ForeignKey("gang.id"), nullable=False),
        sa.Column("member_id", sa.Integer(), sa.ForeignKey("member.id")),
        sa.Column("objective", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("reward", sa.JSON(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tick_day", "tick", ["day"])


def _add_careers() -> None:
    op.create_table(
        "career",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("subject_id", sa.Integer(), nullable=False),
        sa.Column("totals", sa.JSON(), nullable=False),
        sa.Column("last_day", sa.Integer(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_career_subject", "career", ["kind", "subject_id"], unique=True)
    op.create_table(
        "gazette_line",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("gang_id", sa.Integer(), sa.ForeignKey("gang.id"), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False, index=True),
        sa.Column("text", sa.String(), nullable=False),
        sqlite_autoincrement=True,
    )


def _add_tallies() -> None:
    op.create_table(
        "tally",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("gang_id", sa.Integer(), sa.ForeignKey("gang.id"), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("day", "correction")),
        sqlite_autoincrement=True,
    )


def _add_seats() -> None:
    """All of format 1 was played at the laptop, which is seat 0."""
    for table in ("action", "open_question"):
        op.add_column(table, sa.Column("seat", sa.Integer(), nullable=False, server_default="0"))
        with _rebuilding(table) as batch:
            batch.alter_column("seat", server_default=None)


def _add_events(actions: list[Row]) -> None:
    """The events that the chronicle tells are worked out from the rows that each action changed."""
    table = op.create_table(
        "event",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("action_id", sa.Integer(), sa.ForeignKey("action.id"), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer()),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("facts", sa.String(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_event_kind", "event", ["kind", "day"])
    days = _days_of_actions()
    gangs_of_members: dict[int, int] = {}
    rows, deeds = [], _Deeds()
    for action in actions:
        for name, before, after in action["changes"]:
            if name == "member" and after:
                gangs_of_members[after["id"]] = after["gang_id"]
            for day, kind, facts in _events_of(name, before or {}, after, gangs_of_members) if after else ():
                day = day or days[action["id"]]
                rows.append({"action_id": action["id"], "day": day, "kind": kind, "facts": _written(facts)})
        for day, kind, facts in deeds.of(action):
            rows.append({"action_id": action["id"], "day": day, "kind": kind, "facts": _written(facts)})
    op.bulk_insert(table, rows)


class _Deeds:
    """Games, finds and injuries, worked out by following the rows through each action in turn."""

    def __init__(self) -> None:
        self._members: dict[int, Row] = {}
        self._day, self._searcher = 1, ""

    def of(self, action: Row) -> Iterator[tuple[int, str, Row]]:
        day_before = self._day
        for table, _, row in action["changes"]:
            if row and table == "member":
                self._members[row["id"]] = row
            elif row and table == "campaign":
                self._day = row["day"]
            elif row and table == "game":
                self._searcher = json.loads(row["last_find"]).get("who", "")
        for table, was, row in action["changes"] if self._day == day_before else ():
            if was and row:
                yield from ((self._day, *event) for event in self._of_row(action["label"], table, was, row))

    def _of_row(self, label: str, table: str, was: Row, row: Row) -> Iterator[tuple[str, Row]]:
        if table == "gang" and was["played_day"] != row["played_day"] == self._day:
            played = [each["id"] for each in self._of_gang(row["id"]) if self._took_part(each)]
            yield "left_table", {"gang_id": row["id"], "carried": {}, "member_ids": played}
        elif table == "building" and label.startswith("search of ") and was["found_by"] != row["found_by"]:
            gang_id = json.loads(row["found_by"])[-1]
            for member in [each for each in self._of_gang(gang_id) if each["name"] == self._searcher][-1:]:
                yield "finds_credited", {"gang_id": gang_id, "member_id": member["id"], "count": 1}
        elif table == "member" and was["injured_until"] != row["injured_until"] and not row["fate"]:
            who, until = {"gang_id": row["gang_id"], "member_id": row["id"]}, row["injured_until"]
            injury = {"days": max(1, until - self._day), "until": until, "longer_stands": False}
            yield ("injured", who | injury) if until else ("found_fit", who)

    def _of_gang(self, gang_id: int) -> list[Row]:
        return [member for member in self._members.values() if member["gang_id"] == gang_id]

    def _took_part(self, member: Row) -> bool:
        if member["fate"]:
            return (member["fate"], member["fate_day"]) == ("dead", self._day)
        return bool(member["injured_until"] < self._day)


def _events_of(table: str, was: Row, row: Row, gangs_of_members: dict[int, int]) -> Iterator[tuple[int, str, Row]]:
    """Each with its day, or 0 for the day of its action. `was` is empty for a new row."""
    changed = {column for column in row if row[column] != was.get(column)}
    if table == "gang":
        if not was:
            yield row["joined_day"], "gang_founded", {"gang_id": row["id"]}
        if "retired_day" in changed:
            kind = "gang_retired" if row["retired_day"] else "gang_brought_back"
            yield row["retired_day"] or 0, kind, {"gang_id": row["id"]}
    elif table == "member":
        who = {"gang_id": row["gang_id"], "member_id": row["id"]}
        if not was:
            yield row["joined_day"], "member_joined", who | {"origin": "unknown"}
        elif "gang_id" in changed:
            yield 0, "member_changed_gang", who | {"from_gang_id": was["gang_id"]}
        if changed & {"fate", "fate_day"} and row["fate"]:
            yield 0, "member_lost", who | {"fate": row["fate"], "day": row["fate_day"]}
        elif "fate" in changed:
            yield 0, "loss_reversed", who
    elif table == "lesson" and not was:
        who = {"gang_id": gangs_of_members[row["learner_id"]], "giver_gang_id": gangs_of_members[row["giver_id"]]}
        lesson = {column: row[column] for column in ("learner_id", "giver_id", "skill")}
        yield row["day"], "lesson_given", who | lesson | {"learnt": bool(row["learnt"])}
    elif table == "loan":
        loan = {"loan_id": row["id"], "lender_id": row["lender_id"], "borrower_id": row["borrower_id"]}
        loan["goods"] = json.loads(row["goods"])
        if not was:
            yield row["day"], "loan_made", loan | {"gang_id": row["lender_id"]}
        if "closed_day" in changed and row["ending"] == "repaid":
            yield row["closed_day"], "loan_repaid", loan | {"gang_id": row["borrower_id"]}
        elif "closed_day" in changed:
            yield row["closed_day"], "loan_written_off", loan | {"gang_id": row["lender_id"]}
    elif table == "haul" and (more := row["actual"] - was.get("actual", 0)):
        haul = {"gang_id": row["gang_id"], "item": row["item"]}
        if more == row["expected"] - was.get("expected", 0):
            yield row["day"], "haul_banked", haul | {"count": more}
        else:
            yield row["day"], "haul_corrected", haul | {"was": was.get("actual", 0), "count": row["actual"]}


def _days_of_actions() -> dict[int, int]:
    return {row["action_id"]: row["day"] for row in _rows("SELECT action_id, min(day) day FROM line GROUP BY 1")}


def _rows(query: str) -> list[Row]:
    return [dict(row) for row in op.get_bind().exec_driver_sql(query).mappings()]


def _update(table: str, rows: list[Row]) -> None:
    if rows:
        settings = ", ".join(f"{column} = :{column}" for column in rows[0] if column != "id")
        op.get_bind().execute(sa.text(f"UPDATE {table} SET {settings} WHERE id = :id"), rows)


def _rebuilding(table: str) -> Any:
    return op.batch_alter_table(table, recreate="always", table_kwargs={"sqlite_autoincrement": True})


def _add(values: dict[str, Values], table: str, *columns: sa.Column[Any]) -> None:
    for column in columns:
        op.add_column(table, sa.Column(column.name, column.type))
    _update(table, [{"id": row["id"], **values[table](row)} for row in _rows(f"SELECT * FROM {table}")])
    with _rebuilding(table) as batch:
        for column in columns:
            batch.alter_column(column.name, nullable=column.nullable)


def _reshape_history(actions: list[Row], values: dict[str, Values]) -> None:
    for action in actions:
        for table, *rows in action["changes"]:
            for row in filter(None, rows) if table in values else ():
                row.update(values[table](row))
        # Entries now refer to their loan, so it must be made before them.
        action["changes"].sort(key=lambda change: not (change[0] == "loan" and change[1] is None))
    _update("action", [{"id": action["id"], "changes": _written(action["changes"])} for action in actions])


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _after(action: Row, table: str, *, new_only: bool = False) -> Iterator[Row]:
    """The rows of a table as an action left them."""
    for name, before, after in action["changes"]:
        if name == table and after and not (new_only and before):
            yield after


def _entry_values(actions: list[Row]) -> Values:
    """A trade wrote the giver's entry and then the taker's."""
    links = {}
    for action in actions:
        loans = list(_after(action, "loan"))
        for given, taken in pairwise(_after(action, "entry", new_only=True)):
            if (cause := _GIVEN.match(given["cause"])) and taken["amount"] == -given["amount"] > 0:
                side = "borrower_id" if cause[1] == "Loan repaid" else "lender_id"
                loan = next((loan["id"] for loan in loans if loan[side] == given["gang_id"]), None)
                links[taken["id"]] = {"given_id": given["id"], "loan_id": loan}
    return lambda row: links.get(row["id"], {"given_id": None, "loan_id": None})


def _campaign_values() -> Values:
    """Careers are whole from the day after the last game."""
    [last] = _rows("SELECT max(day) day FROM (SELECT day FROM game UNION SELECT played_day FROM gang UNION SELECT 0)")
    return lambda row: {"real_zombie_pack_dice": 0, "counted_day": 0, "careers_from": last["day"] + 1}


def _loan_values(actions: list[Row]) -> Values:
    written_off = {
        loan["id"] for action in actions if action["label"] == "writing off a loan" for loan in _after(action, "loan")
    }

    def values(row: Row) -> Row:
        ending = "written-off" if row["id"] in written_off else "repaid"
        return {"ending": None if row["closed_day"] is None else ending}

    return values


def _member_values(actions: list[Row]) -> Values:
    days = _days_of_actions()
    went_down = {
        row["member_id"]: days[action["id"]]
        for action in actions
        for row in _after(action, "to_settle", new_only=True)
        if row["kind"] == "casualty"
    }
    return lambda row: {
        "down_day": went_down.get(row["id"], 0),
        "sat_out_day": 0,
        "stencil": row["id"],
        "frame": "[]",
        "saw_die": "[]",
        "marks": "[]",
        "epitaph": "",
    }


def _to_settle_values(row: Row) -> Row:
    """Format 1 knew a choice that was found in a game by its cause."""
    rule, arguments = json.loads(row["call"])
    if rule != "choose_gain" or arguments["cause"] != "Found":
        return {"call": row["call"]}
    return {"call": _written([rule, arguments | {"found_in_game": True}])}


def _track_values() -> Values:
    acted = {
        row["id"]
        for row in _rows(
            """SELECT track_id id FROM noise WHERE kind = 'noise'
            UNION SELECT track.id FROM track JOIN building USING (game_id)
            WHERE gang_id IN (SELECT value FROM json_each(entered_by) UNION SELECT value FROM json_each(searched_by))"""
        )
    }
    return lambda row: {"acted": int(row["id"] in acted), "let_in": 0}


def _give_questions_ids() -> None:
    """Only a drawn name can be told from its prompt. The other answers get an empty id, and are replayed in order."""
    rows = _rows("SELECT id, answers, question FROM open_question")
    for row in rows:
        answers = json.loads(row["answers"])
        for at, given in enumerate(answers):
            given["question"] |= _drawn_name(given["question"], answers[at - 1]["answer"]) or {"id": ""}
        row["answers"], row["question"] = _written(answers), _written(json.loads(row["question"]) | {"id": ""})
    _update("open_question", rows)


def _drawn_name(question: Row, answer_before: object) -> Row | None:
    """A first name was drawn straight after the D2 for gender, on which 1 is male."""
    either = _NAMES["male"] + _NAMES["female"]
    given = either if question.get("sides") == len(either) else _NAMES["male" if answer_before == 1 else "female"]
    draws = {
        "a first name": {"id": "name:given", "among": given},
        "a family name": {"id": "name:family", "among": _NAMES["family"]},
        "a gang’s name": {"id": "name:gang", "among": _NAMES["gang"]},
        "a vehicle’s name": {"id": "name:vehicle", "among": _NAMES["vehicle"]},
    }
    return draws.get(question["why"]) if question.get("unseen") else None
