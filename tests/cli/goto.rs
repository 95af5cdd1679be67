//! `gridsmith goto`.
