"""The campaign file: its tables, the one write path with undo, the journal and the ledger."""
