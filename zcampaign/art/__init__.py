"""Icons, colours and portraits, as plain shapes that the window and the paper both draw."""
