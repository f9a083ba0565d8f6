"""Runs the binary named by $NIMATRON, and gives Aer the same circuit and noise."""

import itertools
import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qiskit import QuantumCircuit, qasm2
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel, ReadoutError, depolarizing_error

# The medians of IBM's seven-qubit devices.
DEVICE_NOISE = 0.009
DEVICE_READOUT = 0.025

STANDARD_BOARDS = [
    ",".join(rows) for rows in itertools.product("01234567", repeat=4) if set(rows) != {"0"}
]


@dataclass(frozen=True)
class Move:
    """The parts of `nimatron move --json` that are compared."""

    probabilities: dict[str, float]
    counts: dict[str, int]
    outcome: str


def nimatron(arguments: str, *more: str, lines: Iterable[str] = ()) -> str:
    """What the binary prints for these arguments, given these lines on standard input."""
    command = [os.environ["NIMATRON"], *arguments.split(), *more]
    stdin = "\n".join(lines)
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def moves(arguments: str, *more: str, lines: Iterable[str] = ()) -> list[Move]:
    """The seeded move for the board in the arguments, or for each line if that board is `-`."""
    output = nimatron(f"move {arguments} --json --seed 1", *more, lines=lines)
    reports = map(json.loads, output.splitlines())
    return [Move(each["probabilities"], each["counts"], each["outcome"]) for each in reports]


def from_counts(arguments: str, content: str | bytes) -> tuple[dict[str, Any], str]:
    """The report of the move that this counts file decides, and any warning or error."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "counts")
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        command = [os.environ["NIMATRON"], "move", *arguments.split(), "--json", "--counts"]
        command.append(str(file))
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return json.loads(run.stdout or "{}"), run.stderr.strip()


def exported(arguments: str) -> QuantumCircuit:
    """The OpenQASM 2 export, through Qiskit's strict loader."""
    return qasm2.loads(nimatron(f"qasm {arguments}"), strict=True)


def noisy_aer(noise: float, readout: float) -> AerSimulator:
    """Aer with the noise that `--noise` and `--readout` describe."""
    model = NoiseModel()
    model.add_all_qubit_quantum_error(depolarizing_error(noise, 2), ["cx"])
    model.add_all_qubit_readout_error(
        ReadoutError([[1 - readout, readout], [readout, 1 - readout]])
    )
    return AerSimulator(noise_model=model)


def table_row(*cells: object) -> None:
    """Prints a row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table_head(*names: str) -> None:
    """Starts a Markdown table."""
    print()
    table_row(*names)
    table_row(*["---"] * len(names))
