"""The base class of what a plug-in puts on the Road screen."""

from zcampaign_ui.desktop.screen import Screen


class RoadWidget(Screen):
    """Its `refresh` sets these four, and the screen then shows, hides and orders it."""

    wanted = True  # whether it has anything to show
    waiting = False  # it holds the evening's next step, so it goes to the top and the heading's button gives way
    on_top = False  # even of one that is waiting
    heading: tuple[str, str] | None = None  # a title and a remark for the whole screen

    def stand_alone(self, alone: bool) -> None:
        """Tells a side card whether it has the whole width, as it does when there is no map."""
