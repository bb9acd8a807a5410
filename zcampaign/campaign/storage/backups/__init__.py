"""Automatic backups, and noticing a file that is behind them."""
