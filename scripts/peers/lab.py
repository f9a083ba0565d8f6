"""Checks the lab's exported tracks, Looks included, against Aer."""

import json
import random
from collections.abc import Iterator

from qiskit import QuantumCircuit, qasm2
from qiskit.quantum_info import Statevector
from qiskit_aer import AerSimulator

from common import nimatron, table_head, table_row

TRACKS_EACH = 30
SHOTS = 4_000
MOST_SIGMAS = 5
BOOTHS_TRACK = "h1,h2,h3,mark3,mark5,mark6,mark7"
# The friends who are dealt a star.
DEALS = [[1], [2], [3], [1, 2, 3]]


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


def check_booths() -> Iterator[str]:
    """Each deal's circuit leaves only winning answers, and each lamp alone is a fair coin."""
    table_head("stars for friends", "answers in Qiskit", "rounds won in Aer")
    for stars in DEALS:
        track = ",".join([BOOTHS_TRACK, *(f"h{friend}" for friend in stars)])
        circuit = qasm2.loads(nimatron(f"lab --tiles {track} --qasm"), strict=True)
        state = Statevector(circuit.remove_final_measurements(inplace=False))
        answers = sorted(str(key) for key, it in state.probabilities_dict().items() if it > 1e-12)
        counts = AerSimulator().run(circuit, shots=SHOTS, seed_simulator=1).result().get_counts()
        parity = int(len(stars) == 3)
        won = sum(count for key, count in counts.items() if key.count("1") % 2 == parity)
        table_row(" ".join(map(str, stars)), " ".join(answers), f"{won} of {SHOTS}")
        if won != SHOTS or any(answer.count("1") % 2 != parity for answer in answers):
            yield f"{track}: a losing answer can come up"
        if any(abs(state.probabilities([qubit])[1] - 0.5) > 1e-9 for qubit in range(3)):
            yield f"{track}: a lamp alone is not a fair coin"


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
    yield from check_booths()
