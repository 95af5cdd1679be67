//! Arrows, the finish and paths.
