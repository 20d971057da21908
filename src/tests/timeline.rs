//! The timeline's own behaviour, whatever the puzzle. `laws` covers seeking on every strategy.

use crate::input::Fields;
use crate::search::Kind;
use crate::timeline::{ItemKind, Limits, Status, Target, Timeline};
use proptest::prelude::*;

const EIGHT_QUEENS: &[(&str, &str)] = &[("puzzle", "queens"), ("n", "8")];
const TWELVE_PLUSES: &[(&str, &str)] = &[("puzzle", "flip"), ("row", "++++++++++++")];

fn timeline(input: &[(&str, &str)], limits: Limits) -> Timeline {
    Timeline::new(crate::registry::start(&Fields::typed(input)).unwrap(), limits)
}

fn indexed(input: &[(&str, &str)]) -> Timeline {
    let mut timeline = timeline(input, Limits::default());
    timeline.reach(Target::End);
    timeline
}

#[test]
fn an_early_step_is_reached_without_running_the_whole_search() {
    let mut huge = timeline(&[("puzzle", "queens"), ("n", "16")], Limits::default());
    assert_eq!(huge.at(0).event.kind, Kind::Enter);
    assert_eq!(huge.locate(Target::Prune(1)), None);
    assert_eq!(huge.reach(Target::Prune(1)), Some(2));
    assert!(huge.last() < 10_000 && huge.status() == Status::Indexing);
}

#[test]
fn the_step_limit_ends_a_run_without_a_result() {
    let mut cut = timeline(EIGHT_QUEENS, Limits { steps: 1000, ..Limits::default() });
    assert_eq!(cut.reach(Target::End), Some(999));
    assert_eq!(cut.status(), Status::StepLimit);
    assert_eq!(cut.at(999), indexed(EIGHT_QUEENS).at(999));
    assert_eq!(cut.at(999).result, None);
    assert_eq!(cut.reach(Target::Step(1000)), None);
    assert_eq!(cut.reach(Target::Return(0)), None);
}

#[test]
fn a_run_that_just_fits_the_step_limit_is_complete() {
    let steps = indexed(EIGHT_QUEENS).last() + 1;
    let mut fitting = timeline(EIGHT_QUEENS, Limits { steps, ..Limits::default() });
    fitting.reach(Target::End);
    assert_eq!(fitting.status(), Status::Complete);
}

#[test]
fn the_memo_limit_ends_a_run_at_the_entry_that_fills_it() {
    let mut cut = timeline(TWELVE_PLUSES, Limits { memo_entries: 10, ..Limits::default() });
    let last = cut.reach(Target::End).unwrap();
    assert_eq!(cut.status(), Status::MemoLimit);
    assert_eq!((cut.memo(last - 1, 0).size, cut.memo(last, 0).size), (9, 10));
    assert_eq!(cut.at(last), indexed(TWELVE_PLUSES).at(last));
}

#[test]
fn the_memo_table_holds_the_calls_returned_so_far_newest_first() {
    let mut run = indexed(TWELVE_PLUSES);
    let middle = run.last() / 2;
    let steps = (0..=middle).rev().map(|step| run.at(step));
    let returned = steps.filter(|step| step.event.kind == Kind::Return);
    let expected: Vec<_> = returned.map(|step| (step.focus.call, step.focus.value)).collect();
    let table = run.memo(middle, usize::MAX);
    assert_eq!(
        table.latest.into_iter().map(|row| (row.call, row.value)).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn marks_are_solutions_and_stay_few() {
    let mut few = indexed(&[("puzzle", "queens"), ("n", "6")]);
    let all: Vec<_> =
        (1..=4).map(|ordinal| few.locate(Target::Solution(ordinal)).unwrap()).collect();
    assert_eq!(few.overview().marks, all);

    let mut many = indexed(&[("puzzle", "parentheses"), ("n", "11")]);
    let marks = many.overview().marks;
    assert!((256..1500).contains(&marks.len()), "{} marks", marks.len());
    assert!(marks.iter().all(|&step| many.at(step).event.kind == Kind::Solution));
}

#[test]
fn a_large_tree_shows_only_the_path_and_its_siblings() {
    let mut run = indexed(&[("puzzle", "queens"), ("n", "10")]);
    let middle = run.last() / 2;
    let items = run.tree(middle, &|_| false);
    assert!(items.len() <= 1 + 10 * 10);

    let folded = items.iter().find(|item| item.kind == ItemKind::Folded).unwrap();
    let opened = run.tree(middle, &|id| id == folded.id);
    assert_eq!(opened.iter().filter(|item| item.parent == Some(folded.id)).count(), 10);
}

#[test]
fn a_line_is_found_by_its_anchor() {
    let mut run = indexed(EIGHT_QUEENS);
    let first = run.locate(Target::Solution(1)).unwrap();
    assert_eq!(run.find_anchor(&["solution"], 0, u32::MAX), Some(first));
    assert_eq!(run.find_anchor(&["solution"], 0, first - 1), None);
    assert_eq!(run.find_anchor(&["solution"], first, u32::MAX), run.locate(Target::Solution(2)));
    assert_eq!(run.find_anchor(&["memo"], 0, u32::MAX), None);
}

proptest! {
    #![proptest_config(crate::tests::seeded(24))]

    #[test]
    fn how_indexing_is_sliced_changes_no_step(
        slices in prop::collection::vec((1..400u32, 0..2000u32), 1..30),
        checkpoints in 2..12usize,
    ) {
        let input = [("puzzle", "coins"), ("strategy", "memo"), ("amount", "120")];
        let mut whole = indexed(&input);
        let mut sliced = timeline(&input, Limits { checkpoints, ..Limits::default() });
        for (steps, seek) in slices {
            sliced.index(steps);
            let step = seek % (sliced.last() + 1);
            prop_assert_eq!(sliced.at(step), whole.at(step));
            prop_assert_eq!(sliced.tree(step, &|_| false), whole.tree(step, &|_| false));
        }
    }
}
