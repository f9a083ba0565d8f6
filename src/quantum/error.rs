//! Why the simulator refused a circuit, or stopped.

/// Why the simulator refused a circuit, or stopped.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum QuantumError {
    #[error("{qubits} qubits are too many here: the limit is {limit}")]
    TooWide { qubits: usize, limit: usize },
    #[error("there is no qubit {qubit} in a circuit of {qubits}, counted from 0")]
    NoSuchQubit { qubit: usize, qubits: usize },
    #[error("qubit {0} cannot be both the target and a control of one gate")]
    ControlsItself(usize),
    #[error("the phase {0} is out of range: up to {limit} radians either way are allowed", limit = super::gate::MAX_ANGLE)]
    BadAngle(f64),
    #[error("the state grew past the limit of {limit} non-zero amplitudes")]
    TooManyAmplitudes { limit: usize },
    #[error("{name} {value} is out of range: it is a chance from 0 to {limit}")]
    BadChance {
        name: &'static str,
        value: f64,
        limit: f64,
    },
    #[error("{shots} shots are out of range: from 1 to {limit} are allowed")]
    BadShots { shots: u32, limit: u32 },
    #[error(
        "{shots} noisy shots of a circuit with {qubits} qubits and {cx} CX gates would take \
         too long: the limit for this circuit is {limit} shots"
    )]
    TooMuchNoise {
        shots: u32,
        qubits: usize,
        cx: usize,
        limit: u32,
    },
    #[error("the run was cancelled")]
    Cancelled,
}
