//! Slow, plain answers that share no code with the product.

use num_rational::Ratio;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

pub type Exact = Ratio<i128>;

fn apply(left: Exact, sign: char, right: Exact) -> Option<Exact> {
    match sign {
        '+' => Some(left + right),
        '-' => Some(left - right),
        '*' => Some(left * right),
        _ => (right != Exact::ZERO).then(|| left / right),
    }
}

/// The value of well-formed ASCII text, by splitting it at its last loosest operator.
pub fn evaluate(text: &str) -> Option<Exact> {
    for signs in ["+-", "*/"] {
        let mut depth = 0;
        for (at, character) in text.char_indices().rev() {
            depth += i32::from(character == ')') - i32::from(character == '(');
            if depth == 0 && signs.contains(character) {
                return apply(evaluate(&text[..at])?, character, evaluate(&text[at + 1..])?);
            }
        }
    }
    match text.strip_prefix('(') {
        Some(inside) => evaluate(inside.strip_suffix(')').unwrap()),
        None => Some(Exact::from(text.parse::<i128>().unwrap())),
    }
}

pub fn numerals(text: &str) -> Vec<u16> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Whether some pair of brackets could go and leave the same function of the cards.
pub fn has_needless_brackets(text: &str) -> bool {
    let mut primes = [101, 211, 307, 401, 503, 601].into_iter();
    let mut general = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let mark = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        if mark != piece {
            general += &primes.next().unwrap().to_string();
        }
        general += mark;
    }
    let mut opens = Vec::new();
    general.char_indices().any(|(at, character)| {
        opens.extend((character == '(').then_some(at));
        character == ')' && {
            let open = opens.pop().unwrap();
            let without = [&general[..open], &general[open + 1..at], &general[at + 1..]].concat();
            evaluate(&without) == evaluate(&general)
        }
    })
}

pub enum Tree {
    Card(usize),
    Node(Rc<Tree>, char, Rc<Tree>),
}

/// Every tree over the places whose bits are set, mirror images included.
pub fn trees(set: usize) -> Vec<Rc<Tree>> {
    if set.is_power_of_two() {
        return vec![Rc::new(Tree::Card(set.ilog2() as usize))];
    }
    let mut all = Vec::new();
    for part in (1..set).filter(|part| part & set == *part) {
        let rights = trees(set ^ part);
        for left in trees(part) {
            for right in &rights {
                all.extend(
                    "+-*/".chars().map(|s| Rc::new(Tree::Node(left.clone(), s, right.clone()))),
                );
            }
        }
    }
    all
}

impl Tree {
    pub fn value(&self, cards: &[u16]) -> Option<Exact> {
        match self {
            Self::Card(place) => Some(i128::from(cards[*place]).into()),
            Self::Node(left, sign, right) => apply(left.value(cards)?, *sign, right.value(cards)?),
        }
    }

    pub fn text(&self, cards: &[u16]) -> String {
        match self {
            Self::Card(place) => cards[*place].to_string(),
            Self::Node(left, sign, right) => {
                format!("({}{sign}{})", left.text(cards), right.text(cards))
            }
        }
    }

    /// What is left of the tree without each idle part in turn.
    fn remainders(&self, cards: &[u16]) -> Vec<Rc<Tree>> {
        let Self::Node(left, sign, right) = self else { return vec![] };
        let idle = Some(Exact::from(i128::from("*/".contains(*sign))));
        let node = |left, right| Rc::new(Self::Node(left, *sign, right));
        (left.remainders(cards).into_iter().map(|rest| node(rest, right.clone())))
            .chain(right.remainders(cards).into_iter().map(|rest| node(left.clone(), rest)))
            .chain((right.value(cards) == idle).then(|| left.clone()))
            .chain((left.value(cards) == idle && "+*".contains(*sign)).then(|| right.clone()))
            .collect()
    }
}

/// The tree as a function: its values at one arbitrary point, under every exchange of equal cards.
fn function(tree: &Tree, exchanges: &[Vec<u16>]) -> BTreeSet<Option<Exact>> {
    exchanges.iter().map(|point| tree.value(point)).collect()
}

fn exchanges(cards: &[u16]) -> Vec<Vec<u16>> {
    const POINT: [u16; 5] = [10_007, 21_317, 33_889, 47_143, 61_651];
    let mut all: Vec<Vec<u16>> = vec![vec![]];
    for card in cards {
        let equal =
            (0..cards.len()).filter(|&place| cards[place] == *card).map(|place| POINT[place]);
        let longer = |point: Vec<u16>| {
            let free: Vec<_> = equal.clone().filter(|x| !point.contains(x)).collect();
            free.into_iter().map(move |x| [&point[..], &[x]].concat())
        };
        all = all.into_iter().flat_map(longer).collect();
    }
    all
}

/// The number of classes by rule 1 alone, and by all three rules, applied to the letter.
pub fn classes(all: &[Rc<Tree>], cards: &[u16], target: i32) -> (usize, usize) {
    let exchanges = exchanges(cards);
    let mut ties: HashMap<_, Vec<_>> = HashMap::new();
    let mut forms = BTreeSet::new();
    for tree in all.iter().filter(|tree| tree.value(cards) == Some(i128::from(target).into())) {
        let form = function(tree, &exchanges);
        for rest in tree.remainders(cards) {
            let rest = function(&rest, &exchanges);
            ties.entry(form.clone()).or_default().push(rest.clone());
            ties.entry(rest).or_default().push(form.clone());
        }
        forms.insert(form);
    }
    let mut seen = BTreeSet::new();
    let starts_a_class = |&form: &&BTreeSet<_>| {
        let is_new = !seen.contains(form);
        let mut stack = vec![form.clone()];
        while let Some(next) = stack.pop() {
            if seen.insert(next.clone()) {
                stack.extend(ties.remove(&next).unwrap_or_default());
            }
        }
        is_new
    };
    (forms.len(), forms.iter().filter(starts_a_class).count())
}
