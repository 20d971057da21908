//! Tests of `puzzles::twenty_four`.
