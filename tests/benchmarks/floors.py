"""The least that any app on Qt and SQLAlchemy could do."""

from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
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
    app = QApplication([])
    window = QMainWindow()
    window.setCentralWidget(QLabel(session_on(path).get(Campaign, 1).name))
    window.resize(1366, 740)
    window.show()
    return app, window
