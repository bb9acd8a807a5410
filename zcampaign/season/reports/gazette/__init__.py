"""The season’s part in the gazette."""
