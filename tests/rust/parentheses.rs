//! Tests of `puzzles::parentheses`.
