type Fraction = (i64, i64);

fn ways(x: Fraction, y: Fraction) -> [Fraction; 6] {
    let ((a, b), (c, d)) = (x, y);
    [
        (a * d + c * b, b * d),
        (a * d - c * b, b * d),
        (c * b - a * d, b * d),
        (a * c, b * d),
        (a * d, b * c),
        (b * c, a * d),
    ]
}

fn combine(numbers: &[Fraction]) -> u32 { // @enter
    if let [(top, bottom)] = *numbers {
        if top == 24 * bottom {
            return 1; // @solution @return.solution
        }
        return 0; // @prune.total @return.prune
    }
    let mut count = 0;
    for i in 0..numbers.len() {
        for j in i + 1..numbers.len() {
            let mut rest = numbers.to_vec();
            let b = rest.remove(j);
            let a = rest.remove(i);
            for (top, bottom) in ways(a, b) {
                if bottom == 0 { continue; } // @prune.zero
                rest.push((top, bottom)); // @choose
                count += combine(&rest); // @choose
                rest.pop(); // @undo
            }
        }
    }
    count // @return
}

fn main() {
    let numbers = [3, 3, 8, 8].map(|c| (c, 1));
    println!("{}", combine(&numbers));
}
