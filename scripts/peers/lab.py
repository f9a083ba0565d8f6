"""Checks the lab's exported tracks, Looks included, against Aer."""

import json
import random
from collections.abc import Iterator

from qiskit import QuantumCircuit, qasm2
from qiskit_aer import AerSimulator

from common import nimatron, table_head, table_row

TRACKS_EACH = 30
SHOTS = 4_000
MOST_SIGMAS = 5


def random_track(lamps: int, generator: random.Random) -> str:
    numbers = range(1, lamps + 1)
    tiles = [f"{name}{lamp}" for name in ["x", "h", "h", "h", "z", "s", "look"] for lamp in numbers]
    tiles += [f"cx{one}{other}" for one in numbers for other in numbers if one != other]
    tiles += [f"mark{pattern}" for pattern in range(2**lamps)] + ["amplify"] * lamps
    return ",".join(generator.choices(tiles, k=generator.randint(1, 24)))


def sigmas(chances: dict[str, float], circuit: QuantumCircuit) -> float:
    """How many standard deviations Aer's worst count is from our chance for it."""
    counts = AerSimulator().run(circuit, shots=SHOTS, seed_simulator=1).result().get_counts()
    if not set(counts) <= set(chances):
        return float("inf")
    gaps: list[float] = [
        abs(counts.get(key, 0) - SHOTS * chance) / max(1, SHOTS * chance * (1 - chance)) ** 0.5
        for key, chance in chances.items()
    ]
    return max(gaps)


def check_lab() -> Iterator[str]:
    """Aer's counts for a random track have our labels as keys, and fit our exact chances."""
    generator = random.Random(1)
    table_head("lamps", "random tracks", "with a Look", "largest gap, in standard deviations")
    for lamps in [1, 2, 3]:
        tracks = [random_track(lamps, generator) for _ in range(TRACKS_EACH)]
        gaps = []
        for track in tracks:
            command = f"lab --lamps {lamps} --tiles {track}"
            chances = json.loads(nimatron(command, "--json"))["probabilities"]
            gaps.append(sigmas(chances, qasm2.loads(nimatron(command, "--qasm"), strict=True)))
            if gaps[-1] > MOST_SIGMAS:
                yield f"{command}: Aer's counts are {gaps[-1]:.1f} standard deviations from ours"
        table_row(lamps, len(tracks), sum("look" in each for each in tracks), f"{max(gaps):.1f}")
