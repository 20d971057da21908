fn wins(row: &str) -> bool {
    let last = row.len().saturating_sub(1); // @enter
    for i in 0..last {
        if &row[i..i + 2] == "++" {
            let after = format!("{}--{}", &row[..i], &row[i + 2..]);
            if !wins(&after) {
                return true; // @cutoff @return.cutoff
            }
        }
    }
    false // @return
}

fn main() {
    println!("{}", wins("+++++++++"));
}
