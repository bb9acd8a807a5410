"""The season: a road, a story, renown, advancement and wounds. It is the app's own, and plugs into the sockets."""

ID = "season"
