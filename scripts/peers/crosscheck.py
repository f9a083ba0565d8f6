"""Checks Nimatron against Qiskit, Aer and the models of IBM's seven-qubit devices."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Mapping

from qiskit import QuantumCircuit, qasm3, transpile
from qiskit.quantum_info import Statevector
from qiskit_aer import AerSimulator
from qiskit_ibm_runtime import fake_provider

from common import (
    DEVICE_NOISE,
    DEVICE_READOUT,
    STANDARD_BOARDS,
    exported,
    from_counts,
    moves,
    nimatron,
    noisy_aer,
    table_head,
    table_row,
)
from forms import check_forms, cirq_run, unspaced
from lab import check_lab
from qubits import check_qubits

# A check prints its figures and yields a line for each failure.
Failures = Iterator[str]

# One, two, three and four candidates.
BOARDS = ["1,3,4,5", "2,2,0,0", "1,3,4,7", "3,5,7,6", "4,5,6,1", "1,3,5,7"]
OTHER_POSITIONS = [
    "4,9,15 --rule normal",
    "15,14,13,12,11,10,9,7",
    "200,131,255,7,9",
    "7,10 --game wythoff",
    "2,3 --game wythoff --rule misere",
    "15 --game odds",
    "8 --game odds --held 1",
]
SHOTS = 50_000
MOST_DISTANCE = 0.03
DEVICE_SHOTS = 4_000
LEAST_DEVICE_SHARE = 0.55


def distance(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    """The total variation distance between two tables of counts or chances."""
    first_total, second_total = sum(first.values()), sum(second.values())
    gaps = (
        abs(first.get(key, 0) / first_total - second.get(key, 0) / second_total)
        for key in {*first, *second}
    )
    return sum(gaps) / 2


def sample(simulator: AerSimulator, circuit: QuantumCircuit, shots: int) -> dict[str, int]:
    return dict(simulator.run(circuit, shots=shots, seed_simulator=1).result().get_counts())


def exact_chances(circuit: QuantumCircuit) -> dict[str, float]:
    """Qiskit's probabilities, keyed as its counts are: the last classical bit comes first."""
    qubit_of = {
        step.clbits[0]: circuit.find_bit(step.qubits[0]).index
        for step in circuit.data
        if step.name == "measure"
    }
    state = Statevector(circuit.remove_final_measurements(inplace=False))
    chances = state.probabilities_dict([qubit_of[bit] for bit in circuit.clbits])
    split = circuit.cregs[-1].size
    return {f"{bits[:split]} {bits[split:]}": chance for bits, chance in chances.items()}


def check_exports() -> Failures:
    """Both versions load, and give our probabilities under our outcome strings."""
    table_head("export", "qubits", "CX", "distance, QASM 2", "distance, QASM 3")
    for position in BOARDS + OTHER_POSITIONS:
        for kind in ["textbook", "lean"]:
            arguments = f"{position} --circuit {kind}"
            ours = moves(arguments)[0].probabilities
            circuits = [exported(arguments), qasm3.loads(nimatron(f"qasm {arguments} --qasm3"))]
            gaps = [distance(ours, exact_chances(circuit)) for circuit in circuits]
            size = circuits[0].num_qubits, circuits[0].count_ops().get("cx", 0)
            table_row(f"`{arguments}`", *size, *(f"{gap:.0e}" for gap in gaps))
            if max(gaps) > 1e-9:
                yield f"{arguments}: Qiskit's probabilities are {max(gaps)} from ours"
            for circuit in circuits:
                if (keys := set(sample(AerSimulator(), circuit, SHOTS))) != set(ours):
                    yield f"{arguments}: Aer's outcomes are {sorted(keys)}"


def check_cirq() -> Failures:
    """Cirq loads both versions, and its shots follow our probabilities."""
    table_head("export in Cirq", "distance, QASM 2", "distance, QASM 3")
    for position in ["1,3,4,5", "1,3,4,7", "1,3,5,7", *OTHER_POSITIONS[::3]]:
        for kind in ["textbook", "lean"]:
            arguments = f"{position} --circuit {kind}"
            ours = unspaced(moves(arguments)[0].probabilities)
            exports = [nimatron(f"qasm {arguments} {version}") for version in ["", "--qasm3"]]
            gaps = [distance(ours, cirq_run(qasm, SHOTS)[2]) for qasm in exports]
            table_row(f"`{arguments}`", *(f"{gap:.3f}" for gap in gaps))
            if max(gaps) > MOST_DISTANCE:
                yield f"{arguments}: Cirq's counts are {max(gaps):.3f} from our probabilities"


def check_noise() -> Failures:
    """Our noisy counts are as close to Aer's as two samples of one distribution are."""
    rates = [(DEVICE_NOISE, DEVICE_READOUT), (0.1, 0.1), (0.002, 0.0), (1.0, 0.0)]
    table_head("noisy run", *(f"noise {noise}, readout {readout}" for noise, readout in rates))
    for position in ["1,3,4,5", "1,3,4,7", "3,5,7,6", "1,3,5,7", "5,6 --game wythoff"]:
        for kind in ["textbook", "lean"]:
            arguments = f"{position} --circuit {kind}"
            gaps = []
            for noise, readout in rates:
                ours = moves(f"{arguments} --noise {noise} --readout {readout} --shots {SHOTS}")
                theirs = sample(noisy_aer(noise, readout), exported(arguments), SHOTS)
                gaps.append(distance(ours[0].counts, theirs))
            table_row(f"`{arguments}`", *(f"{gap:.3f}" for gap in gaps))
            if max(gaps) > MOST_DISTANCE:
                yield f"{arguments}: noisy counts are {max(gaps):.3f} from Aer's"


def check_unaided() -> Failures:
    """Aer's matrix product states find the same moves from the 22-qubit export."""
    simulator = AerSimulator(method="matrix_product_state")
    table_head("unaided export", "qubits", "CX", "distance")
    for position in ["1,3,4,5", "1,3,4,7 --rule normal --rounds 1", "1,1,2,0 --rounds 2"]:
        arguments = f"{position} --circuit unaided"
        circuit = exported(arguments)
        gap = distance(moves(arguments)[0].probabilities, sample(simulator, circuit, SHOTS))
        table_row(f"`{position}`", circuit.num_qubits, circuit.count_ops()["cx"], f"{gap:.3f}")
        if gap > MOST_DISTANCE:
            yield f"{arguments}: Aer's counts are {gap:.3f} from our probabilities"


def device_counts(device: str, circuits: list[QuantumCircuit]) -> list[dict[str, int]]:
    backend = getattr(fake_provider, f"Fake{device}V2")()
    routed = transpile(circuits, backend, optimization_level=3, seed_transpiler=1, num_processes=1)
    run = AerSimulator.from_backend(backend).run(routed, shots=DEVICE_SHOTS, seed_simulator=1)
    return [dict(run.result().get_counts(index)) for index in range(len(circuits))]


def candidates_by_board() -> dict[str, frozenset[str]]:
    """A lean circuit's possible outcomes are exactly its candidates."""
    answers = moves("- --circuit lean", lines=STANDARD_BOARDS)
    return {
        board: frozenset(answer.probabilities)
        for board, answer in zip(STANDARD_BOARDS, answers, strict=True)
    }


def share(counts: Mapping[str, int], candidates: frozenset[str]) -> float:
    return sum(counts.get(outcome, 0) for outcome in candidates) / DEVICE_SHOTS


def check_devices() -> Failures:
    """Most of the lean circuit's shots are a candidate, and its counts come back as a move."""
    devices = ["Jakarta", "Nairobi"]
    candidates = candidates_by_board()
    cases = [(board, kind) for board in BOARDS for kind in ["textbook", "lean"]]
    circuits = [exported(f"{board} --circuit {kind}") for board, kind in cases]
    by_case = zip(*(device_counts(device, circuits) for device in devices), strict=True)
    table_head("board", "candidates", "circuit", "CX", *devices)
    for (board, kind), circuit, runs in zip(cases, circuits, by_case, strict=True):
        shares = [share(counts, candidates[board]) for counts in runs]
        size = len(candidates[board]), f"`{kind}`", circuit.count_ops().get("cx", 0)
        table_row(board, *size, *(f"{each:.0%}" for each in shares))
        for device, counts in zip(devices, runs, strict=True):
            report, warning = from_counts(f"{board} --circuit {kind}", json.dumps(counts))
            if warning:
                yield f"{board}: {kind} on {device}: {warning}"
            elif kind == "lean" and report["outcome"] not in candidates[board]:
                yield f"{board}: {device}'s counts were played as {report['outcome']}"
        if kind == "lean" and min(shares) < LEAST_DEVICE_SHARE:
            yield f"{board}: only {min(shares):.0%} of lean's shots are a candidate"


def check_every_board() -> Failures:
    """The same bar holds for every lean circuit of the 4,095 standard boards."""
    boards = {candidates: board for board, candidates in candidates_by_board().items()}
    circuits = [exported(f"{board} --circuit lean") for board in boards.values()]
    table_head("device", "distinct lean circuits", "lowest share", "on", "highest share")
    for device in ["Jakarta", "Nairobi"]:
        runs = device_counts(device, circuits)
        for board, counts in zip(boards.values(), runs, strict=True):
            if warning := from_counts(f"{board} --circuit lean", json.dumps(counts))[1]:
                yield f"{board} on {device}: {warning}"
        shares = map(share, runs, boards)
        ranked = sorted(zip(shares, boards.values(), strict=True))
        (lowest, board), (highest, _) = ranked[0], ranked[-1]
        table_row(device, len(circuits), f"{lowest:.0%}", board, f"{highest:.0%}")
        if lowest < LEAST_DEVICE_SHARE:
            yield f"{board}: only {lowest:.0%} of lean's shots on {device} are a candidate"


CHECKS: dict[str, Callable[[], Failures]] = {
    "exports": check_exports,
    "cirq": check_cirq,
    "forms": check_forms,
    "noise": check_noise,
    "unaided": check_unaided,
    "lab": check_lab,
    "qubits": check_qubits,
    "devices": check_devices,
    "every-board": check_every_board,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/crosscheck", description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"any of {', '.join(CHECKS)}; all by default")
    names = parser.parse_args().checks or list(CHECKS)
    for name in names:
        if name not in CHECKS:
            parser.error(f"{name!r} is not a check; choose from {', '.join(CHECKS)}")

    failures = [failure for name in names for failure in CHECKS[name]()]
    for failure in failures:
        print(f"FAILED {failure}", file=sys.stderr)
    print(f"\n{len(failures)} failures in: {', '.join(names)}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
