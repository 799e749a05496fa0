"""Makes the files in resources/sounds: python -m tools.make_sounds."""

import math
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "resources" / "sounds"
RATE = 22_050
LOUDEST = 0.16
"""As a share of full scale."""
SOUNDS = {
    "move": [(0.0, 620.0, 0.018), (0.0, 1490.0, 0.007)],
    "win": [(0.10, 523.3, 0.1), (0.21, 659.3, 0.1), (0.32, 784.0, 0.1), (0.43, 1046.5, 0.16)],
    "end": [(0.10, 440.0, 0.1), (0.28, 349.2, 0.15)],
}
"""The notes of each: when it starts, its pitch, and the seconds in which it decays by e."""


def samples(notes: list[tuple[float, float, float]]) -> bytes:
    def level(time: float) -> float:
        """Each note swells for 2 ms, since a sudden start would click."""
        return sum(
            min(1, age / 0.002) * math.exp(-age / decay) * math.sin(math.tau * pitch * age)
            for start, pitch, decay in notes
            if (age := time - start) >= 0
        )

    length = max(start + 6 * decay for start, _, decay in notes)
    levels = [level(n / RATE) for n in range(round(length * RATE))]
    scale = LOUDEST * 32_767 / max(map(abs, levels))
    return struct.pack(f"<{len(levels)}h", *(round(value * scale) for value in levels))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, notes in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(notes))


if __name__ == "__main__":
    main()
