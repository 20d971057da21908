const N: usize = 5;

fn clash(queens: &[usize; N]) -> bool {
    let attack = |a: usize, b: usize| {
        let gap = queens[a].abs_diff(queens[b]);
        gap == 0 || gap == a - b
    };
    (0..N).any(|a| (0..a).any(|b| attack(a, b)))
}

fn place(row: usize, queens: &mut [usize; N]) -> u32 {
    let mut count = 0; // @enter
    if row == N {
        if clash(queens) {
            return 0; // @prune.clash @return.prune
        }
        return 1; // @solution @return.solution
    }
    for col in 0..N {
        queens[row] = col;
        count += place(row + 1, queens);
    }
    count // @return
}

fn main() {
    println!("{}", place(0, &mut [0; N]));
}
