"""Whether a file has the tables and columns that the models have."""

import sqlite3

from zcampaign.campaign import history
from zcampaign.campaign.trouble import damaged

# Taken from history, whose tables are the last to be defined.
METADATA = history.Keepsake.metadata


def check_columns(database: sqlite3.Connection, name: str) -> None:
    for table in METADATA.tables.values():
        found = {row[1] for row in database.execute(f'PRAGMA table_info("{table.name}")')}
        if not found:
            raise damaged(name, f"its table “{table.name}” is missing")
        if missing := set(table.columns.keys()) - found:
            raise damaged(name, f"its table “{table.name}” has no column “{min(missing)}”")
