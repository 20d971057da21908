//! The exports of `puzzles::flip`.
