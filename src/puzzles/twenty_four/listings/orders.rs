#[derive(Clone, Default)]
struct Draft {
    order: Vec<i64>,
    rest: Vec<i64>,
    shape: usize,
    signs: String,
}

const SHAPES: &[[usize; 3]] = &[
    [0, 0, 0], [1, 0, 0], [0, 1, 0],
    [1, 1, 0], [2, 1, 0],
];

fn solves(draft: &Draft) -> bool {
    let cards = draft.order.iter().map(|&c| (c, 1));
    let mut numbers: Vec<_> = cards.collect();
    let mut signs = draft.signs.clone();
    for i in SHAPES[draft.shape - 1] {
        let (a, b) = numbers[i];
        let (c, d) = numbers.remove(i + 1);
        numbers[i] = match signs.remove(i) {
            '+' => (a * d + c * b, b * d),
            '-' => (a * d - c * b, b * d),
            '*' => (a * c, b * d),
            _ if c == 0 => return false,
            _ => (a * d, b * c),
        };
    }
    numbers[0].0 == 24 * numbers[0].1
}

fn drafts(draft: &Draft) -> Vec<Draft> {
    let mut next = Vec::new();
    if !draft.rest.is_empty() {
        for i in 0..draft.rest.len() {
            next.push(draft.clone());
            let card = next[i].rest.remove(i);
            next[i].order.push(card);
        }
    } else if draft.shape == 0 {
        for shape in 1..=5 {
            let draft = draft.clone();
            next.push(Draft { shape, ..draft });
        }
    } else {
        for sign in "+-*/".chars() {
            let mut longer = draft.clone();
            longer.signs.push(sign);
            next.push(longer);
        }
    }
    next
}

fn build(draft: &Draft) -> u32 { // @enter
    if draft.signs.len() == 3 {
        if solves(draft) {
            return 1; // @solution @return.solution
        }
        return 0; // @prune.total @return.prune
    }
    let mut count = 0;
    for next in drafts(draft) {
        count += build(&next); // @choose
    }
    count // @return
}

fn main() {
    let rest = vec![3, 3, 8, 8];
    let blank = Draft { rest, ..Draft::default() };
    println!("{}", build(&blank));
}
