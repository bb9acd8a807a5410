"""Where the built app starts."""

import sys

from zcampaign_ui.cli import main

if sys.argv[1:2] == ["--self-test"]:
    import self_test

    sys.exit(self_test.main(sys.argv[2:]))
sys.exit(main())
