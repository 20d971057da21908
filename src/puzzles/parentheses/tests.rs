//! Balanced parentheses, against a plain oracle and published counts.

use super::{ParenthesesFault, ParenthesesReason, ParenthesesScene, calls};
use crate::detail::Detail;
use crate::input::{CommonFault, Fields, Result};
use crate::search::{Answer, Kind, Snapshot};
use crate::tests::{laws, seeded, written};
use num_bigint::BigUint;
use proptest::prelude::*;

fn count(n: usize) -> Result<BigUint> {
    calls::count(&Fields::typed(&[("n", &n.to_string())]))
}

fn rank(text: &str) -> Result<BigUint> {
    calls::rank(&Fields::typed(&[("text", text)]))
}

fn page(n: usize, from: impl ToString, limit: usize) -> Vec<String> {
    let (n, from, limit) = (n.to_string(), from.to_string(), limit.to_string());
    written(calls::list(&Fields::typed(&[("n", &n), ("from", &from), ("limit", &limit)])))
}

/// By the grammar: a string is `(` inside `)` after.
fn oracle(n: usize) -> Vec<String> {
    let mut all = if n == 0 { vec![String::new()] } else { Vec::new() };
    for pairs_inside in 0..n {
        let afters = oracle(n - 1 - pairs_inside);
        for inside in oracle(pairs_inside) {
            all.extend(afters.iter().map(|after| format!("({inside}){after}")));
        }
    }
    all.sort();
    all
}

fn run(strategy: &str, n: usize) -> Vec<Snapshot> {
    laws::check(&[("puzzle", "parentheses"), ("strategy", strategy), ("n", &n.to_string())])
}

fn text(step: &Snapshot) -> &str {
    let scene: &ParenthesesScene = step.focus.scene.get().unwrap();
    &scene.text
}

#[test]
fn known_answers() {
    assert_eq!(page(3, 0, 99), ["((()))", "(()())", "(())()", "()(())", "()()()"]);
    assert_eq!(page(4, 0, 99).len(), 14);
    assert!(page(4, 0, 99).contains(&"(())(())".to_owned()));
    assert_eq!(page(0, 0, 99), [""]);
    // OEIS A000108.
    for (n, catalan) in [(10, 16_796u64), (20, 6_564_120_420), (30, 3_814_986_502_092_304)] {
        assert_eq!(count(n).unwrap(), catalan.into());
    }
}

#[test]
fn whole_lists_match_the_oracle() {
    for n in 0..=11 {
        assert_eq!(page(n, 0, 1_000_000), oracle(n));
    }
}

#[test]
fn a_thousand_pairs_are_ranked_and_unranked() {
    let factorial = |n: u32| (1..=n).product::<BigUint>();
    let catalan = factorial(2000) / factorial(1000) / factorial(1001);
    assert_eq!(count(1000).unwrap(), catalan);
    assert_eq!(page(1000, &catalan - 1u32, 5), ["()".repeat(1000)]);
    for from in [BigUint::ZERO, catalan / 3u32] {
        for (offset, string) in page(1000, &from, 40).iter().enumerate() {
            assert_eq!(rank(string).unwrap(), &from + offset);
        }
    }
}

#[test]
fn refusals_name_the_cause() {
    let fault = |text: &str| rank(text).unwrap_err().fault;
    assert_eq!(fault("())("), Detail::new(ParenthesesFault::Unopened { position: 3 }));
    assert_eq!(fault("((()"), Detail::new(ParenthesesFault::Unclosed { count: 2 }));
    assert_eq!(
        fault("( )"),
        Detail::new(ParenthesesFault::NotABracket { found: ' ', position: 2 })
    );
    assert_eq!(fault(&"()".repeat(1001)), Detail::new(CommonFault::TooLong { max: 2000 }));
    let too_large = CommonFault::TooLarge { max: "1000".to_owned() };
    assert_eq!(count(1001).unwrap_err().fault, Detail::new(too_large));
}

#[test]
fn an_entry_is_found_by_its_start() {
    let find = |entry| {
        let found = calls::find(&Fields::typed(&[("n", "4"), ("entry", entry)]));
        found.map(|rank| usize::try_from(rank).unwrap()).map_err(|error| error.fault)
    };
    for entry in ["", "(()", "()(", "(())(())", "()()()()"] {
        assert_eq!(find(entry).ok(), oracle(4).iter().position(|it| it.starts_with(entry)));
    }
    assert_eq!(find("（） （"), find("()("));
    assert_eq!(find("()()()()("), Err(Detail::new(ParenthesesFault::TooManyPairs { n: 4 })));
}

#[test]
fn both_strategies_find_the_list_in_order() {
    for strategy in ["counts", "brute"] {
        for n in 0..=4 {
            let steps = run(strategy, n);
            let solutions = steps.iter().filter(|step| step.event.kind == Kind::Solution);
            assert_eq!(solutions.map(text).collect::<Vec<_>>(), page(n, 0, 99));
            let answer = Answer::Count(count(n).unwrap().try_into().unwrap());
            assert_eq!(steps.last().unwrap().result, Some(answer));
        }
    }
}

#[test]
fn step_numbers_are_pinned() {
    assert_eq!(laws::spelled(&run("counts", 2)), "eeepepesrrreepesrrprrpr");
    assert_eq!(laws::spelled(&run("brute", 1)), "eeepresrreepreprrr");
    assert_eq!(laws::spelled(&run("counts", 0)), "esr");
}

#[test]
fn brute_says_why_each_string_fails() {
    let steps = run("brute", 2);
    let reason = |string| {
        let step = steps.iter().find(|step| step.event.kind == Kind::Prune && text(step) == string);
        step.unwrap().event.reason.clone().unwrap()
    };
    assert_eq!(reason("((()"), Detail::new(ParenthesesReason::LeftOpen { count: 2 }));
    assert_eq!(reason("())("), Detail::new(ParenthesesReason::ClosesTooEarly { index: 2 }));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_page_matches_the_oracle(
        n in 0..9usize,
        start in any::<prop::sample::Index>(),
        limit in 0..300usize,
    ) {
        let all = oracle(n);
        let from = start.index(all.len() + 2);
        let expected: Vec<_> = all.iter().skip(from).take(limit).cloned().collect();
        prop_assert_eq!(&page(n, from, limit), &expected);
        for (offset, string) in expected.iter().enumerate() {
            prop_assert_eq!(rank(string).unwrap(), (from + offset).into());
        }
    }
}

#[test]
fn a_node_shows_its_prefix() {
    let partials = laws::partials(&[("puzzle", "parentheses"), ("n", "2")]);
    assert_eq!(partials, ["", "(", "((", "(()", "(())", "()", "()(", "()()"]);
}
