//! The exports of `puzzles::coins`.
