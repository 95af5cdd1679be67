//! The live game of Snake on a barrier map.
