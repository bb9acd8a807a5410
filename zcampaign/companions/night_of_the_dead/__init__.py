"""Night of the Dead."""
