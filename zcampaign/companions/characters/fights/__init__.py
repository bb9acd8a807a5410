"""The fight tracker that every role-play system shares."""
