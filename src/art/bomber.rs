//! Stacks, players and bombs.
