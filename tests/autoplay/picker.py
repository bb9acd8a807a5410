"""Picks at random from what a campaign holds."""

from sqlalchemy import select


class NothingToPick(Exception):
    pass


class Picker:
    def __init__(self, state, random):
        self.state, self.random, self.pack = state, random, state.rules.pack

    def one(self, things):
        if not (things := list(things)):
            raise NothingToPick
        return self.random.choice(things)

    def some(self, things, most=2):
        things = list(things)
        return tuple(self.random.sample(things, self.random.randint(0, min(most, len(things)))))

    def id(self, model, *where):
        return self.one(self.state.session.scalars(select(model.id).where(*where).order_by(model.id)))

    def number(self, low, high):
        return self.random.randint(low, high)

    def flag(self, chance=0.5):
        return self.random.random() < chance

    def item(self, *kinds):
        return self.one(self.state.rules.catalogue(*kinds) if kinds else self.pack.items)

    def on_table(self, part):
        return self.one(getattr(self.state.game_under_way, part, ()))
