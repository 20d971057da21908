fn wins(row: &mut [char]) -> bool { // @enter
    for i in 0..row.len().saturating_sub(1) {
        if row[i] == '+' && row[i + 1] == '+' {
            row[i..i + 2].fill('-'); // @choose
            let winning = !wins(row); // @choose
            row[i..i + 2].fill('+'); // @undo
            if winning { // @cutoff
                return true; // @return.cutoff
            }
        }
    }
    false // @return
}

fn main() {
    let signs = "+++++++++";
    let mut row: Vec<_> = signs.chars().collect();
    println!("{}", wins(&mut row));
}
