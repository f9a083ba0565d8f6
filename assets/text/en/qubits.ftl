# Qubit Nim.
