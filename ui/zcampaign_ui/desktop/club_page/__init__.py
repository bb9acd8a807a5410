"""The club's page: saving it, and keeping a copy fresh in a folder."""
