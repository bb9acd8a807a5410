import signal
import subprocess
import sys

import pytest

from tests.campaign.failures import as_a_plain_user, files_in, needs_posix
from tests.campaign.killing import kill_rounds
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.errors import FileTrouble

# A random kill seldom falls between two pages of one commit. Here the system kills it as the file starts to grow.
DIE_MID_COMMIT = """
import pathlib, resource, signal, sys
from zcampaign.campaign import attachments
from zcampaign.campaign.storage.file import CampaignFile
path = pathlib.Path(sys.argv[1])
with CampaignFile.open(path) as file, file.writing() as session:
    attachments.keep(session, bytes(100_000))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size,) * 2)
"""


def test_a_killed_process_loses_no_finished_action_and_no_undo_step(tmp_path):
    assert kill_rounds(tmp_path, rounds=4, seed=1).total() == 4


@needs_posix
def test_a_half_written_file_is_mended_on_opening_unless_it_is_read_only(saved):
    whole = files_in(saved.parent)
    assert subprocess.call([sys.executable, "-c", DIE_MID_COMMIT, saved]) == -signal.SIGXFSZ
    torn = files_in(saved.parent)
    assert torn[saved.name] != whole[saved.name]

    with as_a_plain_user() as folder:
        for name, data in torn.items():
            (folder / name).write_bytes(data)
            (folder / name).chmod(0o444)
        with pytest.raises(FileTrouble, match="Make it writable to mend it"):
            CampaignFile.open(folder / saved.name)
        assert files_in(folder) == torn

    CampaignFile.open(saved).close()
    assert files_in(saved.parent) == whole
