"""History: the player's games, the unfinished ones first."""

from datetime import date
from functools import partial
from itertools import chain, islice

from ..core.formats import written_day, written_number, written_time
from ..core.words import _, pgettext
from ..games.catalogue import GAMES, RULESETS
from ..journal.copies import Copy, Ending
from ..journal.journal import Journal
from ..journal.recording import attempt_of
from ..ui.actions import Browse, Do, Past
from ..ui.blocks import (
    Block,
    Button,
    Example,
    Examples,
    Figure,
    Figures,
    Heading,
    Item,
    Menu,
    Sheet,
    Text,
)
from . import wording

PAGE = 20


def history(journal: Journal, page: int) -> Sheet:
    ended = ((entry.described, entry.ending) for entry in journal.finished())
    games = chain(
        ((copy, None) for copy in journal.unfinished()),
        (pair for pair in ended if pair[0].closed or not pair[0].moves),
    )
    shown: list[tuple[Copy, Ending | None]] = list(
        islice(games, (page - 1) * PAGE, page * PAGE + 1)
    )
    waiting = tuple(_item(copy, None) for copy, ending in shown[:PAGE] if not ending)
    over = tuple(_item(copy, ending) for copy, ending in shown[:PAGE] if ending)
    blocks: list[Block] = [] if journal.saving else [Text(wording.unsaved(), "error")]
    if waiting:
        blocks += [Heading(_("Unfinished")), Menu(waiting)]
    if over:
        blocks += [Heading(pgettext("games", "Finished")), Menu(over)]
    if not shown:
        blocks.append(Text(_("Nothing here yet. A game is listed from its first move.")))
    buttons = []
    if page > 1:
        buttons.append(Button(_("Newer"), Browse("history", page=page - 1)))
    if len(shown) > PAGE:
        buttons.append(Button(_("Older"), Browse("history", page=page + 1)))
    return Sheet(f"history {page}", _("History"), tuple(blocks), tuple(buttons), back=Do.BACK)


def one_game(copy: Copy) -> Sheet:
    past = partial(Past, attempt=copy.id, writer=copy.writer)
    rules = RULESETS[copy.rules]
    ending = copy.endings[0] if copy.endings and copy.closed else None
    blocks: list[Block] = [
        Text(wording.facts(_deal(copy), _standing(copy, ending), _when(copy)), "note")
    ]
    items = []
    if copy.moves:
        attempt = attempt_of(copy)
        rows = GAMES[rules.game].table.miniature(attempt.state, attempt.states[0])
        figures = (
            Figure(_("Score"), str(attempt.state.score)),
            Figure(_("Moves"), written_number(attempt.result.moves)),
            Figure(_("Time"), written_time(copy.millis)),
        )
        blocks += [Examples((Example(rows, "", ""),)), Figures(figures)]
        items.append(Item(_("Review"), past("review"), "review"))
    else:
        blocks.append(Text(_("Its moves were not kept, so it cannot be reviewed.")))
    if copy.deal:
        items.append(Item(_("Replay"), past("replay"), "replay"))
    blocks.append(Menu((*items, Item(_("Delete"), past("delete"), "delete"))))
    label = _("Open") if copy.closed else _("Resume")
    buttons = (Button(label, past("resume"), "primary"),) if copy.moves else ()
    return Sheet("past", wording.rules(rules), tuple(blocks), buttons, Browse("history"))


def _item(copy: Copy, ending: Ending | None) -> Item:
    label = wording.facts(wording.rules(RULESETS[copy.rules]), _deal(copy))
    score = _("Score {score}").format(score=ending.score if ending else copy.score)
    detail = wording.facts(_standing(copy, ending), score, _when(copy))
    won = ending is not None and ending.result.won
    icon = "play" if not ending else "star" if won else "give-up"
    return Item(label, Past("show", copy.id, copy.writer), icon, detail)


def _deal(copy: Copy) -> str:
    return wording.deal(copy.kind, copy.deal, copy.day) if copy.deal else ""


def _when(copy: Copy) -> str:
    return written_day(date.fromtimestamp(copy.touched / 1000))


def _standing(copy: Copy, ending: Ending | None) -> str:
    if not copy.closed and not ending:
        lost = any(earlier.counts for earlier in copy.endings)
        return _("Lost, and taken up again") if lost else _("In progress")
    if not ending or not ending.counts:
        return ""
    if ending.result.won:
        return _("Won") if ending.outcome == "won" else _("Won with help")
    return _("Given up") if copy.given_up else _("Not won")
