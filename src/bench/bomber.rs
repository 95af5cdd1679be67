//! What `benches/bomber.rs` measures.
