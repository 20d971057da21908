//! The exports of `puzzles::parentheses`.
