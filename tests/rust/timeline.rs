//! The timeline's own behaviour, whatever the puzzle.

use crate::laws;

#[test]
fn a_small_run_obeys_the_laws() {
    let run = laws::check(&[("puzzle", "parentheses"), ("n", "4")]);
    assert_eq!(run.last().unwrap().counts.solutions, 14);
}
