"""The commands that need only the rules as they ship: rolling, and exact odds."""

import json
from collections.abc import Iterable

import click

from zcampaign import limits, words
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.sources import AppDice, Script
from zcampaign.errors import Refusal
from zcampaign.rulebook.loading import survival_rules
from zcampaign.rulebook.odds import expected, row_chances
from zcampaign.rulebook.rolling import ANY_AMMO, describe_found, roll_gains, roll_row, totals
from zcampaign_ui.cli.spelling import known

_modifier = click.option(
    "--modifier",
    metavar="N",
    type=click.IntRange(-limits.STOCK, limits.STOCK),
    default=0,
    help="Added to the first roll, such as -4 for a second search.",
)
_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")


@click.command()
@click.argument("what", metavar="TABLE|DICE", required=False)
@click.option("--dice", "faces", metavar="10,3", help="Your own dice: their faces, in the order that the rule asks.")
@_modifier
@click.option("--seed", type=int, help="The same seed rolls the same dice.")
@_json
@click.option("--list", "listing", is_flag=True, help="Name the tables.")
def roll(what: str | None, faces: str | None, modifier: int, seed: int | None, as_json: bool, listing: bool) -> None:
    """Roll on a table, or dice such as 2D6+1."""
    if listing:
        _list_tables(as_json)
        return
    if what is None:
        raise click.UsageError("Name a table, or dice such as 2D6.")
    script = Script(_read_faces(faces or ""))
    ask = Ask(AppDice(seed) if faces is None else script)
    # No table has a digit in its id, and all dice have.
    roller = _roll_dice if any(map(str.isdigit, what)) else _roll_table
    text, result = roller(what, ask, modifier)
    script.check_all_used()
    rolled = ask.take_notes()
    if as_json:
        click.echo(json.dumps({**result, "rolled": rolled}))
    else:
        click.echo(f"{text}  ({rolled})" if rolled else text)


@click.command()
@click.argument("name", metavar="TABLE")
@_modifier
@_json
def odds(name: str, modifier: int, as_json: bool) -> None:
    """Give a table’s exact odds and mean result."""
    rules, id = survival_rules(), _table_id(name)
    table, means = rules.tables[id], expected(rules, id, modifier)
    rows = list(zip(table.rows, row_chances(table, modifier), strict=True))
    if as_json:
        chances = [{"on": row.on, "gives": rules.describe_row(row), "chance": str(chance)} for row, chance in rows]
        exact = {thing: str(mean) for thing, mean in means.items()}
        click.echo(json.dumps({"table": id, "modifier": modifier, "expected": exact, "rows": chances}))
        return
    click.echo(f"{rules.title(id)}, {parse(table.die)} {words.signed(modifier) if modifier else ''}".strip())
    _echo_columns((row.on, words.percent(chance), rules.describe_row(row)) for row, chance in rows)
    click.echo("\nOn average" if means else "\nNothing can come up.")
    names = {thing: "ammo for a weapon of choice" if thing == ANY_AMMO else rules.name(thing) for thing in means}
    _echo_columns((f"{float(mean):.2f}", str(mean), names[thing]) for thing, mean in means.items())


def _roll_dice(dice: str, ask: Ask, modifier: int) -> tuple[str, dict[str, object]]:
    total = ask.roll(dice, dice, modifier)
    return str(total), {"dice": str(parse(dice)), "total": total}


def _roll_table(name: str, ask: Ask, modifier: int) -> tuple[str, dict[str, object]]:
    rules, id = survival_rules(), _table_id(name)
    found = roll_gains(rules, ask, roll_row(rules, ask, id, rules.name(id), modifier).gives)
    return words.capital(describe_found(rules, found)), {"table": id, "gains": totals(found)}


def _list_tables(as_json: bool) -> None:
    tables = survival_rules().tables
    if as_json:
        click.echo(json.dumps({"tables": list(tables)}))
    else:
        _echo_columns((id, str(parse(table.die)), table.name) for id, table in tables.items())


def _table_id(name: str) -> str:
    return known(name, survival_rules().tables, "table", "“zcampaign roll --list” names them all.")


def _read_faces(text: str) -> list[int]:
    try:
        return [int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise Refusal(f"“{text}” is not a list of faces. Write it like --dice 10,3.") from None


def _echo_columns(rows: Iterable[tuple[str, ...]]) -> None:
    lines = list(rows)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())
