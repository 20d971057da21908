fn extend(n: usize, text: &str) -> u64 {
    let is_full = text.len() == 2 * n; // @enter
    if is_full {
        if !is_balanced(text) {
            return 0; // @prune.unbalanced @return.prune
        }
        println!("{text}"); // @solution
        return 1; // @return.solution
    }
    let mut count = extend(n, &format!("{text}("));
    count += extend(n, &format!("{text})"));
    count // @return
}

fn is_balanced(text: &str) -> bool {
    let mut height = 0;
    for sign in text.chars() {
        height += if sign == '(' { 1 } else { -1 };
        if height < 0 {
            return false;
        }
    }
    height == 0
}

fn main() {
    println!("{}", extend(3, ""));
}
