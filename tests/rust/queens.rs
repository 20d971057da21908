//! Tests of `puzzles::queens`.
