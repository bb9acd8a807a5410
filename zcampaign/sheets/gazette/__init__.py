"""What leaves the club: the gazette, the yearbook, and pictures for a phone. None of it holds Notes or secrets."""
