"""Checks the possible boards of Qubit Nim against Qiskit's state of the exported circuit."""

import json
import random
from collections.abc import Iterator
from itertools import accumulate, pairwise

from qiskit import qasm2
from qiskit.quantum_info import Statevector

from common import nimatron, table_head, table_row

BOARDS = ["3", "2,2", "1,2,4", "1,1,1,1", "1,3,5,7"]
GAMES_EACH = 12
MOST_TILES = 10
MOST_BOARDS = 8
# The report rounds to four places.
TOLERANCE = 1e-4

Amplitudes = dict[tuple[int, ...], complex]


def qiskit_boards(board: str, tiles: list[str]) -> Amplitudes:
    """The amplitude of each board, by counting the lit qubits of each row."""
    qasm = nimatron(f"qubits {board} --qasm --tiles={','.join(tiles)}")
    circuit = qasm2.loads(qasm, strict=True)
    circuit.remove_final_measurements()
    spans = list(pairwise([0, *accumulate(map(int, board.split(",")))]))
    return {
        tuple(bits[::-1][start:end].count("1") for start, end in spans): amplitude
        for bits, amplitude in Statevector(circuit).to_dict(decimals=9).items()
    }


def legal_tiles(boards: Amplitudes) -> list[str]:
    """What the rules allow next, with no more than eight possible boards."""
    rows = list(enumerate(zip(*boards, strict=True), start=1))
    lit = [row for row, lamps in rows if max(lamps) > 0]
    cyan = [row for row, lamps in rows if min(lamps) < max(lamps)]
    spreads = [f"h{row}" for row in lit if len(boards) < MOST_BOARDS]
    links = [f"cx{row}{other}" for row in cyan for other in lit if other != row]
    return spreads * 2 + [f"z{row}" for row in cyan] + links


def check_qubits() -> Iterator[str]:
    """After every tile of random games, our boards and signed amplitudes are Qiskit's."""
    generator = random.Random(1)
    table_head("board", "states compared", "most possible boards", "largest gap")
    for board in BOARDS:
        gaps, most = [], 0
        for _ in range(GAMES_EACH):
            tiles: list[str] = []
            theirs = qiskit_boards(board, tiles)
            while len(tiles) < MOST_TILES and (choices := legal_tiles(theirs)):
                tiles.append(generator.choice(choices))
                theirs = qiskit_boards(board, tiles)
                command = f"qubits {board} --tiles {','.join(tiles)}"
                report = json.loads(nimatron(command, "--json"))
                ours = {tuple(each["board"]): each["amplitude"] for each in report["boards"]}
                keys = ours.keys() | theirs.keys()
                gaps.append(max(abs(ours.get(key, 0) - theirs.get(key, 0)) for key in keys))
                most = max(most, len(ours))
                if gaps[-1] > TOLERANCE:
                    yield f"{command}: an amplitude is {gaps[-1]:.4f} from Qiskit's"
        table_row(board, len(gaps), most, f"{max(gaps):.5f}")
