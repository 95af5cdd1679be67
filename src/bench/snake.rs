//! What `benches/snake.rs` measures.
