"""The keys of the organiser's edits that the rules must know. They are saved in campaigns, so they never change."""

TITLE = "title"
HEADLINE = "headline"
LEAD_STORY = "lead-story"  # its text is the key of the story that was picked
AWARD = "award-"  # begins the key of each
EVERY_DAY = 0  # the day under which the title is saved
