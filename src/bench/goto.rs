//! What `benches/goto.rs` measures.
