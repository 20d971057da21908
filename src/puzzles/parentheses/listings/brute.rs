const N: u32 = 3;

#[derive(Default)]
struct State {
    path: String,
    results: Vec<String>,
}

fn balanced(path: &str) -> bool {
    let mut height = 0;
    for sign in path.chars() {
        height += if sign == '(' { 1 } else { -1 };
        if height < 0 {
            return false;
        }
    }
    height == 0
}

fn extend(place: u32, s: &mut State) -> u64 { // @enter
    if place == 2 * N {
        if !balanced(&s.path) {
            return 0; // @prune.unbalanced @return.prune
        }
        s.results.push(s.path.clone()); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for sign in ['(', ')'] {
        s.path.push(sign); // @choose
        count += extend(place + 1, s); // @choose
        s.path.pop(); // @undo
    }
    count // @return
}

fn main() {
    let mut s = State::default();
    println!("{}", extend(0, &mut s));
    for result in s.results {
        println!("{result:?}");
    }
}
