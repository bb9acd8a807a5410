"""What import-linter has no contract for. Its `acyclic_siblings` would also forbid folders that import each other."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def graph():
    """It includes imports inside functions and under TYPE_CHECKING."""
    return grimp.build_graph("zcampaign", "zcampaign_ui", cache_dir=None)


def test_no_modules_import_each_other_in_a_circle(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # If there is a circle, this raises a CycleError that names its modules.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_no_module_is_hidden_from_the_import_checks_by_a_missing_init_file(graph):
    files = [*(ROOT / "zcampaign").rglob("*.py"), *(ROOT / "ui" / "zcampaign_ui").rglob("*.py")]
    assert {file.parent for file in files if not file.with_name("__init__.py").exists()} == set()
    assert len(graph.modules) == len(files)


def test_the_command_line_takes_only_the_entry_function_from_the_window(graph):
    found = graph.get_import_details(importer="zcampaign_ui.cli.window", imported="zcampaign_ui.desktop.app")
    assert [each["line_contents"].partition("#")[0].strip() for each in found] == [
        "from zcampaign_ui.desktop.app import run"
    ]
