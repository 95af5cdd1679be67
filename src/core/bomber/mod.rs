//! Bomberman on a board of stacks.
