//! The exports of `puzzles::queens`.
