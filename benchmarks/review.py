"""How soon the account of a game is ready, what it finds, and whether each sentence of it is true.

Run as `python -m benchmarks.review`. Times are processor time in this Python. With `--site FOLDER`,
each set of rules' slowest games are also timed in that built page.
"""

import argparse
import random
import re
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median

from game.core.attempt import Attempt
from game.core.ruleset import Ruleset
from game.core.state import State
from game.games import deals
from game.games.account import Account, account_of
from game.games.catalogue import GAMES, RULESETS
from game.search.hindsight import STUDY
from game.search.pausing import UNKNOWN, finish
from game.sheets.account import told

_SLIPS = 0.1  # the share of moves chosen from all that are legal, such as an early shuffle
_GIVING_UP = 0.003  # the chance at each move
_SLOWEST = 5  # games that are timed in the page

_PLAY = """
from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
game = Attempt.begin(RULESETS[{key!r}], {deal}, "random")
for move in {moves!r}:
    game = game.play(move)
"""
_ACCOUNT = """
from game.games.account import account_of
from game.search.pausing import finish
account = finish(account_of(game.rules, game.deal, game.states, game.moves))
"""


def careless_games(rules: Ruleset) -> Iterator[Attempt]:
    """Games that were lost, given up or won with shuffles. One deal in four is unlisted."""
    chance, tagger = random.Random(rules.key), GAMES[rules.game].tagger()
    listed = [number for grade in deals.GRADES for number in deals.numbers(rules, grade)]
    for index in count(1):
        attempt = Attempt.begin(rules, chance.choice(listed) if index % 4 else index, "random")
        while (state := attempt.state).legal and chance.random() > _GIVING_UP:
            plays = [move for move in tagger.tempting(state) if move != "r"]
            attempt = attempt.play(chance.choice(plays * (chance.random() > _SLIPS) or state.legal))
        if attempt.moves and ("s" in attempt.moves or not state.won):
            yield attempt


def account_for(game: Attempt) -> Account:
    return finish(account_of(game.rules, game.deal, game.states, game.moves))


def falsehoods(game: Attempt, account: Account, nodes: int) -> Iterator[str]:
    """What the account says that a solver with so many nodes, or the rules alone, can refute."""
    judge, text = GAMES[game.rules.game].judge(), told(account)
    _kind, index, line = account.turn
    state, numbers = game.states[index], [int(number) for number in re.findall(r"\d+", text)]

    def verdict(state: State) -> str:
        return finish(judge.solver.solve(state, nodes)).verdict

    if "never" in text and verdict(game.states[0]) == "winnable":
        yield "the deal could be won"
    if not account.start:
        return
    if numbers[0] != 1 + index - game.moves[:index].count("s"):
        yield "the move has another number"
    if "s" in line or not account.start.after(line).won:
        yield "the second try cannot be solved"
    if "home" in text:
        had = game.states[(*game.moves, "s").index("s", index)].score
        if numbers[1:] != [state.after(line).score, had] or numbers[1] < had + 3 or len(line) > 15:
            yield "the goal is wrong"
    elif not state.after(line).won:
        yield "there was no win"
    played = game.moves[index] if account.turn.kind == "slipped" else "s"
    if played != "s" and verdict(account.start.play(played)) == "winnable":
        yield "the move that was played lost nothing"
    if "no card was hidden" in text and len(judge.unseen(state)) > 1:
        yield "cards were hidden"
    if "the odds" in text:
        found = finish(judge.compare(game.states, game.moves, index))
        if not (found and found.clear) or verdict(state.play(found.better)) == "lost":
            yield "the odds favoured no winning move"


def unsettled(game: Attempt, start: State) -> bool:
    """Whether a second try has a first move that it can neither refuse nor follow with a hint."""
    solver = GAMES[game.rules.game].solver()
    return any(finish(solver.solve(start.play(m), STUDY)) == UNKNOWN for m in solver.moves(start))


def seconds_in_page(site: Path, games: list[Attempt]) -> list[float]:
    """Processor time of the page's thread. The first game's includes loading the solver."""
    from .driver import browser_on, wait_until_playable

    with browser_on(site) as (browser, url, _):
        page = browser.new_page()
        page.goto(url)
        wait_until_playable(page)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")

        def clock_after(source: str) -> float:
            page.evaluate("source => pyodide.runPython(source)", source)
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

        seconds = []
        for game in games:
            began = clock_after(_PLAY.format(key=game.rules.key, deal=game.deal, moves=game.moves))
            seconds.append(clock_after(_ACCOUNT) - began)
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each set of rules")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    args = parser.parse_args()
    for key in args.rules:
        seconds, found = [], Counter[str]()
        games = list(islice(careless_games(RULESETS[key]), args.games))
        for game in games:
            began = time.process_time()
            account = account_for(game)
            seconds.append(time.process_time() - began)
            found.update(filter(None, (account.turn.kind, account.foresight)))
            found["with an idea"] += bool(account.idea)
            found["unsettled"] += bool(account.start and unsettled(game, account.start))
            for falsehood in falsehoods(game, account, STUDY):
                found["FALSE"] += 1
                print(f"{key} {game.deal} {' '.join(game.moves)}: {falsehood}")
        times = f"{median(seconds):.2f} s, at most {max(seconds):.2f}"
        if args.site:
            slowest = sorted(range(len(games)), key=seconds.__getitem__)[: -_SLOWEST - 1 : -1]
            times += (
                f", in the page {max(seconds_in_page(args.site, [games[n] for n in slowest])):.2f}"
            )
        print(f"{key}: {times}; {dict(sorted(found.items()))}", flush=True)


if __name__ == "__main__":
    main()
