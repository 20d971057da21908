fn extend(n: usize, text: &str, opens: usize, closes: usize) -> u64 {
    let is_full = text.len() == 2 * n; // @enter
    if is_full {
        println!("{text}"); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for sign in ['(', ')'] {
        let (opens, closes) = match sign {
            '(' if opens == n => {
                continue; // @prune.open
            }
            ')' if closes == opens => {
                continue; // @prune.close
            }
            '(' => (opens + 1, closes),
            _ => (opens, closes + 1),
        };
        count += extend(n, &format!("{text}{sign}"), opens, closes);
    }
    count // @return
}

fn main() {
    println!("{}", extend(3, "", 0, 0));
}
