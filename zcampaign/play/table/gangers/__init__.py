"""What one ganger does at the table: doors, Stealthy, med-packs, carrying, and seeing a leader die."""
