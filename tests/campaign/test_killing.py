from tests.campaign.killing import kill_rounds


def test_a_killed_process_loses_no_finished_action_and_no_undo_step(tmp_path):
    assert kill_rounds(tmp_path, rounds=4, seed=1).total() == 4
