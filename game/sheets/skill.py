"""How the player's wins stand between casual and careful play: lately, by week and by grade."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice

from ..core.formats import first_weekday, written_day, written_number
from ..core.ruleset import Ruleset
from ..core.words import _, later, ngettext, sentences
from ..games.catalogue import GAMES
from ..games.deals import GRADES
from ..journal import skill
from ..journal.journal import Journal
from ..journal.skill import Standing, Trial
from ..ui.blocks import Block, Button, Figure, Gauge, Gauges, Heading, Text
from ..ui.screens import Puzzle
from . import wording
from .puzzles import next_unsolved

_WEEKS = 6
_FEWEST = 3  # the fewest games for which a week or a grade gets a row
_OFTEN, _GAMES_FOR_IDEA = 3, 40  # name an idea once it decided 3 of the last 40 games
_FINDINGS = {
    "careful": later("That looks more like careful play than casual."),
    "casual": later("That looks more like casual play than careful."),
    None: later("It is too soon to tell skill from luck."),
}
_TRENDS = {
    "better": later("You are winning more than you did."),
    "worse": later("You are winning less than you did."),
}


def shown(journal: Journal, rules: Ruleset) -> list[Block]:
    if not (trials := journal.summary(rules).trials):
        text = _("Finish an Easy, Medium or Hard deal, and see how your play compares.")
        return [Text(text), *_commonest_idea(journal, rules.game)]
    method = sentences(
        _("The models are computer players, tried on the same deals as you."),
        _("Only first tries count, and only wins without help."),
        _("A win may take up to three shuffles.") if GAMES[rules.game].boards[0].wins_only else "",
        _("A win by high score is not enough.") if journal.summary(rules).total.beat_high else "",
    )
    blocks = *_lately(trials), *_commonest_idea(journal, rules.game), *_breakdown(trials)
    return [*blocks, Text(method, "note")]


def _commonest_idea(journal: Journal, game: str) -> list[Block]:
    results = journal.results(*(preset.rules for preset in GAMES[game].presets))
    records = islice(results, _GAMES_FOR_IDEA)
    counts = Counter(record.idea for record in records if record.idea and not record.demo)
    if max(counts.values(), default=0) < _OFTEN:
        return []
    idea = max(GAMES[game].tagger().ideas, key=lambda idea: counts[idea.name])
    unsolved = next_unsolved(journal, game, idea=idea.name)
    blocks: list[Block] = [
        Heading(_("Where your games most often turn")),
        Text(_(idea.title), "lead"),
        Text(_(idea.advice), "note"),
    ]
    if unsolved:
        blocks.append(Button(_("Try its puzzles"), Puzzle(game, unsolved.number)))
    return blocks


def _lately(trials: Sequence[Trial]) -> list[Block]:
    latest, trend = trials[-skill.LATEST :], skill.trend(trials)
    title = ngettext(
        "Wins in {count} graded deal",
        "Wins in your last {count} graded deals",
        len(latest),
    ).format(count=len(latest))
    finding = sentences(_(_FINDINGS[skill.likeness(latest)]), _(_TRENDS[trend]) if trend else "")
    gauge = _gauge("", latest)._replace(value="")
    return [Heading(title), Gauges((gauge,), _key(Standing.of(latest))), Text(finding)]


def _breakdown(trials: Sequence[Trial]) -> list[Block]:
    """Gauges by week and by grade, wherever there is more than one to compare."""
    weeks = sorted({_week(trial) for trial in trials})[-_WEEKS:]
    tables = {
        _("Week by week"): {written_day(w): [t for t in trials if _week(t) == w] for w in weeks},
        _("By grade"): {wording.kind(g): [t for t in trials if t.grade == g] for g in GRADES},
    }
    blocks: list[Block] = []
    for title, rows in tables.items():
        gauges = tuple(_gauge(name, part) for name, part in rows.items() if len(part) >= _FEWEST)
        if len(gauges) > 1:
            blocks += Heading(title), Gauges(gauges)
    return blocks


def _week(trial: Trial) -> date:
    day = date.fromisoformat(trial.day)
    return day - timedelta((day.weekday() - first_weekday()) % 7)


def _key(standing: Standing) -> tuple[Figure, ...]:
    decimals = int(standing.games < 10)  # whole wins would hide the difference between the models
    return (
        Figure(_("Casual model"), written_number(standing.casual, decimals)),
        Figure(_("You"), written_number(standing.won)),
        Figure(_("Careful model"), written_number(standing.careful, decimals)),
    )


def _gauge(label: str, trials: Sequence[Trial]) -> Gauge:
    games, won, casual, careful = standing = Standing.of(trials)
    value = _("{won} of {games}").format(won=won, games=games)
    one, you, other = _key(standing)
    spoken = wording.facts(label, you._replace(value=value).spoken, one.spoken, other.spoken)
    return Gauge(label, value, spoken, (casual / games, won / games, careful / games))
