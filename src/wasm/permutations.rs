//! The exports of `puzzles::permutations`.
