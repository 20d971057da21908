const COINS: &[i32] = &[1, 5, 10, 25];

fn ways(kinds: usize, left: i32) -> u64 { // @enter
    if left == 0 {
        return 1; // @solution @return.solution
    }
    let take = (kinds, left - COINS[kinds - 1]);
    let skip = (kinds - 1, left);
    let mut count = 0;
    for (usable, rest) in [take, skip] {
        if rest < 0 { continue; } // @prune.large
        if usable == 0 { continue; } // @prune.last
        count += ways(usable, rest); // @choose
    }
    count // @return
}

fn main() {
    println!("{}", ways(COINS.len(), 27));
}
