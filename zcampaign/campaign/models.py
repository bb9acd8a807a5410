"""The tables that hold the state of play. Every change to them is recorded for undo.

They hold whole numbers, text and JSON only, because the recording would round a float and refuse a blob.
"""

from typing import Any, ClassVar, Literal

from sqlalchemy import JSON, CheckConstraint, ForeignKey, Index, String
from sqlalchemy.orm import DeclarativeBase, Mapped, attribute_keyed_dict, mapped_column, relationship

Attendance = Literal["playing", "resting", "absent"]
Fate = Literal["dead", "gone"]
Door = Literal["", "coded", "barred"]
# Fuelled: paid for but not yet tested. Failing: rolled too low, and mechanics have yet to be allocated.
Condition = Literal["fuelled", "failing", "running", "broken", "stranded", "towed"]
SpawnCause = Literal["sound", "entry", "wandering", "drawn", "followed"]
Chase = Literal["", "heard", "seen"]
# What a zombie pack that chases nobody does. Until its first move it is placed, or called by a noise, or has lost them.
Move = Literal["placed", "called", "lost", "arrow", "hit", "reversed", "to-noise", "lured", "held"]
LoanEnding = Literal["repaid", "written-off", "reversed"]


class Base(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        list[str]: JSON,
        list[int]: JSON,
        dict[str, Any]: JSON,
        list[dict[str, Any]]: JSON,
        **dict.fromkeys((Attendance, Fate, Door, Condition, SpawnCause, Chase, Move, LoanEnding), String),
    }


class Record(Base):
    __abstract__ = True
    # AUTOINCREMENT, because redo and the journal rely on an id never being used twice.
    __table_args__: Any = {"sqlite_autoincrement": True}
    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


class Campaign(Record):
    __tablename__ = "campaign"
    name: Mapped[str]
    day: Mapped[int] = mapped_column(default=1)
    ended: Mapped[bool] = mapped_column(default=False)
    real_dice: Mapped[bool] = mapped_column(default=False)
    real_zombie_pack_dice: Mapped[bool] = mapped_column(default=False)  # as well as the others
    pack: Mapped[str] = mapped_column(ForeignKey("keepsake.hash"))
    house_rules: Mapped[str] = mapped_column(ForeignKey("keepsake.hash"))
    scenario_id: Mapped[int | None] = mapped_column(ForeignKey("scenario.id"))  # today's; none when scavenging
    counted_day: Mapped[int] = mapped_column(default=0)  # the last day that the careers' totals hold
    careers_from: Mapped[int] = mapped_column(default=1)  # the days before it were played in format 1


class Gang(Record):
    __tablename__ = "gang"
    name: Mapped[str]
    player: Mapped[str] = mapped_column(default="")
    notes: Mapped[str] = mapped_column(default="")
    colour: Mapped[int]
    real_dice: Mapped[bool]
    joined_day: Mapped[int]
    retired_day: Mapped[int | None]
    attendance: Mapped[Attendance] = mapped_column(default="playing")
    # The last day on which each step was done.
    paid_day: Mapped[int] = mapped_column(default=0)
    loadout_day: Mapped[int] = mapped_column(default=0)
    it_day: Mapped[int] = mapped_column(default=0)
    played_day: Mapped[int] = mapped_column(default=0)
    leftovers: Mapped[int] = mapped_column(default=0)  # meals that the cook had over on the day last paid
    it_won: Mapped[bool] = mapped_column(default=False)
    it_used: Mapped[bool] = mapped_column(default=False)
    emblem: Mapped[str]  # an icon's name
    motto: Mapped[str]

    members: Mapped[list["Member"]] = relationship(back_populates="gang", order_by="Member.id")
    kit: Mapped[list["Kit"]] = relationship(back_populates="gang", order_by="Kit.id")
    vehicles: Mapped[list["Vehicle"]] = relationship(back_populates="gang", order_by="Vehicle.id")
    stores: Mapped[dict[str, "Stock"]] = relationship(collection_class=attribute_keyed_dict("item"))


class Member(Record):
    __tablename__ = "member"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"), index=True)
    name: Mapped[str]
    age: Mapped[str]
    gender: Mapped[str]
    quality: Mapped[str]
    background: Mapped[str]
    skills: Mapped[list[str]]
    notes: Mapped[str] = mapped_column(default="")
    experience: Mapped[int] = mapped_column(default=0)
    photo: Mapped[str | None] = mapped_column(ForeignKey("keepsake.hash"))
    joined_day: Mapped[int]
    next_meal: Mapped[int]  # the first day that is still to be eaten for; it follows them through a trade
    hungry_days: Mapped[int] = mapped_column(default=0)
    lesson_day: Mapped[int] = mapped_column(default=0)
    repair_day: Mapped[int] = mapped_column(default=0)  # the last day on which a mechanic gave their +1
    injured_until: Mapped[int] = mapped_column(default=0)  # the last day missed
    down: Mapped[bool] = mapped_column(default=False)
    fate: Mapped[Fate | None]
    fate_day: Mapped[int | None]
    down_day: Mapped[int] = mapped_column(default=0)  # of the last game that they ended down
    sat_out_day: Mapped[int] = mapped_column(default=0)  # of the last game that a plug-in kept them out of
    saw_die: Mapped[list[int]] = mapped_column(default=list)  # leaders' ids; each counts only in the game of the death
    marks: Mapped[list[str]] = mapped_column(default=list)  # ids of their lasting wounds and advances, oldest first
    stencil: Mapped[int]  # the seed of the drawing that stands in for a photo
    frame: Mapped[list[int]] = mapped_column(default=list)  # of the photo: a Frame, or empty for the usual one
    epitaph: Mapped[str] = mapped_column(default="")  # a player's own; when empty, one is made from their career

    gang: Mapped[Gang] = relationship(back_populates="members")


class Kit(Record):
    """One weapon, enhancement or piece of armour. With no member it is spare."""

    __tablename__ = "kit"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"), index=True)
    member_id: Mapped[int | None] = mapped_column(ForeignKey("member.id"), index=True)
    item: Mapped[str]
    fitted: Mapped[list[str]]
    gained_day: Mapped[int]
    packed: Mapped[bool] = mapped_column(default=True)  # the player wants it loaded for games
    loaded_day: Mapped[int] = mapped_column(default=0)
    unpaid_day: Mapped[int] = mapped_column(default=0)  # of the last game that it went into before its ammo was paid

    gang: Mapped[Gang] = relationship(back_populates="kit")
    member: Mapped[Member | None] = relationship()


class Vehicle(Record):
    __tablename__ = "vehicle"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"), index=True)
    name: Mapped[str]
    item: Mapped[str]
    base: Mapped[bool] = mapped_column(default=False)
    parked: Mapped[bool] = mapped_column(default=False)
    flamethrower: Mapped[bool] = mapped_column(default=False)
    wreck: Mapped[bool] = mapped_column(default=False)
    gained_day: Mapped[int]
    next_fuel: Mapped[int]  # as a member's next meal
    condition: Mapped[Condition | None]
    condition_day: Mapped[int] = mapped_column(default=0)
    roll: Mapped[int] = mapped_column(default=0)
    notes: Mapped[str] = mapped_column(default="")
    photo: Mapped[str | None] = mapped_column(ForeignKey("keepsake.hash", name="fk_vehicle_photo"))
    frame: Mapped[list[int]] = mapped_column(default=list)  # as a member's

    gang: Mapped[Gang] = relationship(back_populates="vehicles")


class Stock(Record):
    """The balance of the ledger for one item. Only zcampaign.campaign.ledger changes it."""

    __tablename__ = "stock"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"), index=True)
    item: Mapped[str]
    amount: Mapped[int] = mapped_column(CheckConstraint("amount >= 0"))


class Entry(Record):
    __tablename__ = "entry"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"), index=True)
    day: Mapped[int]
    item: Mapped[str]
    amount: Mapped[int]
    cause: Mapped[str]
    reversed: Mapped[bool] = mapped_column(default=False)
    # When stock passes between gangs, the taker's entry names the giver's, and the loan that it is part of.
    given_id: Mapped[int | None] = mapped_column(ForeignKey("entry.id", name="fk_entry_given"), index=True)
    loan_id: Mapped[int | None] = mapped_column(ForeignKey("loan.id", name="fk_entry_loan"))


class Lesson(Record):
    __tablename__ = "lesson"
    day: Mapped[int]
    giver_id: Mapped[int] = mapped_column(ForeignKey("member.id"))
    learner_id: Mapped[int] = mapped_column(ForeignKey("member.id"), index=True)
    skill: Mapped[str]  # Coward stands for the lesson that cures it
    learnt: Mapped[bool]


class Loan(Record):
    __tablename__ = "loan"
    day: Mapped[int]
    lender_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    borrower_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    goods: Mapped[dict[str, Any]]
    text: Mapped[str]
    closed_day: Mapped[int | None]
    ending: Mapped[LoanEnding | None]


class Transfer(Record):
    """A member's change of gang, so that the headcount of an earlier day can be told."""

    __tablename__ = "transfer"
    day: Mapped[int]
    member_id: Mapped[int] = mapped_column(ForeignKey("member.id"))
    giver_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    taker_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))


class Scenario(Record):
    __tablename__ = "scenario"
    name: Mapped[str]
    brief: Mapped[str] = mapped_column(default="")
    locals: Mapped[str] = mapped_column(default="")  # who the hostile locals are; empty when there are none
    orders: Mapped[str] = mapped_column(default="")
    buildings: Mapped[list[dict[str, Any]]] = mapped_column(default=list)  # each a FixedBuilding
    other_buildings: Mapped[int] = mapped_column(default=8)
    next_id: Mapped[int | None] = mapped_column(ForeignKey("scenario.id"))  # the next chapter
    played_day: Mapped[int] = mapped_column(default=0)  # the last
    objectives: Mapped[list[dict[str, Any]]] = mapped_column(default=list)  # each an Objective
    local_group: Mapped[dict[str, Any]] = mapped_column(default=dict)  # a Locals, or empty
    only_day: Mapped[int] = mapped_column(default=0)  # for one that the app made for that day, which is never listed

    facts: Mapped[list["Fact"]] = relationship(order_by="Fact.id", cascade="all, delete-orphan")


class Fact(Record):
    __tablename__ = "fact"
    scenario_id: Mapped[int] = mapped_column(ForeignKey("scenario.id"), index=True)
    text: Mapped[str]
    gang_id: Mapped[int | None] = mapped_column(ForeignKey("gang.id"))  # who drew it
    day: Mapped[int | None]
    effect: Mapped[dict[str, Any]] = mapped_column(default=dict)  # a FactEffect, or empty
    played: Mapped[bool] = mapped_column(default=False)  # and so no longer secret
    set_in: Mapped[int | None]  # the number of the building in which it waits, face down, as a trap


class Tick(Record):
    """An objective that a gang has met."""

    __tablename__ = "tick"
    day: Mapped[int] = mapped_column(index=True)
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    member_id: Mapped[int | None] = mapped_column(ForeignKey("member.id"))
    objective: Mapped[str]  # its id in the scenario
    text: Mapped[str]
    reward: Mapped[dict[str, Any]]  # what was rolled, and the rows made for it, so that it can be taken back


class Game(Record):
    __tablename__ = "game"
    day: Mapped[int] = mapped_column(unique=True)
    scenario_id: Mapped[int | None] = mapped_column(ForeignKey("scenario.id"))
    title: Mapped[str] = mapped_column(default="")  # the scenario's name as it was on the day
    twelve: Mapped[str]  # the table edge that is 12 o'clock
    turn: Mapped[int] = mapped_column(default=1)
    over: Mapped[bool] = mapped_column(default=False)
    spent_vehicles: Mapped[list[int]]  # the numbers of the vehicles on the table that are stripped or driven off
    last_find: Mapped[dict[str, Any]]
    objectives: Mapped[list[dict[str, Any]]] = mapped_column(default=list)  # the scenario's, as they were on the day
    local_group: Mapped[dict[str, Any]] = mapped_column(default=dict)  # likewise
    locals_progress: Mapped[dict[str, Any]] = mapped_column(default=dict)  # what has happened to them

    tracks: Mapped[list["Track"]] = relationship(order_by="Track.id")
    buildings: Mapped[list["Building"]] = relationship(order_by="Building.number")
    loot: Mapped[list["Loot"]] = relationship(order_by="Loot.id", cascade="all, delete-orphan")


class Track(Record):
    """A side at the table, and its sound. With no gang it is the hostile locals."""

    __tablename__ = "track"
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id"), index=True)
    gang_id: Mapped[int | None] = mapped_column(ForeignKey("gang.id"))
    sound: Mapped[int] = mapped_column(default=0)
    noisy: Mapped[bool] = mapped_column(default=False)  # this turn
    left: Mapped[bool] = mapped_column(default=False)
    acted: Mapped[bool] = mapped_column(default=False)  # in this game
    let_in: Mapped[bool] = mapped_column(default=False)  # by the organiser, though they came on foot

    gang: Mapped[Gang | None] = relationship(lazy="joined")


class Noise(Record):
    """All that moved the tracks, in order, so that an older entry can be put right."""

    __tablename__ = "noise"
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id"), index=True)
    track_id: Mapped[int | None] = mapped_column(ForeignKey("track.id"), index=True)
    turn: Mapped[int]
    kind: Mapped[str]  # "noise", "set", "end-turn" or "rules"
    text: Mapped[str] = mapped_column(default="")  # for "rules", the hash of the house rules in force until then
    points: Mapped[int] = mapped_column(default=0)
    blast: Mapped[str | None]  # the noise's id, while an explosive that makes it can still be taken from the stores


class Building(Record):
    __tablename__ = "building"
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id"), index=True)
    number: Mapped[int]
    type: Mapped[str | None]
    fixed: Mapped[dict[str, Any]] = mapped_column(default=dict)  # the scenario's FixedBuilding as it was on the day
    secured: Mapped[bool] = mapped_column(default=False)
    door: Mapped[Door] = mapped_column(default="")  # while it is shut
    entered_by: Mapped[list[int]]
    searched_by: Mapped[list[int]]  # a gang's id for each search
    found_by: Mapped[list[int]] = mapped_column(default=list)  # and for each of those that found something
    it_gang_id: Mapped[int | None] = mapped_column(ForeignKey("gang.id"))  # whose IT bonus waits here


class Spawn(Record):
    """A pack of zombies. Until its dice are rolled it has no size, and is owed."""

    __tablename__ = "spawn"
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id"), index=True)
    turn: Mapped[int]
    cause: Mapped[SpawnCause]
    track_id: Mapped[int | None] = mapped_column(ForeignKey("track.id"), index=True)
    zombies: Mapped[int | None]
    hour: Mapped[int | None]
    distance: Mapped[int | None]
    building: Mapped[int | None]
    placed: Mapped[bool] = mapped_column(default=False)


class ZombiePack(Record):
    """Zombies on the table that move together, under a lettered marker. The row goes with its last zombie."""

    __tablename__ = "zombie_pack"
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id"), index=True)
    spawn_id: Mapped[int | None] = mapped_column(ForeignKey("spawn.id"), index=True)  # none if it was added by hand
    letter: Mapped[str]
    count: Mapped[int]
    heading: Mapped[int | None]  # a clock hour
    chasing: Mapped[Chase] = mapped_column(default="")
    move: Mapped[Move] = mapped_column(default="placed")
    lure: Mapped[int | None]  # the number of a building that it heads for as `lure_turn` ends
    lure_turn: Mapped[int] = mapped_column(default=0)
    held_turn: Mapped[int] = mapped_column(default=0)  # it stays put as this turn ends
    touched_turn: Mapped[int] = mapped_column(default=0)  # when a player last did anything to it; 0 for never


class Loot(Record):
    """A find on the table: carried by a member, or lying where they went down."""

    __tablename__ = "loot"
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id"), index=True)
    member_id: Mapped[int] = mapped_column(ForeignKey("member.id"), index=True)
    item: Mapped[str]
    count: Mapped[int]
    fitted: Mapped[list[str]]
    dropped: Mapped[bool] = mapped_column(default=False)
    loaded: Mapped[bool] = mapped_column(default=False)
    building: Mapped[int | None]  # the number of the one that it was found in

    member: Mapped[Member] = relationship(lazy="joined")


class Haul(Record):
    """One line of a gang's wrap-up."""

    __tablename__ = "haul"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    day: Mapped[int] = mapped_column(index=True)
    item: Mapped[str]
    expected: Mapped[int] = mapped_column(default=0)
    actual: Mapped[int] = mapped_column(default=0)
    used: Mapped[int] = mapped_column(default=0)


class Tally(Record):
    """How often a gang's wrap-up has corrected the night's deeds. Deeds are events, and undo needs a row to change."""

    __tablename__ = "tally"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    day: Mapped[int]
    correction: Mapped[int]


class GazetteLine(Record):
    """What a gang had to say of its night."""

    __tablename__ = "gazette_line"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    day: Mapped[int] = mapped_column(index=True)
    text: Mapped[str]


class WriteUp(Record):
    """A gang's own account of a day, at length."""

    __tablename__ = "write_up"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"))
    day: Mapped[int] = mapped_column(index=True)
    text: Mapped[str]


class GazettePhoto(Record):
    """A photo of the table."""

    __tablename__ = "gazette_photo"
    day: Mapped[int] = mapped_column(index=True)
    photo: Mapped[str] = mapped_column(ForeignKey("keepsake.hash"))
    caption: Mapped[str]


class GazetteEdit(Record):
    """The organiser's words in place of the app's."""

    __tablename__ = "gazette_edit"
    day: Mapped[int] = mapped_column(index=True)  # 0 for the title, which every day shares
    key: Mapped[str]
    text: Mapped[str]  # empty for a piece that is left out
    made: Mapped[str]  # the app's words at the time, by which a later correction is noticed


class Career(Record):
    """The running totals of a member or a vehicle. Its subject is no foreign key, since a vehicle's outlive its row."""

    __tablename__ = "career"
    __table_args__ = (Index("ix_career_subject", "kind", "subject_id", unique=True), {"sqlite_autoincrement": True})
    kind: Mapped[str]
    subject_id: Mapped[int]
    totals: Mapped[dict[str, Any]]
    last_day: Mapped[int]  # that added to them


class ToSettle(Record):
    """Something that can wait: the rule that finishes it, with its inputs frozen."""

    __tablename__ = "to_settle"
    gang_id: Mapped[int] = mapped_column(ForeignKey("gang.id"), index=True)
    member_id: Mapped[int | None] = mapped_column(ForeignKey("member.id"))
    loot_id: Mapped[int | None] = mapped_column(ForeignKey("loot.id"))
    kind: Mapped[str]
    title: Mapped[str]
    call: Mapped[str]

    member: Mapped[Member | None] = relationship()
    loot: Mapped[Loot | None] = relationship()  # so that the two rows are written and deleted in the right order


class PlugInRecord(Record):
    """Read and written through zcampaign.campaign.records."""

    __tablename__ = "companion_record"
    __table_args__ = (Index("ix_companion_record_key", "kind", "key", unique=True), {"sqlite_autoincrement": True})
    kind: Mapped[str]
    key: Mapped[int]
    value: Mapped[str]
    version: Mapped[int] = mapped_column(default=1)  # of the value's shape
