"""The Print screen."""
