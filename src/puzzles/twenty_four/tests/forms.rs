//! Forms are scrambled numbers. These tests show that no two are alike by chance.

use super::oracle;
use crate::puzzles::twenty_four::fast::form::Form;
use crate::puzzles::twenty_four::rules::{MAX_CARDS, Operator, Way};
use arrayvec::ArrayVec;
use rustc_hash::{FxHashMap, FxHashSet};

/// OEIS A140606: the inequivalent expressions in 1, 2, 3… variables.
const INEQUIVALENT: [usize; MAX_CARDS] = [1, 6, 68, 1170, 27_142, 793_002];

#[test]
fn forms_are_as_many_as_the_inequivalent_expressions() {
    fn form(tree: &oracle::Tree) -> Form {
        match tree {
            oracle::Tree::Card(place) => Form::card(*place),
            oracle::Tree::Node(left, sign, right) => {
                form(left).join(Operator::ALL["+-*/".find(*sign).unwrap()], form(right))
            }
        }
    }
    for n in 1..MAX_CARDS {
        let trees = oracle::trees((1 << n) - 1);
        let keys: FxHashSet<_> = trees.iter().map(|tree| form(tree).key()).collect();
        assert_eq!(keys.len(), INEQUIVALENT[n - 1]);
    }
    assert_eq!(count_forms(&[0, 1, 2, 3, 4, 5]), INEQUIVALENT[5]);
}

/// Equal cards go by the place of the first of them. A smaller hand is part of one of these.
#[test]
fn no_hand_has_two_forms_with_one_key() {
    for repeats in 1..1 << (MAX_CARDS - 1) {
        let mut places = vec![0];
        for i in 1..MAX_CARDS {
            places.push(if repeats >> (i - 1) & 1 == 1 { places[i - 1] } else { i });
        }
        assert!(count_forms(&places) > 0);
    }
}

/// Builds every form of every part of a hand both ways, and checks that the two agree on which are
/// the same. Returns how many use all the cards.
fn count_forms(places: &[usize]) -> usize {
    let (mut plain, mut key_of) = (PlainForms::default(), FxHashMap::default());
    let mut keys = FxHashSet::default();
    let mut made: Vec<Vec<(Form, Plain)>> = vec![Vec::new(); 1 << places.len()];
    let cards = |set: usize| -> Vec<_> {
        (0..places.len()).filter(|i| set >> i & 1 == 1).map(|i| places[i]).collect()
    };
    let first_alike = |set: usize| (1..=set).find(|&other| cards(other) == cards(set)).unwrap();
    for set in (1..made.len()).filter(|&set| first_alike(set) == set) {
        let mut forms = Vec::new();
        if let [place] = cards(set)[..] {
            forms.push((Form::card(place), Plain { id: place as u32, sign: 1 }));
        }
        let parts = (1..set).filter(|part| part & set == *part);
        let cuts = parts.map(|part| (first_alike(part), first_alike(set ^ part)));
        for (part, rest) in cuts.filter(|(part, rest)| part <= rest).collect::<FxHashSet<_>>() {
            for (a, b) in made[part].iter().flat_map(|a| made[rest].iter().map(move |b| (a, b))) {
                for way in Way::ALL {
                    let (a, b) = way.operands(a, b);
                    forms.push((a.0.join(way.operator, b.0), plain.join(a.1, way.operator, b.1)));
                }
            }
        }
        forms.retain(|(form, plain)| {
            let known = key_of.insert(*plain, form.key());
            assert!(known.map_or_else(|| keys.insert(form.key()), |key| key == form.key()));
            known.is_none()
        });
        made[set] = forms;
    }
    made[made.len() - 1].len()
}

/// A form with nothing scrambled: a card's place or the id of a chain, and a sign of 1, −1 or 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Plain {
    id: u32,
    sign: i8,
}

/// Whether it is a sum, and its sorted operands, each with a term's sign or a factor's exponent.
type Chain = (bool, ArrayVec<Plain, MAX_CARDS>);

#[derive(Default)]
struct PlainForms {
    chains: Vec<Chain>,
    ids: FxHashMap<Chain, u32>,
}

impl PlainForms {
    fn join(&mut self, a: Plain, operator: Operator, b: Plain) -> Plain {
        let is_sum = operator.is_additive();
        let mut operands = ArrayVec::<Plain, MAX_CARDS>::new();
        for (part, side) in [(a, 1), (b, if operator.commutes() { 1 } else { -1 })] {
            let chain = (part.id as usize).checked_sub(MAX_CARDS).map(|index| &self.chains[index]);
            match chain.filter(|chain| chain.0 == is_sum) {
                Some((_, inner)) => {
                    let side = if is_sum && part.sign < 0 { -side } else { side };
                    operands.extend(inner.iter().map(|x| Plain { sign: x.sign * side, ..*x }));
                }
                None if is_sum => operands.push(Plain { sign: part.sign * side, ..part }),
                None => operands.push(Plain { sign: side, ..part }),
            }
        }
        operands.sort();
        let mut sign = a.sign * b.sign;
        if is_sum {
            let mut negated = operands.clone();
            negated.iter_mut().for_each(|term| term.sign = -term.sign);
            negated.sort();
            sign = operands.cmp(&negated) as i8;
            operands = operands.max(negated);
        }
        let id = *self.ids.entry((is_sum, operands)).or_insert_with_key(|chain| {
            self.chains.push(chain.clone());
            (MAX_CARDS + self.chains.len() - 1) as u32
        });
        Plain { id, sign }
    }
}
