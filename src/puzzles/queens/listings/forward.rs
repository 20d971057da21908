const N: i32 = 5;

fn free(row: i32, queens: &[(i32, i32)]) -> Vec<i32> {
    let mut cols: Vec<i32> = (0..N).collect();
    for &(r, c) in queens {
        cols.retain(|&col| col != c && (col - c).abs() != (row - r).abs());
    }
    cols
}

fn place(left: i32, queens: &mut Vec<(i32, i32)>) -> u32 {
    let mut count = 0; // @enter
    if left == 0 {
        return 1; // @solution @return.solution
    }
    let rows = (0..N).filter(|&r| queens.iter().all(|q| q.0 != r));
    let row = rows.min_by_key(|&r| free(r, queens).len()).unwrap();
    if free(row, queens).is_empty() {
        return 0; // @prune.blocked @return.prune
    }
    for col in free(row, queens) {
        queens.push((row, col));
        count += place(left - 1, queens);
        queens.pop();
    }
    count // @return
}

fn main() {
    println!("{}", place(N, &mut Vec::new()));
}
