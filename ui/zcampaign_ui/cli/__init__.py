"""The command line. Each command imports only what it uses, since launch time is mostly import time."""

import gc
import sys
from pathlib import Path

from zcampaign.errors import Refusal
from zcampaign_ui.cli import console
from zcampaign_ui.cli.window import open_window


def main(args: list[str] | None = None) -> int:
    args = sys.argv[1:] if args is None else args
    console.prepare()
    try:
        if not args or (len(args) == 1 and _is_plainly_a_path(args[0])):
            return open_window(Path(args[0]) if args else None)
        gc.set_threshold(250_000)  # a command is mostly imports, which make no garbage
        from zcampaign_ui.cli.command_group import run  # click is slow to import, and the window does without it

        return run(args)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1


def _is_plainly_a_path(word: str) -> bool:
    """A bare word may be a command, right or mistyped, and is left to click."""
    return not word.startswith("-") and not word.isalpha()
