"""The menu, settings, help and short messages."""

from collections.abc import Sequence

from ..core.cards import Card
from ..core.session import Session
from ..core.settings import THEMES, TIMER_SECONDS, Settings
from ..games.catalogue import GAMES
from ..games.game import Game
from ..storage.shelf import Shelf
from ..storage.transfer import Merged
from ..ui.blocks import (
    DISMISS,
    Block,
    Button,
    Choice,
    Example,
    Examples,
    Heading,
    Hyperlink,
    Item,
    Menu,
    Sheet,
    Switch,
    Text,
)
from ..ui.events import Installation
from ..ui.table import counted

OK = Button("OK", DISMISS, "primary")
DONE = Button("Done", DISMISS, "primary")
CANCEL = Button("Cancel", DISMISS)


def menu(shelf: Shelf, session: Session, chosen: Settings, installation: Installation) -> Sheet:
    game, left = shelf.game, shelf.left.value
    this_game = [Item("How to play", "help", "help"), Item("Replay game", "replay", "replay")]
    if session.finished:
        this_game.append(Item("Review", "review", "review", "Step through the game"))
    else:
        this_game += [
            Item("Demo", "demo", "play", "The computer plays on, without peeking"),
            Item("Can this still be won?", "verdict", "solver", "The solver sees every card"),
        ]
    if left:
        detail = f"Deal {left.deal}, at move {left.cursor}"
        this_game.append(Item("Back to the game that you left", "return", "undo", detail))
    records = (
        Item("Daily deal", "calendar", "calendar"),
        Item(scores_title(game), "scores", "scores"),
        Item("Statistics", "statistics", "stats"),
        Item("Share this deal", "share", "share"),
        Item("Settings", "settings", "settings"),
    )
    offers = [Item("Update", "update", "install", "A new version is ready")] * installation.update
    if installation.install:
        offers.append(Item("Install", "install", "install", "Keep it on your home screen"))
    blocks = [
        Menu(tuple(this_game)),
        Menu((*offers, *records)),
        *_options(game, chosen, "menu"),
        Menu((Item("About", "about", "about"), Item("Quit", "quit", "quit", "Your game is kept"))),
    ]
    if installation.offline:
        blocks.append(Text("Ready offline", "note"))
    return Sheet("menu", game.title, tuple(blocks))


def scores_title(game: Game) -> str:
    return game.boards[0].title if len(game.boards) == 1 else "Best scores"


def _switch(chosen: Settings, sheet: str, name: str, label: str, detail: str = "") -> Switch:
    return Switch(label, f"set:{sheet}:{name}", getattr(chosen, name), detail)


def _choice(chosen: Settings, sheet: str, name: str, label: str, values: Sequence[str]) -> Choice:
    options = tuple(Button(value.title(), f"set:{sheet}:{name}:{value}") for value in values)
    value = getattr(chosen, name)
    return Choice(label, options, values.index(value) if value in values else 0)


def _options(game: Game, chosen: Settings, sheet: str) -> list[Block]:
    """The settings that only this game has."""
    seconds = TIMER_SECONDS[chosen.speed]
    options: dict[str, list[Block]] = {
        "timer": [
            _switch(chosen, sheet, "timer", "Timer", f"Draws for you every {seconds} seconds"),
            _choice(chosen, sheet, "speed", "Timer speed", list(TIMER_SECONDS))._replace(
                enabled=chosen.timer
            ),
        ],
        "big_cards": [
            _switch(chosen, sheet, "big_cards", "Big Cards", "Upright, the rows become columns")
        ],
    }
    return [block for name in game.options for block in options[name]]


def settings(game: Game, chosen: Settings, notices: Sequence[str], in_browser: bool) -> Sheet:
    def switch(name: str, label: str, detail: str = "") -> Switch:
        return _switch(chosen, "settings", name, label, detail)

    own = _options(game, chosen, "settings")
    if len(aims := game.guide().aims) > 1:
        own.append(_choice(chosen, "settings", "aim", "Hints and the Demo aim at fewest", aims))
    blocks = (
        *([Heading(game.title), *own] if own else []),
        Heading("Look and feel"),
        _choice(chosen, "settings", "theme", "Theme", THEMES),
        switch("four_colour", "Four-colour suits"),
        switch("left_handed", "Left-handed", "The stock and toolbar change sides"),
        switch("reduced_motion", "Reduce motion", "Also follows your device's setting"),
        switch("sound", "Sound"),
        *[switch("haptics", "Haptics", "Where the device has them")] * in_browser,
        Heading("Marks"),
        switch("mark_moves", "Playable cards and slots"),
        switch("mark_gaps", "Dead gaps and home runs", "In Montana"),
        switch("mark_wants", "The card that a gap wants", "In Montana"),
        Heading("Your data"),
        *(Text(notice, "error") for notice in notices),
        Menu(
            (
                Item("Export", "export", "export", "Games, scores and settings, as one file"),
                Item("Import", "import", "import", "Merges a file with what is here"),
            )
        ),
    )
    return Sheet("settings", "Settings", blocks, (DONE,), back="menu")


def rules(game: Game) -> Sheet:
    keys = "Ctrl+Z undoes and Ctrl+Y redoes. H hints, N deals, G lists the games, M is the menu."
    blocks = (
        *game.help(game.original).rules,
        Heading("Keyboard"),
        Text(f"{game.help(game.original).keys} {keys}"),
    )
    buttons = Button("Take the lesson", "lesson"), DONE
    return Sheet("help", f"How to play {game.title}", blocks, buttons, "menu", game.id)


def about(in_browser: bool) -> Sheet:
    blocks: list[Block] = [
        Text("Three patience games from old home computers.", "lead"),
        Text("No adverts, no account and no server. Your games and scores stay on this device."),
        Heading("The originals"),
        *(Text(game.credit) for game in GAMES.values()),
        Text("None of their code or art is used.", "note"),
        Heading("Made with"),
        Text(
            "Python, pygame-ce, SDL, Pyodide and pygbag. The typeface is Barlow, by Jeremy Tribby."
        ),
        Text("Summit Solitaire is free software, under the MIT licence.", "note"),
    ]
    if in_browser:
        blocks.append(Hyperlink("Third-party licences", "licences.txt"))
    return Sheet("about", "Summit Solitaire", tuple(blocks), (DONE,), "menu", "mountain")


def waste(cards: Sequence[Card]) -> Sheet:
    if not cards:
        return Sheet("waste", "The waste", (Text("It is empty. Tap the stock to draw."),), (OK,))
    codes = tuple(map(str, cards))
    rows = tuple(codes[start : start + 7] for start in range(0, len(codes), 7))
    note = Text(
        f"{counted(len(cards), 'card')}, from the top down. Only the top one can be played."
    )
    return Sheet("waste", "The waste", (note, Examples((Example(rows, "", ""),))), (OK,))


def assist_warning(action: str) -> Sheet:
    text = (
        "Undo, hints, the solver and the Demo make a game assisted. It still counts as played, and "
        "a win shows as an assisted win, but it does not enter the high scores."
    )
    blocks = Text(text), Text("You will not be asked again.", "note")
    buttons = CANCEL, Button("Go ahead", f"accept:{action}", "primary")
    return Sheet("assist", "Play with help?", blocks, buttons)


def leaving(session: Session) -> tuple[Text, ...]:
    """What starting another game does to this one."""
    outcome = "played" if session.demo else f"played and lost, on a score of {session.state.score}"
    text = f"Your game in progress will count as {outcome}, unless you go back to it from the Menu."
    return (Text(text),) if session.in_progress else ()


def confirm_replay(session: Session) -> Sheet:
    buttons = CANCEL, Button("Replay", "replay:sure", "primary")
    return Sheet("replay", "Start this deal again?", leaving(session), buttons)


def install_by_hand() -> Sheet:
    blocks = (
        Text("Tap the browser's Share button, then Add to Home Screen."),
        Text("The installed app has its own storage. Export here and import there to move over."),
    )
    return Sheet("install", "Install", blocks, (OK,), back="menu")


def message(title: str, text: str) -> Sheet:
    return Sheet("message", title, (Text(text),), (OK,))


def imported(merged: Merged, notices: Sequence[str]) -> Sheet:
    added = counted(merged.results, "result")
    blocks = [Text(f"The file is merged with what was here, adding {added}.")]
    for title in merged.crowded:
        room = "the one on the table and the latest other, which is in the Menu"
        blocks.append(Text(f"Of the unfinished {title} games, there is room only for {room}."))
    blocks += [Text(notice, "error") for notice in notices]
    return Sheet("imported", "Imported", tuple(blocks), (OK,))


def failure(trace: str) -> Sheet:
    blocks = (
        Text("The game hit an error. Your moves so far are kept, and you can play on."),
        Text(trace.strip().splitlines()[-1][:200], "note"),
    )
    return Sheet("failure", "Something went wrong", blocks, (OK,))
