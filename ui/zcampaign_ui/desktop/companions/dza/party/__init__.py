"""The party's panel on the Characters screen."""
