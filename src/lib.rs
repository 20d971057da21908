//! Six backtracking puzzles: exact solvers, and searches that can be scrubbed step by step.
//!
//! # Glossary
//!
//! - **puzzle**: one of the problems, with its parameters and rules.
//! - **solver**: answers a puzzle as fast as it can, by any means.
//! - **strategy**: a textbook way to search a puzzle, slow on purpose and made to be watched.
//! - **node**: a partial answer. A **choice** leads from a node to a child; a **leaf** has none.
//! - **prune**: to refuse a choice, or to fail a leaf. Every prune has a **reason**.
//! - **step**: one event of a search. Step 0 enters the root; a node's id is the step that entered it.
//! - **anchor**: the name of the line of a listing that a step runs, such as `prune.diagonal`.
//! - **scene**: what a view needs in order to draw a node.
//! - **fault**: what is wrong with an input, as data. The wording is in `www/messages/`.
//!
//! # Map
//!
//! - [`input`] reads parameters as people type them, and [`error`] says what was wrong.
//! - [`search`] is the trait that strategies implement and the machine that runs them.
//! - [`timeline`] seeks to any step of a run, and cuts out the visible part of its tree.
//! - [`puzzles`] has one folder for each puzzle.
//! - [`lines`] writes out long lists of strings, for the two puzzles that have them.
//! - [`big`] multiplies big numbers in little code.
//! - `wasm` is the boundary with JavaScript, and holds no logic.

pub mod big;
pub mod error;
pub mod input;
pub mod lines;
pub mod puzzles;
pub mod search;
pub mod timeline;
#[cfg(target_arch = "wasm32")]
mod wasm;

// The crate is a cdylib alone, which tests outside it could not link to.
#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;
