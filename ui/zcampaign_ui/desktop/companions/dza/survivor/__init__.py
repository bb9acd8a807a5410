"""A survivor’s live sheet, and the forms that go with it."""
