//! Tests of `puzzles::permutations`.
