const SHAPES: [&[u8]; 5] = [b"000", b"100", b"010", b"110", b"210"];

fn solves(order: &[i64], shape: usize, signs: &str) -> bool {
    let mut numbers: Vec<_> = order.iter().map(|&n| (n, 1)).collect();
    let mut signs = signs.to_owned();
    for digit in SHAPES[shape - 1] {
        let i = usize::from(digit - b'0');
        let ((a, b), (c, d)) = (numbers[i], numbers.remove(i + 1));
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

fn build(order: &[i64], rest: &[i64], shape: usize, signs: &str) -> u32 {
    let mut found = 0; // @enter
    if signs.len() == 3 {
        if solves(order, shape, signs) {
            return 1; // @solution @return.solution
        }
        return 0; // @prune.total @return.prune
    }
    if !rest.is_empty() {
        for i in 0..rest.len() {
            let (mut order, mut rest) = (order.to_vec(), rest.to_vec());
            order.push(rest.remove(i));
            found += build(&order, &rest, 0, "");
        }
    } else if shape == 0 {
        for choice in 1..=5 {
            found += build(order, rest, choice, "");
        }
    } else {
        for sign in ["+", "-", "*", "/"] {
            found += build(order, rest, shape, &[signs, sign].concat());
        }
    }
    found // @return
}

fn main() {
    println!("{}", build(&[], &[3, 3, 8, 8], 0, ""));
}
