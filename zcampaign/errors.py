"""The errors that a player is meant to read. Anything else that is raised is a fault in the program."""


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. The message names the cause in the players' words."""


class FileTrouble(Refusal):
    """The cause lies with a file or a disk rather than with the rules."""
