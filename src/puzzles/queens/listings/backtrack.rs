use std::collections::HashSet;

const N: i32 = 5;

#[derive(Default)]
struct State {
    queens: Vec<i32>,
    columns: HashSet<i32>,
    falling: HashSet<i32>,
    rising: HashSet<i32>,
    results: Vec<Vec<i32>>,
}

fn place(row: i32, s: &mut State) -> u32 { // @enter
    if row == N {
        s.results.push(s.queens.clone()); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for col in 0..N {
        let (down, up) = (row - col, row + col);
        if s.columns.contains(&col) { continue; } // @prune.column
        if s.falling.contains(&down)
            || s.rising.contains(&up) { continue; } // @prune.diagonal
        s.queens.push(col); // @choose
        s.columns.insert(col); // @choose
        s.falling.insert(down); // @choose
        s.rising.insert(up); // @choose
        count += place(row + 1, s); // @choose
        s.queens.pop(); // @undo
        s.columns.remove(&col); // @undo
        s.falling.remove(&down); // @undo
        s.rising.remove(&up); // @undo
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
