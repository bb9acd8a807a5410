"""The whole campaign as a book. Like the gazette, it holds no Notes and no secrets."""
