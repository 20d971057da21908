use std::collections::HashMap;

fn wins(row: &str, memo: &mut HashMap<String, bool>) -> bool {
    if let Some(&known) = memo.get(row) {
        return known; // @memo
    }
    let last = row.len().saturating_sub(1); // @enter
    for i in 0..last {
        if &row[i..i + 2] == "++" {
            let after = format!("{}--{}", &row[..i], &row[i + 2..]);
            if !wins(&after, memo) {
                memo.insert(row.to_owned(), true); // @cutoff
                return true; // @return.cutoff
            }
        }
    }
    memo.insert(row.to_owned(), false);
    false // @return
}

fn main() {
    println!("{}", wins("+++++++++", &mut HashMap::new()));
}
