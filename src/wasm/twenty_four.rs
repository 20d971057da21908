//! The exports of `puzzles::twenty_four`.
