"""What has happened: the journal, the chronicle and the day's report."""
