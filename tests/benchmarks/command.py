"""Runs a command line, or with “floor” only reads the campaign through the ORM, and reports its peak memory."""

import sys

from memory import peak_mb

if sys.argv[1] == "floor":
    from sqlalchemy import create_engine, text
    from sqlalchemy.orm import Session

    Session(create_engine(f"sqlite:///{sys.argv[2]}")).scalar(text("SELECT name FROM campaign"))
    code = 0
else:
    from zcampaign_ui.cli import main

    code = main(sys.argv[1:])
print(peak_mb())
sys.exit(code)
