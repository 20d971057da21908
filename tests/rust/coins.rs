//! Tests of `puzzles::coins`.
