//! Goto: a board of arrows whose path a virus has damaged.
