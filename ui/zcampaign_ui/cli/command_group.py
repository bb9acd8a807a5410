"""The commands as one group, and the message for a mistyped one."""

import os
from pathlib import Path

import click

from zcampaign.errors import Refusal
from zcampaign_ui.cli import check, importing, new_and_sample, print_and_export, roll_and_odds, simulate
from zcampaign_ui.cli.spelling import known
from zcampaign_ui.cli.window import open_window

_USAGE_ERROR, _INTERRUPTED = 2, 130


class Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word, *rest = args
        # Before Python 3.14, Path.is_file raises for a word that is too long to be a file's name.
        if word not in self.commands and os.path.isfile(word):  # noqa: PTH113
            if rest:
                ctx.fail(f"A command comes before its file, as in “zcampaign check {word}”.")
            ctx.exit(open_window(Path(word)))
        return super().resolve_command(ctx, [known(word, self.commands, "command"), *rest])


@click.group(
    cls=Commands,
    commands=[
        new_and_sample.new,
        new_and_sample.sample,
        print_and_export.print_sheets,
        importing.import_roster,
        print_and_export.export,
        check.check,
        roll_and_odds.roll,
        roll_and_odds.odds,
        simulate.simulate,
    ],
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="zcampaign", message="zcampaign %(version)s")
def zcampaign() -> None:
    """A campaign manager for zombie survival wargames.

    With no command it opens the window, on the campaign in FILE if one is given. The commands need no display.
    """


def run(args: list[str]) -> int:
    try:
        return int(zcampaign.main(args, "zcampaign", standalone_mode=False) or 0)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "zcampaign"
        click.echo(f"{error.format_message()} See “{command} --help”.", err=True)
        return _USAGE_ERROR
    except OSError as error:  # such as a full disk behind “> file”
        raise Refusal(f"The command could not finish: {error.strerror}.") from None
    except click.Abort:
        return _INTERRUPTED
