"""A seeded state machine over the whole app, on three devices that stay open.

Each step is something that a player can do. After each, Back must lead where the player came from,
no result may have changed and no move been lost. Set WALKS to take more than CI's few walks.
"""

import os
import random
import time
from collections import Counter
from datetime import date, datetime
from itertools import count, permutations
from types import SimpleNamespace

import pytest

from game.games import challenge, deals, puzzles, schedule
from game.games.catalogue import RULESETS
from game.journal import transfer
from game.journal.store import Stores
from game.play import clock, opening, thinking
from game.play.app import App
from game.play.links import read_link
from game.play.stack import HOME, Dialog
from game.sheets import challenges
from game.ui import screens
from game.ui.actions import Do
from game.ui.events import (
    Activate,
    Answer,
    Back,
    FileChosen,
    Key,
    Link,
    StorageChanged,
    Viewport,
    Visibility,
)

from ..journal.conftest import Connection, Device
from ..known import win
from .conftest import actions_in, words_in

STEPS = 250
DAY = 24 * 3600
# These would change the words, make a noise, close the window or open a file picker.
SHUNNED = ("choose:language", "choose:sound", "quit", "import")
MIRRORED = {
    "You win the challenge!": "They win the challenge.",
    "They win the challenge.": "You win the challenge!",
}


class Phone:
    """One device, with its own stores and clock, and the app open on it."""

    def __init__(self, world):
        self.world, self.device, self.clock_error = world, Device(), 0
        self.results, self.lines, self.views = {}, {}, {}
        self.visit()
        self.journal.choose(sound=False)

    def visit(self, resume_point=""):
        self.world.phone, self.connection = self, Connection(self.device)
        self.world.host.stores = Stores(self.device, self.connection)
        self.app = App(self.world.host, Viewport(390, 844), Link("", resume_point))
        self.journal = self.app.stage.journal
        self.send()

    def send(self, *events):
        """Then let the database answer, and a little time pass. Nothing is painted."""
        self.world.phone = self
        for event in events:
            self.app.handle(event)
        for _ in range(4):
            self.connection.commit()
            self.app.handle(StorageChanged(local=False))
        for _ in range(30):
            self.world.seconds += 0.07
            if self.app.scene and self.app._tick():
                self.app._changed()

    @property
    def stack(self):
        return self.app.stage.stack

    @property
    def view(self):
        """What the player would recognise the screen by."""
        top, mode = self.stack[-1], self.app.mode
        if sheet := self.app.sheet:
            return sheet.name if isinstance(top, Dialog) else top
        return type(mode), mode.attempt.rules, mode.attempt.states[0]

    def records(self):
        return list(filter(None, (self.journal.read(h.key) for h in self.journal.store.games)))

    @property
    def being_played(self):
        """The position on the table, if it is the player's own and is at rest."""
        mode = self.app.mode
        at_rest = mode and not (mode.busy or mode.thinking or mode.alarm)
        return mode.state if at_rest and mode.resumes and mode.in_progress else None

    def check_stored(self):
        """Whatever is being played would be the same if its screen were opened afresh."""
        if playing := self.being_played:
            assert opening.mode_for(self.app.stage, self.app.mode.screen).state == playing

    def check_records(self, superseded=lambda record: False):
        records = self.records()
        now = {
            r.id: (r.first.end, r.first.result, r.first.assisted, r.moves)
            for r in records
            if r.first
        }
        assert self.results.items() <= now.items()
        for before in self.lines.values():
            played = before.moves.split()[: before.cursor]
            kin = (r for r in records if r.id[:12] == before.id[:12])
            assert superseded(before) or any(r.moves.split()[: len(played)] == played for r in kin)
        self.results, self.lines = now, {r.id: r for r in records if not (r.first or r.deleted)}


class World:
    def __init__(self, host, seed, monkeypatch):
        self.host, self.rng, self.seconds = host, random.Random(seed), 0.0
        self.links, self.verdicts, self.seen = [], {}, Counter()
        began, ticks = datetime(2027, 1, 1, 12).timestamp(), count()
        random.seed(seed)
        monkeypatch.setattr(time, "time", lambda: began + self.seconds + self.phone.clock_error)
        monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: self.seconds))
        slices = SimpleNamespace(perf_counter=lambda: next(ticks) / 2000)
        monkeypatch.setattr(thinking, "time", slices)
        monkeypatch.setattr(os, "urandom", self.rng.randbytes)
        monkeypatch.setattr(host, "share", self.shared)
        monkeypatch.setattr(host, "locate", self.located)
        monkeypatch.setattr(host, "save_file", lambda name, text: None)
        self.phones = [Phone(self) for _ in range(3)]

    def located(self, depth, resume_point):
        self.phone.depth, self.phone.resume_point = depth, resume_point

    def shared(self, text, link):
        self.links.append(link)
        if "/re/" in link:
            game = self.phone.app.mode.own_game
            self.verdicts[link] = challenges.verdict(game, challenge.faced_in(game))

    def walk(self):
        steps = {self.press: 45, self.play: 18, self.back: 12, self.link: 9, self.reload: 3}
        steps |= {self.key: 4, self.second_visit: 2, self.midnight: 1, self.wrong_clock: 1}
        steps |= {self.carry: 3, self.exchange_everything: 1, self.answer_a_friend: 2}
        steps |= {self.second_thoughts: 4}
        phone = self.phones[0]
        for _ in range(STEPS):
            self.phone = phone = self.rng.choice(self.phones) if self.rng.random() < 0.1 else phone
            self.rng.choices(list(steps), list(steps.values()))[0](phone)
            for each in self.phones:
                self.phone = each
                assert (each.stack[0], each.depth) == (screens.Home(), len(each.stack) - 1)
                each.check_records()
                each.check_stored()
                each.views[each.depth] = each.stack, each.view
                self.seen[type(each.stack[-1]).__name__] += 1
        for phone in self.phones:
            while phone.depth:
                self.back(phone)
            assert (phone.app.sheet.name, phone.app.mode) == ("home", None)

    def press(self, phone):
        """Any button on the screen."""
        before, sheet = phone.stack, phone.app.sheet
        if sheet:
            actions = [Do.DISMISS, *actions_in(sheet)]
            actions = [each for each in actions if not str(each).startswith(SHUNNED)]
            kind = self.rng.choice(sorted({str(each).split(":")[0] for each in actions}))
            action = self.rng.choice([a for a in actions if str(a).split(":")[0] == kind])
            fields = {b.name: "617" for b in sheet.blocks if type(b).__name__ == "Field"}
            phone.send(Answer(action, fields, pressed=False))
        else:
            phone.send(Activate(self.rng.choice(phone.app.scene.buttons).name))
        self.check_came_from(before, phone.stack)

    def key(self, phone):
        before = phone.stack
        phone.send(Key(self.rng.choice("ctrl+z ctrl+y h n g m f1 escape".split())))
        self.check_came_from(before, phone.stack)

    def check_came_from(self, before, after):
        """A new screen lies on the one that it was opened from, or else takes a table's place."""
        was, now = (
            [type(s) for s in stack if not isinstance(s, Dialog)] for stack in (before, after)
        )
        from_sheet = not isinstance(before[-1], Dialog | screens.TableScreen)
        if from_sheet and len(after) > 1 and now != was[: len(now)]:
            assert now[:-1] == was or len(before) > 30
        assert now[:-1] == was[: len(now) - 1] or len(before) > 30

    def play(self, phone):
        mode = phone.app.mode
        if phone.app.sheet or mode.busy or not mode.resumes:
            return
        line = deals.line(mode.attempt.rules, mode.attempt.deal) or ()
        if isinstance(mode.screen, screens.Puzzle):
            line = sum(puzzles.trail(mode.game.id)[mode.screen.number - 1].moves, ())
        careful = self.rng.random() < 0.5
        for _ in range(self.rng.choice((1, 3, 200))):
            attempt = mode.attempt
            legal = [m for m in attempt.state.legal if m != "s" or not mode.opening]
            if attempt.finished or not legal or phone.app.mode is not mode:
                break
            follows = careful and line[: attempt.cursor] == attempt.played and line
            mode.play(line[attempt.cursor] if follows else self.rng.choice(legal))
        phone.send()

    def second_thoughts(self, phone):
        """Undo a little and play on, which after a result is practice."""
        self.play(phone)
        phone.send(*[Key("ctrl+z")] * self.rng.randint(1, 9))
        phone.check_records()  # The moves that were undone may now be replaced.
        self.play(phone)

    def back(self, phone):
        if not phone.depth:
            return
        below, left = phone.stack[:-1], phone.views.get(phone.depth - 1)
        phone.send(Back(1, {}))
        game = getattr(below[-1], "id", "")
        if left and left[0] == below and (not game or phone.journal.record(game)):
            assert phone.view == left[1]

    def link(self, phone, address=""):
        leg = schedule.leg(RULESETS["pyramid"], date.today())
        addresses = [f"pyramid/{win('pyramid')[0]}", "pyramid/617", "mountain/1", "montana.gaps/2"]
        addresses += [f"pyramid/{leg.deal}/{date.today()}", "pyramid", "pyramid/puzzle/3"]
        address = address or self.rng.choice([*addresses, *self.links[-4:]])
        phone.send(Link(address))
        if address:
            assert phone.depth == 1 + bool(phone.app.sheet)
        if address in self.verdicts and phone.app.sheet:
            verdict, words = self.verdicts[address], words_in(phone.app.sheet)
            is_ours = any(self.is_answered(address, record) for record in phone.records())
            assert not is_ours or MIRRORED.get(verdict, verdict) in words
            self.seen["reply"] += 1

    def is_answered(self, reply, record):
        address = read_link(reply)
        theirs = challenge.read(address.rules, address.deal, address.answers).attempt
        game = record.deal, record.moves, record.first and record.first.millis
        return not record.deleted and game == (theirs.deal, " ".join(theirs.played), theirs.millis)

    def answer_a_friend(self, phone):
        """One device sends a result and replays the deal, and then opens another's reply."""
        friend = self.rng.choice([each for each in self.phones if each is not phone])
        address = f"pyramid/{self.rng.randint(1, 9)}"
        self.link(phone, address)
        challenge_link = self.play_out_and_share(phone)
        phone.send(Key("m"), Answer(Do.REPLAY, {}, pressed=False))
        self.play_out_and_share(phone)
        self.link(friend, challenge_link)
        self.link(phone, self.play_out_and_share(friend))

    def play_out_and_share(self, phone):
        phone.send(Answer(Do.DISMISS, {}, pressed=False))
        while not phone.app.mode.attempt.finished:
            self.play(phone)
        phone.journal.choose(asked=True)
        phone.send(Key("m"), Answer(Do.SHARE, {}, pressed=False))
        return self.links[-1]

    def reload(self, phone):
        playing = phone.being_played
        kept = tuple(level for level in phone.stack if not isinstance(level, Dialog))
        self.hide(phone)
        phone.visit(phone.resume_point)
        if playing:
            assert (phone.stack, phone.being_played) == (kept, playing)

    def second_visit(self, phone):
        self.hide(phone)
        phone.visit()
        assert phone.depth <= 1

    def midnight(self, phone):
        playing = phone.being_played
        for each in self.phones:
            self.hide(each)
        self.seconds += DAY
        for each in self.phones:
            each.send(Visibility(True))
        assert not playing or phone.being_played == playing

    def wrong_clock(self, phone):
        phone.clock_error = self.rng.choice((0, 0, -DAY, DAY, -400 * DAY, 3600))

    def hide(self, phone):
        phone.send(Visibility(False))

    def carry(self, phone, source=None):
        source = source or self.rng.choice(self.phones)
        self.phone, theirs = source, source.records()

        def superseded(ours):
            """The other device took this game up from here, and may have undone a move."""
            return any(
                other.id[:12] == ours.id[:12]
                and all(dict(other.versions).get(writer, 0) >= n for writer, n in ours.versions)
                for other in theirs
            )

        phone.send(FileChosen(transfer.export(source.journal).encode()))
        phone.check_records(superseded)
        phone.send(Answer(Do.DISMISS, {}, pressed=False))

    def exchange_everything(self, _phone):
        for phone in self.phones:
            phone.send(Back(99, {}))
            assert phone.stack == HOME
        for phone, source in list(permutations(self.phones, 2)) * 2:
            self.carry(phone, source)
        everything = [record for phone in self.phones for record in phone.records()]
        deleted = {record.id[:12] for record in everything if record.deleted}

        def held(phone):
            journal = phone.journal
            games = Counter(
                (r.rules, r.deal, r.moves, r.cursor, r.first, r.practice, r.second_try, r.later_won)
                for r in phone.records()
                if r.id[:12] not in deleted
            )
            summaries = map(journal.summary, RULESETS.values())
            figures = [(each.total, each.streak, each.longest) for each in summaries]
            return games, journal.marks.by_name(), deleted or figures

        assert held(self.phones[0]) == held(self.phones[1]) == held(self.phones[2])


@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", "3"))))
def test_the_player_is_never_lost_and_nothing_that_was_played_changes(sit, monkeypatch, seed):
    world = World(sit().host, seed, monkeypatch)
    world.walk()
    assert len(world.seen) >= 8, world.seen
