//! The two searches that can be watched.

use super::{hand, oracle, typed};
use crate::detail::Detail;
use crate::input::Fields;
use crate::puzzles::twenty_four::{TwentyFourReason, solvable};
use crate::search::{Answer, Kind, Snapshot};
use crate::tests::laws;
use crate::timeline::{Limits, Target, Timeline};

fn run(strategy: &str, cards: &str, target: &str) -> Vec<Snapshot> {
    let puzzle = ("puzzle", "twenty-four");
    laws::check(&[puzzle, ("strategy", strategy), ("cards", cards), ("target", target)])
}

#[test]
fn both_obey_the_laws_and_agree_with_the_solver() {
    for (cards, target) in [(&[4, 6][..], 24), (&[0, 0], 0), (&[2, 2, 5], 5), (&[9999, 1, 0], 7)] {
        let trees = oracle::trees((1 << cards.len()) - 1);
        let goal = Some(i128::from(target).into());
        let making_it = trees.iter().filter(|tree| tree.value(cards) == goal).count() as u32;
        for strategy in ["combine", "orders"] {
            let steps = run(strategy, &typed(cards), &target.to_string());
            let end = steps.last().unwrap();
            assert_eq!(end.result, Some(Answer::Count(end.counts.solutions.into())));
            assert_eq!(end.counts.solutions > 0, solvable(&hand(cards, target)));
            assert!(strategy == "combine" || end.counts.solutions == making_it);
            let mut labels = steps.iter().flat_map(|step| step.stack.iter().skip(1));
            assert!(labels.all(|frame| (1..=7).contains(&frame.label.chars().count())));
        }
    }
}

#[test]
fn steps_are_pinned() {
    assert_eq!(laws::spelled(&run("combine", "4 0", "4")), "eesresrepreprpeprr");
    assert_eq!(laws::spelled(&run("orders", "4 0", "4")), "eeeeesresrepreprrrreeeesreprepreprrrrr");
    let steps = run("combine", "3 3 8 8", "24");
    let first = steps.iter().find(|step| step.event.kind == Kind::Solution).unwrap();
    let labels: Vec<_> = first.stack.iter().map(|frame| &frame.label[..]).collect();
    assert_eq!(labels, ["", "8÷3", "3−8/3", "8÷(1/3)"]);
    assert_eq!(first.stack[2].call, "combine([8, 1/3])");
    assert_eq!((first.step, steps.len()), (3998, 12_754));
}

#[test]
fn orders_tries_7680_expressions_of_four_cards() {
    let fields = [("puzzle", "twenty-four"), ("strategy", "orders"), ("cards", "3 3 8 8")];
    let mut timeline =
        Timeline::new(crate::registry::start(&Fields::typed(&fields)).unwrap(), Limits::default());
    let last = timeline.reach(Target::End).unwrap();
    let counts = timeline.at(last).counts;
    assert_eq!((counts.pruned + counts.solutions, counts.solutions), (7680, 4));
    // 65 orders, whole or begun; 5 bracketings of each of 24; 4 + 16 + 64 operators in each.
    assert_eq!(counts.nodes, 65 + 120 * 85);
    let first = timeline.reach(Target::Solution(1)).unwrap();
    assert_eq!(timeline.at(first).focus.call, "build([8, 3, 8, 3], [], 5, \"/-/\")");
    assert_eq!((first, last), (16_420, 28_209));
}

#[test]
fn a_divisor_worth_zero_is_a_prune_that_names_it() {
    let zero = Detail::new(TwentyFourReason::ZeroDivisor { dividend: 0b100, divisor: 0b011 });
    for (strategy, refused) in [("combine", Some("7÷0")), ("orders", None)] {
        let steps = run(strategy, "5 5 7", "24");
        let prune = steps.iter().find(|step| step.event.reason.as_ref() == Some(&zero)).unwrap();
        assert_eq!(prune.event.refused.as_deref(), refused);
    }
}

#[test]
fn a_node_shows_the_numbers_left_or_the_draft() {
    let partials = |strategy| {
        laws::partials(&[("puzzle", "twenty-four"), ("strategy", strategy), ("cards", "1 2 4")])
    };
    assert_eq!(partials("combine")[..3], ["[1,2,4]", "[4,3]", "[7]"]);
    assert_eq!(
        partials("orders")[..7],
        ["[]", "[1]", "[1,2]", "[1,2,4]", "(1?2)?4", "(1+2)?4", "(1+2)+4"]
    );
}
