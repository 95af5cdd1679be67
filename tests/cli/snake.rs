//! `gridsmith snake`.
