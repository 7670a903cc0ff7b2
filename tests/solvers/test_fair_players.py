import random
import re
from dataclasses import replace
from graphlib import CycleError

import pytest

from game.core.cards import PACK
from game.games.catalogue import GAMES
from game.games.montana import rows
from game.games.montana.puzzle import MontanaPuzzle
from game.games.montana.rules import MAX_SHUFFLES
from game.games.mountain.rules import NAMES, fit
from game.games.pyramid.rules import cards_of
from game.search.following import Follower, play
from game.search.guide import DEMO
from game.search.pausing import finish
from game.search.puzzle import NO_FLOOR

from ..known import start
from .positions import PLAYERS, simple_game, wander

EFFORT = 2  # little, since hardly anything here depends on how well it plays
NAMED = {card.name: card for card in PACK}


def advise(game, state, aim):
    return finish(GAMES[game].guide().advise(state, aim, EFFORT))


def with_other_secrets(state, seed):
    if hasattr(state, "seed"):
        return replace(state, seed=state.seed + 1 + seed)
    return replace(state, stock=tuple(random.Random(seed).sample(state.stock, len(state.stock))))


@pytest.fixture(scope="module", params=PLAYERS, ids="-".join)
def hinted(request):
    """Games finished by hints from where a careless player left off: each position and its hint."""
    game, aim = request.param
    games = []
    for number in range(1, {"montana": 4, "mountain": 9, "pyramid": 25}[game]):
        state, steps = wander(start(game, number), 3 * (number % 4), number), []
        while len(steps) < 1000 and (advice := advise(game, state, aim)):
            steps.append((state, advice))
            state = state.play(advice.move)
        games.append((steps, state))
    return game, aim, games


def test_following_hints_ends_the_game_without_a_repeat(hinted):
    game, _, games = hinted
    for steps, end in games:
        assert all(advice.move in state.legal for state, advice in steps)
        assert end.status != "playing"
        seen = [(s.places, s.shuffles) if game == "montana" else s for s, _ in steps]
        assert len(set(seen)) == len(seen)


def test_unseen_cards_and_earlier_hints_change_nothing(hinted):
    game, aim, games = hinted
    guide = GAMES[game].guide()
    choices = [step for steps, _ in games for step in steps if len(step[0].legal) > 1]
    for seed, (state, advice) in enumerate(random.Random(1).sample(choices, 40)):
        rows.row_merit.cache_clear()
        other = with_other_secrets(state, seed)
        assert advise(game, other, aim) == advice
        assert guide.simple(other) == guide.simple(state)


def test_every_reason_is_true(hinted):
    game, _, games = hinted
    for steps, _ in games:
        for state, (move, reason, _) in steps:
            assert reason == reason.lower() and not reason.endswith(".") and len(reason) < 60
            claims = {"mountain": mountain_claims, "montana": montana_claims}.get(
                game, pyramid_claims
            )
            checks = [
                check(*(NAMED.get(word) or int(word) for word in match.groups()))
                for pattern, check in claims(state, move, state.play(move)).items()
                if (match := re.fullmatch(pattern.replace("CARD", r"(\w+ of \w+)"), reason))
            ]
            assert checks == [True], (reason, move, state)


def mountain_claims(state, move, after):
    def chances(supports):
        return sum(bool(fit(card, *supports)) for card in state.stock)

    opened = [chances(two) for s, two in after.open_slots.items() if s not in state.open_slots]
    top = state.waste[-1:]
    return {
        "the waste is empty": lambda: not top,
        "the CARD fits nowhere": lambda card: top == (card,) and state.legal == ("d",),
        "waiting looks better than placing the CARD": lambda c: top == (c,) and move == "d",
        "reaches the peak": lambda: after.won,
        "uncovers the CARD, which fits too": lambda c: (
            after.waste[-1] == c and after.legal[-1] != "d"
        ),
        "keeps both slots above fillable": lambda: len(opened) == 2 and all(opened),
        r"opens a slot that (\d+) unseen cards fit": lambda count: opened == [count],
        "no unseen card fits there": lambda: not chances(state.open_slots[NAMES.index(move)]),
        r"scores (\d) points?": lambda points: after.score - state.score == points,
    }


def pyramid_claims(state, move, after):
    new = set(after.in_play) - set(state.in_play)
    freed = new & set(after.places)
    return {
        "a king goes alone, and keeping it never helps": lambda: move in ("KC", "KD", "KH", "KS"),
        "nothing in play makes 13": lambda: state.legal == ("d",),
        "waiting looks better than pairing now": lambda: move == "d" and len(state.legal) > 1,
        "clears the pyramid": lambda: after.won,
        "frees the CARD": lambda card: freed == {card},
        "frees the CARD and the CARD": lambda *cards: freed == set(cards),
        r"frees (\d) cards": lambda count: len(freed) == count,
        "uncovers the CARD in the waste": lambda card: card in new and after.waste[-1] == card,
        "uses the CARD from the waste": lambda c: state.waste[-1] == c and c in cards_of(move),
        "takes two cards off the pyramid": lambda: after.score - state.score == 2,
    }


def montana_claims(state, move, after):
    def can_reach(home, moves):
        """Checked in full for a short plan. A long one can only be checked for sense."""
        if moves > 7:
            return state.score < home <= 48
        layer = {after}
        for _ in range(moves - 1):
            layer = {s.play(m) for s in layer for m in s.legal if m != "s"}
        return any(s.score == home for s in layer)

    return {
        "no card can move": lambda: state.stuck,
        "sees no plan that is worth (?:its moves|playing)": lambda: move == "s" and not state.stuck,
        "wins the game": lambda: after.won,
        r"wins in (\d+) moves": lambda moves: can_reach(48, moves),
        "brings a card home": lambda: after.score == state.score + 1,
        r"brings (\d+) cards home": lambda count: after.score == state.score + count,
        r"leads to (\d+) more cards? home in (\d+) moves": lambda n, m: can_reach(
            state.score + n, m
        ),
        "no gain is in sight, but it can still move": lambda: state.shuffles == MAX_SHUFFLES,
    }


def test_it_beats_simple_play_on_the_same_positions(hinted):
    game, _, games = hinted

    def result(end):
        return -end.moves if game == "montana" else end.score

    simple = [list(play(steps[0][0], GAMES[game].guide().simple))[-1][1] for steps, _ in games]
    assert sum(result(end) for _, end in games) > len(games) + sum(map(result, simple))


def moves_within_reach(puzzle, limit):
    """Each line that the puzzle allows, depth first. None may meet a position twice."""
    waiting, done = [(puzzle.start, frozenset())], set()
    while waiting and len(done) < limit:
        node, path = waiting.pop()
        if node[1] in path:
            raise CycleError(puzzle.line(node))
        if node[1] not in done:
            done.add(node[1])
            waiting += [(child, path | {node[1]}) for child in puzzle.children(node, NO_FLOOR)]
            yield puzzle.line(node)


def test_settling_twos_can_change_rows_but_never_go_round():
    """Whatever the Montana player might choose, and not only what it does."""
    starts = [start("montana", number) for number in range(1, 40)]
    lines = [
        line
        for s in starts
        for line in moves_within_reach(MontanaPuzzle(s, restless_twos=False), 200)
    ]
    assert any(sum(move.startswith("2H") for move in line) == 2 for line in lines)
    with pytest.raises(CycleError):
        [list(moves_within_reach(MontanaPuzzle(state), 200)) for state in starts]


@pytest.mark.parametrize("aim", ["shuffles", "moves"])
def test_with_no_shuffle_left_hints_go_on_to_the_end(aim):
    for number in range(1, 4):
        state = replace(wander(start("montana", number), 15, number), shuffles=MAX_SHUFFLES)
        for effort in (EFFORT, DEMO):
            end, follower = state, Follower(GAMES["montana"].guide(), aim, effort)
            while advice := finish(follower.advise(end)):
                end = end.play(advice.move)
            assert end.status != "playing"


def test_the_demos_plan_stops_at_the_shuffle_and_does_not_know_what_that_will_deal():
    state, advise = start("montana", 1), GAMES["montana"].guide().advise
    plan = finish(advise(state, "shuffles", DEMO))
    assert "s" not in plan.then[:-1]
    assert state.after((plan.move, *plan.then)).score > state.score
    assert finish(advise(replace(state, seed=2), "shuffles", DEMO)) == plan


def test_a_stuck_montana_player_is_pointed_to_the_shuffle():
    stuck = next(state for state in simple_game("montana", 1)[0] if state.stuck)
    assert advise("montana", stuck, "moves")[:2] == ("s", "no card can move")


@pytest.mark.parametrize("game", GAMES)
def test_simple_play_ends_every_game(game):
    assert all(simple_game(game, number)[0][-1].status != "playing" for number in range(1, 15))
