"""How a season changes a ganger: experience, advances and wounds, and the dead who come back."""
