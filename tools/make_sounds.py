"""Synthesise the game's sounds: `python tools/make_sounds.py [folder]`.

There are two instruments, a wooden bar and a brush of paper. The tunes keep to one pentatonic
scale, so sounds that overlap in quick play still agree.
"""

import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 16_000  # nothing here is bright enough to need more
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"

G3, A3, C4, E4, G4, A4, C5, E5, G5, C6 = (
    440 * 2 ** (semitones / 12) for semitones in (-14, -12, -9, -5, -2, 0, 3, 7, 10, 15)
)

Samples = list[float]


def bar(pitch: float, seconds: float) -> Samples:
    """A soft mallet on a wooden bar, whose overtones die sooner than its note."""

    def at(time: float) -> float:
        return sum(
            level * math.sin(math.tau * pitch * multiple * time) * math.exp(-decay * time / seconds)
            for multiple, level, decay in ((1, 1.0, 5), (2, 0.25, 8), (4, 0.12, 18))
        )

    return faded([at(index / RATE) for index in range(round(seconds * RATE))], attack=0.004)


def brush(seconds: float, brightness: float, attack: float) -> Samples:
    """One card sliding over another: noise, without its hiss or its rumble."""
    noise = random.Random(round(seconds * RATE))
    count = round(seconds * RATE)
    once = twice = rumble = 0.0
    samples = []
    for index in range(count):
        once += brightness * (2 * noise.random() - 1 - once)
        twice += brightness * (once - twice)
        rumble += 0.12 * (twice - rumble)
        samples.append(4 * (twice - rumble) * (1 - index / count) ** 2)
    return faded(samples, attack)


def faded(samples: Samples, attack: float) -> Samples:
    """Starting and ending at nothing, since any step is heard as a click."""
    last = len(samples) - 1
    return [
        sample * min(1, index / (attack * RATE), (last - index) / (0.2 * last))
        for index, sample in enumerate(samples)
    ]


def mix(peak: float, *parts: tuple[float, float, Samples]) -> Samples:
    """Parts, each with its start in seconds and its level, scaled to this share of full volume."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            mixed[index] += level * sample
    gain = peak / max(map(abs, mixed))
    return [gain * sample for sample in mixed]


def compose() -> dict[str, Samples]:
    riffle = [
        (0.034 * card, 0.4 + math.sin(math.pi * card / 11), brush(0.04 + card / 900, 0.5, 0.004))
        for card in range(11)
    ]
    fanfare = [(0.09 * beat, 0.7, bar(pitch, 0.4)) for beat, pitch in enumerate((G4, C5, E5, G5))]
    chord = [(0.4, 0.8, bar(C6, 0.6)), (0.4, 0.4, bar(E5, 0.6)), (0.4, 0.5, bar(C4, 0.6))]
    return {
        "draw": mix(0.16, (0, 1, brush(0.1, 0.45, 0.025)), (0.055, 0.25, bar(C4, 0.05))),
        "place": mix(0.26, (0, 0.7, brush(0.03, 0.4, 0.002)), (0.002, 1, bar(G4, 0.14))),
        "lift": mix(0.13, (0, 0.6, brush(0.04, 0.5, 0.012)), (0.01, 1, bar(E5, 0.07))),
        "refuse": mix(0.24, (0, 1, bar(A3, 0.09)), (0.085, 0.9, bar(G3, 0.12))),
        "shuffle": mix(0.18, *riffle, (0.4, 0.8, bar(C4, 0.07))),
        "undo": mix(0.16, (0, 0.8, bar(A4, 0.07)), (0.055, 1, bar(E4, 0.1))),
        "win": mix(0.34, *fanfare, *chord),
        "over": mix(
            0.22, (0, 0.8, bar(G4, 0.25)), (0.12, 0.8, bar(E4, 0.25)), (0.24, 1, bar(C4, 0.3))
        ),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in compose().items():
        # Not .wav, a name that pygbag refuses to pack.
        with wave.open(str(folder / f"{name}.wave"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            levels = (round(32767 * sample) for sample in samples)
            file.writeframes(struct.pack(f"={len(samples)}h", *levels))


if __name__ == "__main__":
    write_sounds(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
