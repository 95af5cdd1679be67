//! What `benches/cobra.rs` measures.
