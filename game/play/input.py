"""What the player's hands ask of the Stage, and the answer that they feel."""

from ..core.state import Refused
from ..ui import events
from ..ui.actions import Play
from ..ui.chrome import spoken
from ..ui.gestures import Controls, Input
from ..ui.scene import Cue, Scene
from ..ui.table import Lift, Refuse
from .actions import perform
from .stage import Stage


def take_input(stage: Stage, controls: Controls, scene: Scene, event: Input) -> None:
    if isinstance(event, events.Press):
        pressed = scene.control_at(event.x, event.y)
        if pressed in scene.places and stage.mode.touched():
            return
    table, state, held = stage.game.table, stage.mode.state, controls.held
    match controls.read(event, scene, table, state):
        case Play(move):
            try:
                stage.mode.play(move)
            except Refused as refusal:
                _refuse(stage, controls, str(refusal))
        case Refuse(reason):
            _refuse(stage, controls, reason)
        case Lift(place, prompt):
            stage.toast = None
            control = scene.control(place or held)
            name = control.label if control else ""
            if place:
                stage.signal("lift", 5)
            stage.host.announce(f"{'Selected' if place else 'Put back'}: {name}.")
            if prompt:
                stage.say(prompt)
        case action if action:
            perform(stage, str(action))


def _refuse(stage: Stage, controls: Controls, reason: str) -> None:
    piles = stage.game.table.candidates(stage.mode.state, controls.held)
    stage.say(reason, spoken(piles) if piles else "")
    stage.signal("refuse", 25)
    stage.cues.append(Cue("shake", controls.pointer))
