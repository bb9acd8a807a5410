"""For developers: `python -m zcampaign.campaign.draft_migration` prints what the newest migration must do to tables."""

from contextlib import closing

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from alembic.operations.ops import CreateTableOp, UpgradeOps
from sqlalchemy import CheckConstraint

from zcampaign.campaign.storage import database, migrating, schema

_SCRIPT = '''"""Format {format}, drafted from the models by zcampaign.campaign.draft_migration."""

import sqlalchemy as sa
from alembic import op

revision = "{format}"
down_revision = {before}


def upgrade() -> None:
{steps}
'''


def draft() -> str:
    """All that turns the format before into the models."""
    before = database.FORMAT - 1
    with closing(database.in_memory()) as sqlite, database.engine_on(sqlite).connect() as connection:
        migrating.upgrade(connection, 0, before)
        changes = produce_migrations(MigrationContext.configure(connection), schema.METADATA).upgrade_ops
        assert changes is not None
        _add_column_checks(changes)
        lines = render_python_code(changes, render_as_batch=True).splitlines()
    steps = "\n".join(line for line in lines if "###" not in line)
    # A rebuilt table would otherwise use the ids of its deleted rows again.
    steps = steps.replace("schema=None", 'recreate="always", table_kwargs={"sqlite_autoincrement": True}')
    return _SCRIPT.format(format=database.FORMAT, before=f'"{before}"' if before else None, steps=steps)


def _add_column_checks(changes: UpgradeOps) -> None:
    """Alembic leaves out a check that is declared on a column."""
    for step in changes.ops:
        if isinstance(step, CreateTableOp):
            checks = [
                CheckConstraint(str(check.sqltext))
                for column in schema.METADATA.tables[step.table_name].columns
                for check in column.constraints
                if isinstance(check, CheckConstraint)
            ]
            step.columns = [*step.columns, *checks]


if __name__ == "__main__":
    print(draft())
