"""One run's results, saved in each of the ways that Qiskit, its runtime and Cirq offer."""

import io
import json
import pprint
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import cirq
import pandas
from cirq.contrib.qasm_import import circuit_from_qasm
from ibm_quantum_schemas.common import CompressedTensorModel
from ibm_quantum_schemas.executor.version_2_0 import QuantumProgramResultModel
from qiskit import qasm2, transpile
from qiskit.primitives import BackendSamplerV2, PrimitiveResult
from qiskit.quantum_info import Statevector
from qiskit.result import QuasiDistribution
from qiskit_ibm_runtime import RuntimeEncoder, SamplerV2

from common import (
    DEVICE_NOISE,
    DEVICE_READOUT,
    from_counts,
    nimatron,
    noisy_aer,
    table_head,
    table_row,
)

SHOTS = 1500


@dataclass(frozen=True)
class Form:
    """A file, and what it holds by outcome string without the space."""

    name: str
    content: str | bytes
    holds: Mapping[str, float]
    field: str = "counts"
    options: str = ""


def unspaced(counts: Mapping[str, float]) -> dict[str, float]:
    return {key.replace(" ", ""): count for key, count in counts.items()}


def of_a_backend(qasm: str) -> Iterator[Form]:
    simulator = noisy_aer(DEVICE_NOISE, DEVICE_READOUT)
    result = simulator.run(qasm2.loads(qasm), shots=SHOTS, memory=True, seed_simulator=1).result()
    counts = result.get_counts()
    frame = pandas.DataFrame(counts.items(), columns=["outcome", "count"])
    texts = {
        "get_counts()": json.dumps(counts),
        "print(get_counts())": str(counts),
        "hex_outcomes()": json.dumps(counts.hex_outcomes()),
        "int_outcomes()": json.dumps(counts.int_outcomes()),
        "print(int_outcomes())": str(counts.int_outcomes()),
        "get_memory()": json.dumps(result.get_memory()),
        "get_memory(), a line each": "\n".join(result.get_memory()),
        "data()": json.dumps(result.data()),
        "to_dict()": json.dumps(result.to_dict()),
        "pprint(to_dict())": pprint.pformat(result.to_dict()),
        "Result through RuntimeEncoder": json.dumps(result, cls=RuntimeEncoder),
        "Counter.most_common()": str(Counter(counts).most_common()),
        "Series.to_csv()": pandas.Series(counts).to_csv(),
        "DataFrame.to_csv()": frame.to_csv(),
        "DataFrame.to_json()": frame.to_json(),
        "DataFrame.to_json(records)": frame.to_json(orient="records"),
        "DataFrame([counts]).to_csv()": pandas.DataFrame([counts]).to_csv(index=False),
    }
    for name, text in texts.items():
        yield Form(name, text, unspaced(counts))

    shares = {key: count / SHOTS for key, count in unspaced(counts).items()}
    quasi = QuasiDistribution(shares)
    yield Form("QuasiDistribution", str(quasi), shares, "shares")
    yield Form("binary_probabilities()", json.dumps(quasi.binary_probabilities()), shares, "shares")
    yield Form("hex_probabilities()", json.dumps(quasi.hex_probabilities()), shares, "shares")


def raw_result(result: PrimitiveResult) -> str:
    """The result as the runtime's service sends it, written by IBM's own schema."""
    tensors = {
        name: CompressedTensorModel.from_numpy(array.to_bool_array("little"))
        for name, array in result[0].data.items()
    }
    model = QuantumProgramResultModel(
        data=[{"results": tensors, "metadata": {}}],
        metadata={"chunk_timing": []},
        semantic_role="sampler_v2",
    )
    return str(model.model_dump_json())


def job_zip(result: str) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("job-d3k9-info.json", json.dumps({"id": "d3k9", "status": "Completed"}))
        archive.writestr("job-d3k9-result.json", result)
    return file.getvalue()


def of_qiskits_sampler(qasm: str) -> Iterator[Form]:
    """The runtime's own sampler gives a whole result that its encoder cannot write."""
    simulator = noisy_aer(DEVICE_NOISE, DEVICE_READOUT)
    sampler = BackendSamplerV2(backend=simulator, options={"seed_simulator": 1})
    result = sampler.run([qasm2.loads(qasm)], shots=SHOTS).result()
    text, counts = json.dumps(result, cls=RuntimeEncoder), result[0].join_data().get_counts()
    yield Form("PrimitiveResult through RuntimeEncoder", text, counts)
    yield Form("a job's ZIP of a PrimitiveResult", job_zip(text), counts)


def of_the_runtimes_sampler(qasm: str) -> Iterator[Form]:
    """The sampler of the manual's round trip."""
    simulator = noisy_aer(DEVICE_NOISE, DEVICE_READOUT)
    sampler = SamplerV2(simulator, options={"simulator": {"seed_simulator": 1}})
    circuit = transpile(qasm2.loads(qasm), simulator, optimization_level=0)
    result = sampler.run([circuit], shots=SHOTS).result()
    bits = result[0].join_data()
    by_register = {name: array.get_bitstrings() for name, array in result[0].data.items()}
    texts = {
        "join_data().get_counts()": json.dumps(bits.get_counts()),
        "get_int_counts()": json.dumps(bits.get_int_counts()),
        "get_bitstrings()": json.dumps(bits.get_bitstrings()),
        "get_bitstrings() of each register": json.dumps(by_register),
        "to_bool_array()": json.dumps(bits.to_bool_array().tolist()),
        "BitArray through RuntimeEncoder": json.dumps(bits, cls=RuntimeEncoder),
        "result[0] through RuntimeEncoder": json.dumps(result[0], cls=RuntimeEncoder),
        "the raw result": raw_result(result),
    }
    for name, text in texts.items():
        yield Form(name, text, bits.get_counts())
    yield Form("a job's ZIP of a raw result", job_zip(raw_result(result)), bits.get_counts())
    little = json.dumps(bits.to_bool_array("little").tolist())
    yield Form("to_bool_array('little')", little, bits.get_counts(), options="--bit-order reversed")


def of_a_state(qasm: str) -> Iterator[Form]:
    """These are keyed by qubit, the flag included."""
    circuit = qasm2.loads(qasm)
    measures = [step for step in circuit.data if step.name == "measure"]
    qubits = [circuit.find_bit(step.qubits[0]).index for step in measures]
    state = Statevector(circuit.remove_final_measurements(inplace=False))
    text = str(state.probabilities_dict(decimals=12))
    holds = state.probabilities_dict(qubits, decimals=12)
    yield Form("probabilities_dict()", text, holds, "shares", "--bit-order q0-last")


def cirq_run(qasm: str, shots: int) -> tuple[cirq.Result, list[str], dict[str, float]]:
    """The result, its keys in the order of an outcome string, and its counts."""
    result = cirq.Simulator(seed=1).run(circuit_from_qasm(qasm), repetitions=shots)
    keys = sorted(result.measurements, key=lambda key: (key.split("_")[0], -int(key.split("_")[1])))
    histogram = result.multi_measurement_histogram(keys=keys)
    return result, keys, {"".join(map(str, bits)): count for bits, count in histogram.items()}


def of_cirq(qasm: str) -> Iterator[Form]:
    result, keys, counts = cirq_run(qasm, SHOTS)
    texts = {
        "cirq.to_json()": cirq.to_json(result),
        "Cirq's data.to_csv()": result.data.to_csv(),
        "Cirq's data.to_json()": result.data.to_json(),
        "multi_measurement_histogram()": str(result.multi_measurement_histogram(keys=keys)),
    }
    for name, text in texts.items():
        yield Form(name, text, counts)


def every_form(qasm: str) -> Iterator[Form]:
    for source in [of_a_backend, of_qiskits_sampler, of_the_runtimes_sampler, of_a_state, of_cirq]:
        yield from source(qasm)


def check_forms() -> Iterator[str]:
    """Every form is read as exactly what the toolkit says that it holds, with no warning."""
    table_head("counts of", "forms read")
    # The second has registers of different widths, and shots of more than a byte.
    for position in ["3,5,7,6 --circuit lean", "3,21,12,6,1 --circuit lean"]:
        forms = list(every_form(nimatron(f"qasm {position}")))
        for form in forms:
            report, messages = from_counts(f"{position} {form.options}", form.content)
            if messages:
                yield f"{position}: {form.name}: {messages}"
                continue
            read = unspaced(report.get(form.field, {}))
            # Python prints a share to fifteen places.
            if any(
                abs(read.get(k, 0) - form.holds.get(k, 0)) > 1e-12 for k in {*read, *form.holds}
            ):
                yield f"{position}: {form.name} was misread"
        table_row(f"`{position}`", len(forms))
