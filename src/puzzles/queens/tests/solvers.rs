use super::{SOLUTIONS, all_solutions, is_solution, names, peaceful};
use crate::input::Fields;
use crate::puzzles::queens::fast::counter::Counter;
use crate::puzzles::queens::fast::{kernel, lister};
use crate::puzzles::queens::{Board, Square, calls, read};
use proptest::collection::vec;
use proptest::prelude::*;

fn board(n: u8, given: &str) -> Fields {
    Fields::typed(&[("n", &n.to_string()), ("given", given)])
}

fn count(n: u8, given: &str) -> u64 {
    calls::count(&board(n, given)).unwrap()
}

fn page(n: u8, given: &str, from: usize, limit: usize) -> Vec<u8> {
    let [n, from, limit] = [n.into(), from, limit].map(|number| number.to_string());
    let input = [("n", &*n), ("given", given), ("from", &from), ("limit", &limit)];
    calls::list(&Fields::typed(&input)).unwrap().1
}

/// Whether `find` found something; what it finds must be a solution with the given queens.
fn finds(n: u8, given: &str) -> bool {
    let fields = board(n, given);
    let Some(columns) = calls::find(&fields).unwrap() else { return false };
    assert!(columns.len() == n.into() && is_solution(&columns));
    for queen in read::board(&fields, 26).unwrap().queens() {
        assert_eq!(columns[usize::from(queen.row)], queen.column.into());
    }
    true
}

#[test]
fn counts_are_the_published_ones() {
    // OEIS A002562, from n = 1.
    let fundamental = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];
    for (n, (all, fundamental)) in (1..).zip(SOLUTIONS.into_iter().zip(fundamental)) {
        let up_to_symmetry = Fields::typed(&[("n", &n.to_string()), ("fundamental", "true")]);
        assert_eq!((count(n, ""), calls::count(&up_to_symmetry)), (all, Ok(fundamental)), "{n}");
    }
}

#[test]
fn a_centre_queen_keeps_all_eight_symmetries() {
    let centre = Square { row: 5, column: 5 };
    assert_eq!(count(11, "f6"), all_solutions(11, &[centre]).len() as u64);
}

/// Stands in for a kernel, so that a whole large count takes no time.
#[derive(Default)]
struct Constant<const COUNT: u64>;

impl<const COUNT: u64> kernel::Kernel for Constant<COUNT> {
    fn count(&mut self, _: u8, _: &[kernel::OpenRow]) -> u64 {
        COUNT
    }
}

#[test]
fn jobs_are_summed_in_64_bits() {
    const LARGE: u64 = (1 << 32) + 1;
    let board = Board::empty(19);
    let ones = Counter::<Constant<1>>::new(&board).total();
    assert!(ones > 1000);
    assert_eq!(Counter::<Constant<LARGE>>::new(&board).total(), ones * LARGE);
}

/// A constant kernel counts the ways to place the queens that stand before a job starts.
#[test]
fn jobs_cover_every_start_once() {
    // The central lines are covered and all four sides are alike, so jobs differ only in two rows.
    let board = read::board(&board(20, "j17 q11 k4 d10"), 22).unwrap();
    let squares = |row| (0..20).map(move |column| Square { row, column });
    let free = |row| squares(row).filter(|&square| board.attacker(square).is_none());
    let starts = |first, second| {
        free(first).flat_map(|one| free(second).filter(move |two| !one.attacks(*two))).count()
    };
    let mut counter = Counter::<Constant<1>>::new(&board);
    assert_eq!(counter.jobs(), 16 * 15);
    let parts = (0..240).step_by(7).map(|start| counter.sum(start..start + 7));
    assert_eq!(parts.sum::<u64>(), starts(0, 1) as u64);
}

#[test]
fn fundamental_solutions_stand_for_all_the_others() {
    for n in 1..=10 {
        let firsts = lister::fundamental_solutions(n, 0, usize::MAX);
        let families: Vec<_> = firsts.chunks(n.into()).flat_map(lister::family).collect();
        let mut members: Vec<_> = families.chunks(n.into()).collect();
        members.sort();
        assert_eq!(members, all_solutions(n, &[]));
    }
    let all = lister::fundamental_solutions(8, 0, 100);
    assert_eq!(lister::fundamental_solutions(8, 5, 3), all[5 * 8..8 * 8]);
}

#[test]
fn jumps_land_where_walking_does() {
    let all = page(13, "", 0, 100_000);
    assert_eq!(all.len(), 73_712 * 13);
    for from in [499, 501, 2_000, 36_855, 36_856, 50_001, 73_700] {
        assert_eq!(page(13, "", from, 12), all[from * 13..][..12 * 13]);
    }
    assert_eq!(page(13, "", 600, 100_000), all[600 * 13..]);
    assert_eq!(page(13, "", 73_712, 5), []);
    let given = page(13, "c7", 0, 100_000);
    assert_eq!(page(13, "c7", 3_000, 900), given[3_000 * 13..3_900 * 13]);
}

#[test]
fn the_formula_solves_every_size() {
    for n in (1..400).chain(999_995..=1_000_000) {
        let found = calls::find(&Fields::typed(&[("n", &n.to_string())])).unwrap();
        let solved = found.map(|columns| columns.len() == n && is_solution(&columns));
        assert_eq!(solved, (n != 2 && n != 3).then_some(true), "n = {n}");
    }
}

#[test]
fn one_queen_anywhere_on_the_largest_board_can_be_completed() {
    for (row, column) in (0..26).flat_map(|row| (0..26).map(move |column| (row, column))) {
        assert!(finds(26, &Square { row, column }.name(26)));
    }
}

/// These leave twenty open rows, and no way to fill them.
#[test]
fn queens_that_crowd_the_centre_are_found_out() {
    assert!(!finds(26, "n11 j16 k13 o15 m14 l17"));
}

proptest! {
    #![proptest_config(crate::tests::seeded(150))]

    #[test]
    fn all_solvers_agree_with_the_oracle(n in 1..=11u8, squares in vec(any::<(u8, u8)>(), 1..4)) {
        let queens = peaceful(n, &squares);
        let (given, expected) = (names(n, &queens), all_solutions(n, &queens));
        prop_assert_eq!(count(n, &given), expected.len() as u64);
        prop_assert_eq!(page(n, &given, 0, 10_000), expected.concat());
        prop_assert_eq!(finds(n, &given), !expected.is_empty());
    }

    #[test]
    fn crowded_boards_are_completed_if_they_can_be(
        n in 17..=22u8,
        squares in vec(any::<(u8, u8)>(), 25..40),
    ) {
        let given = names(n, &peaceful(n, &squares));
        prop_assert_eq!(finds(n, &given), count(n, &given) > 0);
    }

    #[test]
    fn so_are_boards_with_a_crowded_centre(n in 12..=16u8, squares in vec((0..6u8, 0..6u8), 3..12)) {
        let centred = |&(row, column)| (row + n / 2 - 3, column + n / 2 - 3);
        let given = names(n, &peaceful(n, &squares.iter().map(centred).collect::<Vec<(u8, u8)>>()));
        prop_assert_eq!(finds(n, &given), count(n, &given) > 0);
    }

    #[test]
    fn any_text_is_read_or_refused(given in "[a-j0-9 ,;=\\[\\]Ｂ４é-]{0,12}|\\PC{0,8}") {
        match calls::count(&board(8, &given)) {
            Ok(count) => prop_assert!(count <= 92),
            Err(error) => prop_assert_eq!(error.field, "given"),
        }
    }
}
