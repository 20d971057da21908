use super::SOLUTIONS;
use crate::input::Fields;
use crate::puzzles::queens::{QueensReason, QueensScene, Square};
use crate::search::{Answer, Kind, Snapshot};
use crate::tests::laws;
use crate::timeline::{Limits, Target, Timeline};

const STRATEGIES: [&str; 3] = ["brute", "backtrack", "forward"];

fn steps(strategy: &str, n: &str, given: &str) -> Vec<Snapshot> {
    laws::check(&[("puzzle", "queens"), ("strategy", strategy), ("n", n), ("given", given)])
}

fn at(strategy: &str, n: usize, given: &str, target: Target) -> Snapshot {
    let n = n.to_string();
    let input = [("puzzle", "queens"), ("strategy", strategy), ("n", &n), ("given", given)];
    let cursor = crate::registry::start(&Fields::typed(&input)).unwrap();
    let mut timeline = Timeline::new(cursor, Limits::default());
    let step = timeline.reach(target).unwrap();
    timeline.at(step)
}

fn scene(step: &Snapshot) -> &QueensScene {
    step.focus.scene.get().unwrap()
}

#[test]
fn every_strategy_obeys_the_laws() {
    for strategy in STRATEGIES {
        for (n, given, solutions) in [
            ("1", "", 1),
            ("1", "a1", 1),
            ("2", "", 0),
            ("3", "", 0),
            ("4", "", 2),
            ("4", "a1", 0),
            ("5", "c3", 2),
            ("6", "b6 a3 e1", 1),
        ] {
            let result = steps(strategy, n, given).pop().unwrap().result;
            assert_eq!(result, Some(Answer::Count(solutions)), "{strategy} {n} {given}");
        }
    }
}

#[test]
fn results_are_the_published_counts() {
    for (strategy, largest) in [("brute", 6), ("backtrack", 10), ("forward", 10)] {
        for n in 1..=largest {
            let result = at(strategy, n, "", Target::End).result;
            assert_eq!(result, Some(Answer::Count(SOLUTIONS[n - 1])), "{strategy} {n}");
        }
        assert_eq!(at(strategy, 8, "b4 d5", Target::End).result, Some(Answer::Count(2)));
    }
}

#[test]
fn backtrack_enters_the_published_number_of_nodes() {
    // OEIS A319283, from n = 1.
    let nodes = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189];
    for (n, nodes) in (1..).zip(nodes) {
        assert_eq!(at("backtrack", n, "", Target::End).counts.nodes, nodes);
    }
}

#[test]
fn the_first_of_eight_queens_takes_876_tries() {
    let first = at("backtrack", 8, "", Target::Solution(1));
    let columns: Vec<_> = scene(&first).queens.iter().map(|queen| queen.column).collect();
    assert_eq!(columns, [0, 4, 7, 5, 2, 6, 1, 3]);
    let safe = first.counts.nodes - 1;
    assert_eq!((safe + first.counts.pruned, safe), (876, 113));
}

#[test]
fn step_numbers_are_pinned() {
    assert_eq!(laws::spelled(&steps("brute", "2", "")), "eeepreprreepreprrr");
    assert_eq!(laws::spelled(&steps("backtrack", "2", "")), "eepprepprr");
    assert_eq!(laws::spelled(&steps("forward", "2", "")), "eepreprr");
    let marks = STRATEGIES.map(|strategy| {
        [(4, Target::Solution(1)), (4, Target::End), (6, Target::Solution(1)), (6, Target::End)]
            .map(|(n, target)| at(strategy, n, "", target).step)
    });
    assert_eq!(marks, [[419, 937, 43385, 158629], [31, 79, 197, 1051], [15, 39, 57, 277]]);
}

#[test]
fn reasons_name_a_true_witness() {
    for strategy in STRATEGIES {
        for step in steps(strategy, "5", "b1") {
            let Some(reason) = &step.event.reason else { continue };
            let reason: &QueensReason = reason.get().unwrap();
            let scene = scene(&step);
            match *reason {
                QueensReason::Column { square, by } => {
                    assert!(scene.queens.contains(&by) && by.column == square.column);
                }
                QueensReason::Diagonal { square, by } => {
                    assert!(scene.queens.contains(&by));
                    assert_eq!(by.row.abs_diff(square.row), by.column.abs_diff(square.column));
                }
                QueensReason::Clash { square, by } => {
                    assert!(scene.queens.contains(&by) && scene.queens.contains(&square));
                    assert!(by != square && by.attacks(square));
                }
                QueensReason::RowBlocked { row } => assert_eq!(scene.banned[row as usize], 0b11111),
            }
        }
    }
}

#[test]
fn scenes_show_what_the_latest_queen_bans() {
    for step in steps("backtrack", "6", "c2").iter().filter(|step| step.event.kind == Kind::Enter) {
        let QueensScene { queens, banned, fresh, given, .. } = scene(step);
        for (row, column) in (0..6).flat_map(|row| (0..6).map(move |column| (row, column))) {
            let open = queens.iter().all(|queen| queen.row != row);
            let first = queens.iter().position(|queen| queen.attacks(Square { row, column }));
            let has = |masks: &[u32]| masks[row as usize] >> column & 1 == 1;
            assert_eq!(has(banned), open && first.is_some());
            let latest = first == Some(queens.len() - 1) && queens.len() > *given;
            assert_eq!(has(fresh), open && latest);
        }
    }
}

#[test]
fn index_coordinates_change_only_the_names() {
    for strategy in STRATEGIES {
        let input =
            [("puzzle", "queens"), ("strategy", strategy), ("n", "4"), ("coordinates", "index")];
        let named = laws::check(&input);
        assert_eq!(laws::spelled(&named), laws::spelled(&steps(strategy, "4", "")));
        for step in named.iter().skip(1).filter(|step| step.event.kind == Kind::Enter) {
            let scene: &QueensScene = step.focus.scene.get().unwrap();
            let Square { row, column } = scene.queens.last().unwrap();
            assert_eq!(step.focus.label, format!("({row},{column})"));
        }
    }
}
