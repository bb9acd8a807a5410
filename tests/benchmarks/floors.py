"""The least that any app on Qt and SQLAlchemy could do."""

from sqlalchemy import create_engine, event
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column


class Base(DeclarativeBase):
    pass


class Campaign(Base):
    __tablename__ = "campaign"
    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    day: Mapped[int]


def session_on(path):
    engine = create_engine(f"sqlite:///{path}")
    event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = FULL"))
    return Session(engine, expire_on_commit=False)


def bare_window(path):
    name = session_on(path).get(Campaign, 1).name
    # Qt comes last, since PySide slows every import that follows it.
    from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

    app = QApplication([])
    window = QMainWindow()
    window.setCentralWidget(QLabel(name))
    window.resize(1366, 740)
    window.show()
    return app, window
