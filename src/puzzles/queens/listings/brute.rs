const N: usize = 5;

#[derive(Default)]
struct State {
    queens: Vec<usize>,
    results: Vec<Vec<usize>>,
}

fn clash(queens: &[usize]) -> bool {
    let attack = |a: usize, b: usize| {
        let gap = queens[a].abs_diff(queens[b]);
        gap == 0 || gap == a - b
    };
    (0..N).any(|a| (0..a).any(|b| attack(a, b)))
}

fn place(row: usize, s: &mut State) -> u32 { // @enter
    if row == N {
        if clash(&s.queens) {
            return 0; // @prune.clash @return.prune
        }
        s.results.push(s.queens.clone()); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for col in 0..N {
        s.queens.push(col); // @choose
        count += place(row + 1, s); // @choose
        s.queens.pop(); // @undo
    }
    count // @return
}

fn main() {
    let mut s = State::default();
    println!("{}", place(0, &mut s));
    for result in s.results {
        println!("{result:?}");
    }
}
