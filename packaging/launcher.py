"""Where the built app starts."""

import sys
from multiprocessing import freeze_support

from zcampaign_ui.cli import main

freeze_support()  # a simulation starts the app again for each core
if sys.argv[1:2] == ["--self-test"]:
    import self_test

    sys.exit(self_test.main(sys.argv[2:]))
sys.exit(main())
