fn combine(numbers: &[(i64, i64)]) -> u32 {
    let mut found = 0; // @enter
    if let [(top, bottom)] = *numbers {
        if top == 24 * bottom {
            return 1; // @solution @return.solution
        }
        return 0; // @prune.total @return.prune
    }
    for i in 0..numbers.len() {
        for j in i + 1..numbers.len() {
            let mut rest = numbers.to_vec();
            let ((c, d), (a, b)) = (rest.remove(j), rest.remove(i));
            for (top, bottom) in [
                (a * d + c * b, b * d),
                (a * d - c * b, b * d),
                (c * b - a * d, b * d),
                (a * c, b * d),
                (a * d, b * c),
                (b * c, a * d),
            ] {
                if bottom == 0 {
                    continue; // @prune.zero
                }
                rest.push((top, bottom));
                found += combine(&rest);
                rest.pop();
            }
        }
    }
    found // @return
}

fn main() {
    println!("{}", combine(&[3, 3, 8, 8].map(|card| (card, 1))));
}
