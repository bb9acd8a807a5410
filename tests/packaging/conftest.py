import sys
from pathlib import Path

# The build's modules are scripts side by side, and no package.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
