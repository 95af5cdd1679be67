//! Levels on disk: reading every format, and writing without losing work.
