"""Times Nimatron's move beside Qiskit Aer and Qulacs, on the circuit that it exports.

Our times are a whole move, from `benches/machine.rs`, and the whole process, which also starts,
reads and writes. A peer's is simulation and sampling only. Each side is given its best run.
"""

import itertools
import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import qulacs
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator

from common import (
    DEVICE_NOISE,
    DEVICE_READOUT,
    STANDARD_BOARDS,
    exported,
    moves,
    noisy_aer,
    table_head,
    table_row,
)

BOARD = "1,3,4,7"
SHOTS = 1024
QULACS_BOARDS = 12
GOAL = 15
MILLISECONDS = {"ns": 1e-6, "µs": 1e-3, "ms": 1.0, "s": 1e3}


def best_ms(work: Callable[[], object]) -> float:
    """The best of at least five runs and one second, after a run to warm up."""
    work()
    times: list[float] = []
    while len(times) < 5 or sum(times) < 1:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times) * 1e3


def our_best_ms() -> dict[str, float]:
    """Runs our benchmarks, shows their table, and reads each group's best `textbook` time."""
    command = ["cargo", "bench", "--locked", "--no-default-features", "--bench", "machine"]
    root = Path(__file__).parents[2]
    report = subprocess.check_output(command, cwd=root, encoding="utf-8")
    print(report)
    best, group = {}, ""
    for line in report.splitlines():
        if heading := re.match(r"[├╰]─ (\w+)", line):
            group = heading[1]
        elif "textbook" in line:
            value, unit = re.findall(r"([\d.]+) (\w?s)\b", line)[0]
            best[group] = float(value) * MILLISECONDS[unit]
    return best


def for_qulacs(circuit: QuantumCircuit, noisy: bool) -> qulacs.QuantumCircuit:
    converted = qulacs.QuantumCircuit(circuit.num_qubits)
    add: dict[str, Callable[..., None]] = {
        "h": converted.add_H_gate,
        "x": converted.add_X_gate,
        "z": converted.add_Z_gate,
        "u1": converted.add_U1_gate,
        "cx": converted.add_CNOT_gate,
    }
    for step in circuit.data:
        qubits = [circuit.find_bit(qubit).index for qubit in step.qubits]
        if step.name != "measure":
            add[step.name](*qubits, *step.params)
        if noisy and step.name == "cx":
            # Qulacs counts only the fifteen errors that are not the identity.
            converted.add_gate(
                qulacs.gate.TwoQubitDepolarizingNoise(*qubits, DEVICE_NOISE * 15 / 16)
            )
        if noisy and step.name == "measure":
            converted.add_gate(qulacs.gate.BitFlipNoise(*qubits, DEVICE_READOUT))
    return converted


def qulacs_ms(circuit: QuantumCircuit, noisy: bool) -> float:
    """With noise, the faster of its trajectories and its density matrix."""
    converted, qubits = for_qulacs(circuit, noisy), circuit.num_qubits

    def one_state() -> object:
        state = qulacs.DensityMatrix(qubits) if noisy else qulacs.QuantumState(qubits)
        converted.update_quantum_state(state)
        return state.sampling(SHOTS)

    def trajectories() -> object:
        return qulacs.NoiseSimulator(converted, qulacs.QuantumState(qubits)).execute(SHOTS)

    return min(map(best_ms, [one_state, trajectories] if noisy else [one_state]))


def aer_ms(circuit: QuantumCircuit, noisy: bool) -> float:
    """The fastest of its methods, with and without gate fusion and threads."""
    simulator = noisy_aer(DEVICE_NOISE, DEVICE_READOUT) if noisy else AerSimulator()

    def with_options(method: str, fusion: bool, threads: int) -> float:
        simulator.set_options(method=method, fusion_enable=fusion, max_parallel_threads=threads)
        return best_ms(lambda: simulator.run(circuit, shots=SHOTS).result().get_counts())

    choices = itertools.product(["statevector", "density_matrix"], [True, False], [0, 1])
    return min(itertools.starmap(with_options, choices))


def whole_process_ms(boards: list[str]) -> float:
    """`nimatron move - --json` from launch to exit, between two pipes, for each board."""
    command = [os.environ["NIMATRON"], "move", "-", "--json"]
    source = "\n".join(boards).encode()
    return best_ms(lambda: subprocess.check_output(command, input=source)) / len(boards)


def compare_whole_process() -> None:
    """Qulacs runs a sample of the same boards, whose circuits differ in length."""
    lean = moves("- --circuit lean", lines=STANDARD_BOARDS)
    boards = [b for b, m in zip(STANDARD_BOARDS, lean, strict=True) if len(m.probabilities) == 3]
    sample = boards[:: len(boards) // QULACS_BOARDS]
    theirs = statistics.mean(qulacs_ms(exported(board), noisy=False) for board in sample)
    ours = whole_process_ms(boards)
    table_head("`move - --json`, whole process", "Nimatron, a move", "Qulacs", "goal")
    ratio = f"{theirs:.3g} ms ({theirs / ours:.0f}×)"
    table_row(f"{len(boards)} boards with three candidates", f"{ours:.3g} ms", ratio, f"{GOAL}×")
    every_board = whole_process_ms(STANDARD_BOARDS)
    table_row(f"all {len(STANDARD_BOARDS)} boards", f"{every_board:.3g} ms", "", "")


def main() -> None:
    ours = our_best_ms()
    circuit = exported(BOARD)
    print(f"textbook on {BOARD}: {circuit.count_ops()['cx']} CX when lowered, {SHOTS} shots")
    table_head("move", "Nimatron", "Qulacs", "Aer")
    for group, noisy in [("noiseless", False), ("with_noise", True)]:
        peers = [qulacs_ms(circuit, noisy), aer_ms(circuit, noisy)]
        cells = (f"{peer:.3g} ms ({peer / ours[group]:.0f}×)" for peer in peers)
        table_row(group.replace("_", " "), f"{ours[group]:.3g} ms", *cells)
    compare_whole_process()


if __name__ == "__main__":
    main()
