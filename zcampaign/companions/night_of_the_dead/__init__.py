"""Night of the Dead."""

ID = "night-of-the-dead"
