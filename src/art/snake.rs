//! Barriers, snakes and fruit.
