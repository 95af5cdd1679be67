//! The cases of `tests/programs/faults`.
