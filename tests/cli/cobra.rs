//! `gridsmith cobra`.
