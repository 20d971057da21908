const N: usize = 5;

#[derive(Default)]
struct State {
    queens: Vec<i32>,
    results: Vec<Vec<i32>>,
}

fn safe(row: usize, col: i32, s: &State) -> bool {
    (0..N).filter(|&r| s.queens[r] >= 0).all(|r| {
        let gap = col.abs_diff(s.queens[r]);
        gap != 0 && gap != row.abs_diff(r) as u32
    })
}

fn options(row: usize, s: &State) -> Vec<i32> {
    let cols = 0..N as i32;
    cols.filter(|&col| safe(row, col, s)).collect()
}

fn tightest(s: &State) -> usize {
    (0..N)
        .filter(|&r| s.queens[r] < 0)
        .min_by_key(|&r| options(r, s).len())
        .unwrap()
}

fn place(left: usize, s: &mut State) -> u32 { // @enter
    if left == 0 {
        s.results.push(s.queens.clone()); // @solution
        return 1; // @return.solution
    }
    let row = tightest(s);
    if options(row, s).is_empty() {
        return 0; // @prune.blocked @return.prune
    }
    let mut count = 0;
    for col in options(row, s) {
        s.queens[row] = col; // @choose
        count += place(left - 1, s); // @choose
        s.queens[row] = -1; // @undo
    }
    count // @return
}

fn main() {
    let mut s = State::default();
    s.queens = vec![-1; N];
    println!("{}", place(N, &mut s));
    for result in s.results {
        println!("{result:?}");
    }
}
