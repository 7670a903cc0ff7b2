"""A puzzle has the table: one from a trail, or a second try at the player's own game.

The mode always holds one whole win from the puzzle's start. A move that keeps to it needs no
check. After any other the solver is asked, while play goes on: a win that it finds becomes the one
that is held, and a loss is taken back. So a hint always wins. A record changes only at the end.
"""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import Any

from ..core.attempt import Attempt
from ..core.state import DRAW, Refused
from ..core.words import _, pgettext, sentences
from ..games import puzzles
from ..games.catalogue import GAMES
from ..journal.journal import PuzzleMark
from ..journal.settings import DEVICE
from ..search.hindsight import GLANCE, STUDY, Turn, find_turn
from ..search.pausing import LOST, Search
from ..search.puzzles import Idea, Spoiled, hoisted
from ..sheets import puzzles as sheets
from ..sheets import review, wording
from ..ui.actions import Action, Do, Puzzle, Trail
from ..ui.chrome import Banner
from ..ui.result import ResultPanel
from ..ui.scene import Cue
from ..ui.table import Tool
from .actions.dealing import show_home
from .demo import DRAW_PACE, PACE
from .mode import Mode
from .stage import Stage
from .thinking import Thinking

TAKE_BACK = 0.7  # seconds for which a losing move stays on the table
_PROGRESS = f"{DEVICE}retry"  # its game, how far it has come, and the win that it holds
_SMALL = 600  # positions after a losing move, if they are to be searched for what it spoiled


class Puzzling(Mode):
    plays_attempt = False
    open_cards = True

    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        super().__init__(stage)
        game = GAMES[attempt.rules.game]
        self._solver, self._tagger = game.solver(), game.tagger()
        self._attempt = attempt  # never stored: it holds the moves, before the start and since
        self._start = attempt.cursor
        self._win: tuple[str, ...] = ()  # from the deal
        self._said = ""
        self._nudged = False
        self._due: Callable[[], None] | None = None  # when the alarm rings
        self._watched_from: int | None = None

    @property
    def attempt(self) -> Attempt:
        return self._attempt

    def banner(self) -> Banner | None:
        at_start = self._win and self._attempt.cursor == self._start
        text = self._said or (self._introduction() if at_start else "")
        return Banner(text) if text and not self.state.won else None

    def play(self, move: str) -> None:
        if self.touched():
            return
        if move in self._solver.redeals:
            raise Refused(_("This one has to be won without a shuffle."))
        self._make(move)
        if self.state.won:
            self._solved()
        else:
            self._begin_check()

    def touched(self) -> bool:
        """A press that was meant for a position about to go must not land on another."""
        if self._watched_from is not None and not self.state.won:
            self._go(self._watched_from)
        elif self._due:
            self.ring()
        else:
            return not self._win
        return True

    def command(self, action: Action) -> bool:
        if action in (Do.HINT, Do.UNDO, Do.WATCH):
            if not (self.state.won or self.touched()):
                {Do.HINT: self._hint, Do.UNDO: self._undo, Do.WATCH: self._watch}[action]()
        elif action is Do.TRY_AGAIN and self._win:
            self._go(self._start)
        elif action is Do.STOP:
            if self._watched_from is None or not self.touched():
                self.stage.leave()
        else:
            return False
        return True

    def ring(self) -> None:
        due, self._due, self.alarm = self._due, None, None
        if due:
            due()

    def reword(self) -> None:
        self._said = ""

    @abstractmethod
    def _introduction(self) -> str: ...

    @abstractmethod
    def _solved(self) -> None: ...

    def _missed(self) -> None:
        """The player has made a losing move, or asked for help."""

    def _begin(self, index: int, line: tuple[str, ...]) -> None:
        self._start, self._win = index, self._attempt.moves[:index] + line
        self._go(index)
        self.stage.cues.append(Cue("jump"))
        self.stage.host.announce(self.name)

    def _aids(self) -> list[Tool]:
        playing = bool(self._win) and not self.state.won
        hint = pgettext("of a puzzle", "Answer") if self._nudged else _("Hint")
        return [
            Tool(Do.HINT, hint, "hint", playing),
            Tool(Do.UNDO, _("Undo"), "undo", playing and self._attempt.cursor > self._start),
        ]

    @property
    def _sure(self) -> int:
        """The last position on the table's line from which the win is held."""
        played = self._attempt.moves[: self._attempt.cursor]
        pairs = zip(played, self._win, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def _go(self, index: int) -> None:
        self._attempt, self._watched_from = self._attempt._replace(cursor=index), None
        self.thinking = self.alarm = self._due = self.stage.toast = None
        self._said, self.suggested, self.pointed, self._nudged = "", "", (), False

    def _make(self, move: str) -> None:
        before, self._attempt = self.state, self._attempt.play(move)
        self._go(self._attempt.cursor)
        self.stage.show_move(before, move, self.state)

    def _undo(self) -> None:
        if self._attempt.cursor > self._start:
            self._go(self._attempt.cursor - 1)
            self.stage.signal("undo", 5)
            move = self._attempt.moves[self._attempt.cursor]
            told = _("Undone: {move}").format(move=self.stage.game.table.describe(self.state, move))
            self.stage.host.announce(told)
            self._begin_check()

    def _after(self, seconds: float, due: Callable[[], None]) -> None:
        self.alarm, self._due = self.stage.clock.now + seconds, due

    def _rest(self, _nothing: object) -> None:
        self.thinking = None

    def _begin_check(self) -> None:
        if self._sure < self._attempt.cursor:
            self.thinking = Thinking(self._check(), self._rest)

    def _check(self) -> Search[None]:
        """Settle the moves since the last sure position, if the solver can."""
        sure, last = self._sure, self._attempt.cursor
        states, moves = self._attempt.states, self._attempt.moves
        while sure < last and (
            line := (yield from hoisted(states[sure], self._win[sure:], moves[sure]))
        ):
            self._win, sure = moves[:sure] + line, sure + 1
        if sure == last:
            return
        verdict = yield from self._solver.solve(self.state, STUDY)
        if verdict.line:
            self._win = moves[:last] + verdict.line
        elif verdict == LOST:
            if last > sure + 1:
                turn = yield from find_turn(
                    self._solver, states[sure : last + 1], moves[sure:last], self._win[sure:]
                )
                sure += turn.index
                self._win = moves[:sure] + turn.line
            self._reject((yield from self._spoiled(sure, moves[sure])))

    def _spoiled(self, index: int, move: str) -> Search[Spoiled | None]:
        """What a losing move spoils, if the rest of the game is small enough to tell."""
        state = self._attempt.states[index]
        lost = yield from self._solver.reachable(state.play(move), _SMALL)
        if not lost or any(later.won for later in lost):
            return None
        return self._tagger.spoiled(state, lost)

    def _reject(self, spoiled: Spoiled | None) -> None:
        why = spoiled.after if spoiled else _("After that, there is no way to win.")
        self._said = text = sentences(_("Not quite."), why)
        self._missed()

        def take_back() -> None:
            self._go(self._sure)
            self._said, self.pointed = text, (spoiled.place,) if spoiled else ()
            self.stage.signal("undo", 5)

        self._after(TAKE_BACK, take_back)

    def _hint(self) -> None:
        self._missed()
        self._said = _("Thinking…")
        self.thinking = Thinking(self._help(), self._rest)

    def _help(self) -> Search[None]:
        """A nudge if there is a trap to warn of, and otherwise or after that, the move."""
        yield from self._check()
        if self._due:
            return
        preface = ""
        if self._sure < self._attempt.cursor:
            self._go(self._sure)
            preface = _("Back to where a win is certain.")
        elif not (self._nudged or self.suggested):
            self._nudged = yield from self._nudge()
            if self._nudged:
                return
        self.suggested = self._win[self._attempt.cursor]
        self._said = sentences(preface, self.stage.game.table.describe(self.state, self.suggested))

    def _nudge(self) -> Search[bool]:
        """Once under way, only a tempting move is worth a warning."""
        state, index = self.state, self._attempt.cursor
        others = self._solver.moves(state) if index == self._start else ()
        for move in dict.fromkeys((*self._tagger.tempting(state), *others)):
            if move == self._win[index]:
                continue
            if (yield from self._solver.solve(state.play(move), GLANCE)) != LOST:
                continue
            if spoiled := (yield from self._spoiled(index, move)):
                self._said, self.pointed = spoiled.nudge, (spoiled.place,)
            elif idea := (yield from self._tagger.idea(state, self._win[index:], move)):
                self._said = _(idea.advice)
            else:
                trap = self.stage.game.table.describe(state, move)
                self._said = _("This would lose: “{move}”").format(move=trap)
            return True
        return False

    def _watch(self) -> None:
        """The win plays itself. Afterwards the table is as it was."""
        began = self._sure

        def light_next() -> None:
            self._watched_from = began
            if not self.state.won:
                self._said = _("Watch. Tap to stop.")
                self.suggested = self._win[self._attempt.cursor]
                self._after(DRAW_PACE if self.suggested == DRAW else PACE, play_next)

        def play_next() -> None:
            self._make(self.suggested)
            light_next()

        self._go(began)
        light_next()


class OnTrail(Puzzling):
    def __init__(self, stage: Stage, puzzle: puzzles.Listed) -> None:
        start, line = puzzle.moves
        attempt = Attempt.begin(GAMES[puzzle.game].original, puzzle.deal, "random")
        for move in start:
            attempt = attempt.play(move)
        super().__init__(stage, attempt)
        self._puzzle, self.resume_point = puzzle, f"{puzzle.game}/puzzle/{puzzle.number}"
        self._first_try = False
        self._begin(len(start), line)

    @property
    def name(self) -> str:
        return sheets.name(self._puzzle)

    def tools(self) -> list[Tool]:
        return [
            Tool(Do.GAMES, pgettext("screen", "Home"), "games"),
            Tool(Trail(), _("Puzzles"), "puzzle"),
            Tool(Do.SHARE, _("Share"), "share"),
            *self._aids(),
        ]

    def command(self, action: Action) -> bool:
        if action is Do.STOP:  # the game behind a puzzle may be one that the player never chose
            self.stage.hand_back()
            show_home(self.stage)
            return True
        if action is not Do.SHARE:
            return super().command(action)
        title = wording.facts("Summit Solitaire", _(self.stage.game.title), self.name)
        self.stage.host.share("\n".join((title, _("Can you win it?"))), self.resume_point)
        return True

    def result_panel(self) -> ResultPanel | None:
        if not self.state.won:
            return None
        journal, puzzle = self.stage.journal, self._puzzle
        if upcoming := sheets.next_unsolved(journal, puzzle.game, puzzle.number):
            on = Tool(Puzzle(puzzle.game, upcoming.number), _("Next puzzle"), urgent=True)
            text = _("Stage complete! Next: {title}").format(title=_(self._idea(upcoming).title))
            note = text if sheets.is_stage_solved(journal, puzzle) else ""
        else:
            on = Tool(Trail(puzzle.game), _("Puzzles"), urgent=True)
            note = _("That is the whole trail. Well done!")
        stars = (True,) if self._first_try else ()
        return ResultPanel(sheets.solved(self._first_try), stars, (), note, (on,), glad=bool(note))

    def _idea(self, puzzle: puzzles.Listed) -> Idea[Any]:
        return next(idea for idea in self._tagger.ideas if idea.name == puzzle.idea)

    def _introduction(self) -> str:
        return sentences(_("Find the win."), _(self._idea(self._puzzle).advice))

    def _missed(self) -> None:
        self.stage.journal.note_puzzle(self._puzzle.key, solved=False)

    def _solved(self) -> None:
        self._first_try = self.stage.journal.puzzle(self._puzzle.key) is PuzzleMark.NEW
        self.stage.journal.note_puzzle(self._puzzle.key, solved=True)
        self.stage.signal("win", 40)


class Retrying(Puzzling):
    """Until the turn is found, it shows the game's last position, with its cards still hidden."""

    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        super().__init__(stage, attempt._replace(given_up=False))
        self._game, self.open_cards = attempt, False
        self._earlier = ""  # the move that was made at the turn
        self._said = review.looking()
        self.thinking = Thinking(puzzles.turning_point(attempt), self._found)

    @property
    def name(self) -> str:
        return _("Second try")

    def tools(self) -> list[Tool]:
        watch = Tool(Do.WATCH, _("Watch it won"), "play", bool(self._win) and not self.state.won)
        return [Tool(Do.STOP, _("Close"), "close"), watch, *self._aids()]

    def result_panel(self) -> ResultPanel | None:
        if not self.state.won:
            return None
        again = Tool(Do.TRY_AGAIN, _("Try again"), urgent=True)
        return ResultPanel(_("That is one way to win"), tools=(again,))

    def wait(self, reading: bool) -> None:
        at_start = self._attempt.cursor == self._start and not self.suggested
        self.marked = self._earlier if at_start else ""
        if self._win and self._watched_from is None:
            progress = " ".join((self._game.id, str(self._sure), *self._win))
            self.stage.journal.preferences.set({_PROGRESS: progress})

    def _found(self, turn: Turn) -> None:
        if not turn.line:
            self.stage.leave()
            self.stage.say(review.turn_sentence(self._game, turn))
            return
        self.open_cards = True
        self._begin(turn.index, turn.line)
        played = self._game.moves[turn.index : self._game.cursor]
        if played and played[0] not in self._solver.redeals:
            self._earlier = played[0]
            self.stage.host.announce(review.played(self._game, turn.index))
        with suppress(ValueError):
            self._carry_on(*str(self.stage.journal.preferences.get(_PROGRESS)).split(" ", 2))

    def _carry_on(self, game: str, cursor: str = "", moves: str = "") -> None:
        """From where the latest second try was left, if it was this one."""
        win, start = tuple(moves.split()), self._start
        same = game == self._game.id and win[:start] == self._win[:start]
        if same and self.state.after(win[start:]).won:
            for move in win[start : min(int(cursor), len(win) - 1)]:
                self._attempt = self._attempt.play(move)
            self._win = win

    def _introduction(self) -> str:
        marked = _("Last time's move is marked.") if self._earlier else ""
        return sentences(_("Find the win."), marked)

    def _solved(self) -> None:
        """It is the same game, played on with help."""
        stage, won = self.stage, self._game.back_to(self._start)
        for move in self._attempt.moves[self._start :]:
            won = won.play(move)
        cues = stage.cues.copy()
        stage.load(self._game)
        stage.cues = cues  # the cards are already where they belong, and the win is news
        stage.commit(won)
        stage.hand_back().conclude()
