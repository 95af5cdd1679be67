//! `gridsmith bomber`.
