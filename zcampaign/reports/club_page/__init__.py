"""All that the club's page tells. It leaves the club, so it holds nothing secret."""
