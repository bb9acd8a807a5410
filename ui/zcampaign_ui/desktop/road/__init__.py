"""The Road screen, which the season and the road companions fill."""
