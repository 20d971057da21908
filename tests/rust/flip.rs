//! Tests of `puzzles::flip`.
