import sys

from zcampaign_ui.cli import main

sys.exit(main())
