"""The end of a game: how it came out, against the guide and against the player's earlier games."""

from collections.abc import Mapping
from datetime import date

from ..core.attempt import Attempt
from ..core.formats import written_number, written_time
from ..core.names import MAX_NAME
from ..core.result import Result
from ..core.words import _, sentences
from ..games import par
from ..games.catalogue import GAMES
from ..journal.journal import Journal
from ..ui.actions import Browse, Do
from ..ui.blocks import (
    Block,
    Button,
    Example,
    Examples,
    Field,
    Figure,
    Figures,
    Item,
    Menu,
    Sheet,
    Text,
)
from . import scores, today, wording

Pars = Mapping[str, Result]


def headline(attempt: Attempt) -> str:
    if attempt.given_up:
        return _("Given up")
    if not attempt.won:
        return _("Game over")
    return _("Won with help") if attempt.assisted else _(GAMES[attempt.rules.game].triumph)


def is_new_high(journal: Journal, attempt: Attempt) -> bool:
    """Whether this attempt tops a table, with a figure better than an earlier game's."""
    for board in GAMES[attempt.rules.game].boards:
        top = journal.summary(attempt.rules).top(board, attempt.kind)
        if len(top) > 1 and top[0].id == attempt.id and not attempt.assisted:
            first, second = (board.figure(high.result) for high in top[:2])
            if board.figure(attempt.result) == first != second:
                return True
    return False


def result(journal: Journal, attempt: Attempt, pars: Pars) -> Sheet:
    game, state = GAMES[attempt.rules.game], attempt.state
    best, place = is_new_high(journal, attempt), _place(journal, attempt)
    standing = par.standing(attempt.rules, attempt.result, pars)
    triumph = best or (not attempt.assisted and standing >= par.LEVEL)
    lead = sentences(_("New high score!") if best else "", _against(attempt, pars))
    table = Example(
        game.table.miniature(state, attempt.states[0]), "", "", game.id if attempt.won else ""
    )
    blocks: list[Block] = [
        Text(lead, "triumph" if triumph else "lead"),
        Examples((table,)),
        _figures(attempt, pars),
    ]
    notes = [_ending(attempt)]
    if attempt.day and _is_retry(journal, attempt):
        notes.append(today.replay_note())
    if place > 1:
        notes.append(_("This game is number {place} in your top ten.").format(place=place))
    if attempt.assisted:
        notes.append(_("It was played with help, so this score stays out of the high scores."))
    if note := sentences(*notes):
        blocks.append(Text(note, "note"))
    if place and (attempt.won or best) and not (journal.settings.asked or journal.settings.name):
        label = _("Your name, in up to {count} characters")
        blocks.append(Field("name", label.format(count=MAX_NAME), optional=True))
    blocks.append(Menu(_items(journal, attempt, bool(place))))
    buttons = Button(_("Review"), Do.REVIEW), Button(_("Next game"), Do.NEXT_GAME, "primary")
    return Sheet("result", headline(attempt), tuple(blocks), buttons)


def share_text(journal: Journal, attempt: Attempt, pars: Pars) -> str:
    """It shows how far the player got, and gives away no card."""
    game, deal = GAMES[attempt.rules.game], wording.deal(attempt.kind, attempt.deal, attempt.day)
    number = f"#{attempt.deal}" if attempt.day else ""  # the text may have to go without its link
    title = wording.facts("Summit Solitaire", wording.rules(attempt.rules), deal, number)
    if not attempt.finished:
        return "\n".join((title, _("Can you win it?")))
    figures = (
        _("{label}: {value}").format(label=figure.label, value=figure.value)
        for figure in _figures(attempt, pars).figures
    )
    if attempt.won:
        outcome = _("Won with help") if attempt.assisted else _("Won")
    else:
        outcome = _("Not won")
    if attempt.day and _is_retry(journal, attempt):
        outcome = _("{score} (replay)").format(score=outcome)
    elif attempt.day:
        marks = today.marks_of(journal, game, date.fromisoformat(attempt.day))
        outcome += " " + "".join("★" if earned else "☆" for earned in today.stars(marks))
    return "\n".join((title, game.table.pictogram(attempt.state), wording.facts(outcome, *figures)))


def _against(attempt: Attempt, pars: Pars) -> str:
    if attempt.demo:
        return _("The Demo played in this game.")
    if not pars:
        return _("The guide is playing this deal, to compare…")
    standing = par.standing(attempt.rules, attempt.result, pars)
    if attempt.assisted:
        return {
            par.AHEAD: _("With help, this beat the guide's own game."),
            par.LEVEL: _("With help, this matched the guide's own game."),
            par.BEHIND: _("The guide did better on this deal."),
        }[standing]
    return {
        par.AHEAD: _("You beat the guide!"),
        par.LEVEL: _("You matched the guide!"),
        par.BEHIND: _("The guide did better on this deal."),
    }[standing]


def _figures(attempt: Attempt, pars: Pars) -> Figures:
    """For each table of high scores, the player's figure beside the guide's."""
    ours, figures = attempt.result, []
    for board in GAMES[attempt.rules.game].boards:
        theirs = pars.get(board.aim)
        if board.wins_only and ours.won:
            figures.append(Figure(_(board.column), written_number(board.figure(ours))))
            if theirs and theirs.won:
                figures.append(Figure(_(board.par), written_number(board.figure(theirs))))
    if not figures:
        figures.append(Figure(_("Score"), str(ours.score)))
        if pars:
            figures.append(Figure(_("Guide's score"), str(max(p.score for p in pars.values()))))
    return Figures((*figures, Figure(_("Time"), written_time(attempt.millis))))


def _is_retry(journal: Journal, attempt: Attempt) -> bool:
    copy = journal.line(attempt.id, attempt.writer)
    return bool(copy and copy.retry)


def _ending(attempt: Attempt) -> str:
    table = GAMES[attempt.rules.game].table
    if attempt.won:
        return "" if attempt.demo else table.praise(attempt.state)
    return "" if attempt.given_up else table.ending(attempt.state)


def _place(journal: Journal, attempt: Attempt) -> int:
    """This result's best place in a top ten, or 0."""
    summary = journal.summary(attempt.rules)
    places = (
        place
        for board in GAMES[attempt.rules.game].boards
        for place, high in enumerate(summary.top(board, attempt.kind), 1)
        if high.id == attempt.id and not attempt.assisted
    )
    return min(places, default=0)


def _items(journal: Journal, attempt: Attempt, ranked: bool) -> tuple[Item, ...]:
    game, items = GAMES[attempt.rules.game], []
    if attempt.day:
        marks = today.marks_of(journal, game, date.fromisoformat(attempt.day))
        label = wording.deal(attempt.kind, attempt.deal, attempt.day)
        items.append(
            Item(label, Do.GAMES, "today", today.marks_in_words(marks), today.stars(marks))
        )
    items += [
        Item(_("Share"), Do.SHARE, "share"),
        Item(_("Replay game"), Do.REPLAY, "replay"),
        Item(scores.title(game), Browse("scores"), "scores"),
    ]
    if ranked and (journal.settings.asked or journal.settings.name):
        items.append(Item(_("Your name"), Do.NAME, "name", journal.settings.name))
    return tuple(items)
