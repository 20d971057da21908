const N: usize = 5;

fn place(row: usize, queens: &mut Vec<usize>) -> u32 {
    let mut count = 0; // @enter
    if row == N {
        return 1; // @solution @return.solution
    }
    for col in 0..N {
        if queens.contains(&col) {
            continue; // @prune.column
        }
        if (0..row).any(|r| queens[r].abs_diff(col) == row - r) {
            continue; // @prune.diagonal
        }
        queens.push(col);
        count += place(row + 1, queens);
        queens.pop();
    }
    count // @return
}

fn main() {
    println!("{}", place(0, &mut Vec::new()));
}
