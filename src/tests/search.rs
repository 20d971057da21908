//! The machine, on shapes of search that need no puzzle.

use super::laws::{check_run, spelled};
use crate::search::{Answer, Branch, Kind, Leaf, Search, Snapshot, start};

/// The subsets of `0..n` that `wanted` accepts, each grown from a start index.
struct Subsets<const FIRST_ONLY: bool> {
    n: usize,
    wanted: fn(&[usize]) -> bool,
}

fn next_item(subset: &[usize], choice: usize) -> usize {
    subset.last().map_or(0, |last| last + 1) + choice
}

impl<const FIRST_ONLY: bool> Search for Subsets<FIRST_ONLY> {
    type Node = Vec<usize>;
    type Reason = ();
    type Scene = Vec<usize>;

    const STOPS_AT_FIRST_SOLUTION: bool = FIRST_ONLY;

    fn root(&self) -> Vec<usize> {
        Vec::new()
    }

    fn leaf(&self, subset: &Vec<usize>) -> Option<Leaf<()>> {
        let verdict = if (self.wanted)(subset) { Leaf::Solution } else { Leaf::Fails(()) };
        (next_item(subset, 0) == self.n).then_some(verdict)
    }

    fn is_inner_solution(&self, subset: &Vec<usize>) -> bool {
        (self.wanted)(subset)
    }

    fn branch(&self, subset: &Vec<usize>, choice: usize) -> Branch<Vec<usize>, ()> {
        let item = next_item(subset, choice);
        if item == self.n { Branch::Done } else { Branch::Child([subset, &[item][..]].concat()) }
    }

    fn label(&self, subset: &Vec<usize>, choice: usize) -> String {
        next_item(subset, choice).to_string()
    }

    fn call(&self, subset: &Vec<usize>) -> String {
        format!("grow({subset:?})")
    }

    fn scene(&self, subset: &Vec<usize>) -> Vec<usize> {
        subset.clone()
    }
}

fn solutions(steps: &[Snapshot]) -> Vec<Vec<usize>> {
    let found = steps.iter().filter(|step| step.event.kind == Kind::Solution);
    found.map(|step| step.focus.scene.get::<Vec<usize>>().unwrap().clone()).collect()
}

#[test]
fn an_inner_node_can_be_a_solution() {
    let steps = check_run(start(Subsets::<false> { n: 2, wanted: |_| true }));
    assert_eq!(spelled(&steps), "esesesrresrr");
    assert_eq!(solutions(&steps), [vec![], vec![0], vec![0, 1], vec![1]]);

    let pairs = check_run(start(Subsets::<false> { n: 8, wanted: |subset| subset.len() == 2 }));
    assert_eq!(pairs.last().unwrap().result, Some(Answer::Count(28)));
}

#[test]
fn a_search_can_stop_at_its_first_solution() {
    let first = |wanted| check_run(start(Subsets::<true> { n: 4, wanted }));

    let at_a_leaf = first(|subset| subset.iter().sum::<usize>() == 4);
    assert_eq!(solutions(&at_a_leaf), [[0, 1, 3]]);
    let anchors: Vec<_> = at_a_leaf.iter().map(|step| step.event.anchor).collect();
    let unwinding = ["solution", "return.solution", "return.found", "return.found", "return.found"];
    assert!(anchors.ends_with(&unwinding), "{anchors:?}");
    assert_eq!(at_a_leaf.last().unwrap().result, Some(Answer::YesOrNo(true)));

    assert_eq!(spelled(&first(|subset| subset == [0])), "eesrr");

    let last = first(|_| false).pop().unwrap();
    assert_eq!((last.counts.nodes, last.result), (16, Some(Answer::YesOrNo(false))));
}
