"""What players and the organiser add to the gazette."""
