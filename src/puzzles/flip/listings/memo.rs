use std::collections::HashMap;

type Memo = HashMap<Vec<char>, bool>;

fn wins(row: &mut [char], memo: &mut Memo) -> bool {
    if let Some(&known) = memo.get(row) {
        return known; // @memo
    }
    let last = row.len().saturating_sub(1); // @enter
    for i in 0..last {
        if row[i] == '+' && row[i + 1] == '+' {
            row[i..i + 2].fill('-'); // @choose
            let winning = !wins(row, memo); // @choose
            row[i..i + 2].fill('+'); // @undo
            if winning { // @cutoff
                memo.insert(row.to_vec(), true);
                return true; // @return.cutoff
            }
        }
    }
    memo.insert(row.to_vec(), false);
    false // @return
}

fn main() {
    let signs = "+++++++++";
    let mut row: Vec<_> = signs.chars().collect();
    let mut memo = Memo::new();
    println!("{}", wins(&mut row, &mut memo));
}
