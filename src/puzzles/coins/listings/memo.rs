use std::collections::HashMap;

const COINS: &[i32] = &[1, 5, 10, 25];
type Memo = HashMap<(usize, i32), u64>;

fn ways(
    kinds: usize, left: i32, memo: &mut Memo,
) -> u64 {
    if let Some(&known) = memo.get(&(kinds, left)) {
        return known; // @memo
    }
    let mut count = 0; // @enter
    if left == 0 {
        return 1; // @solution @return.solution
    }
    let take = (kinds, left - COINS[kinds - 1]);
    let skip = (kinds - 1, left);
    for (usable, rest) in [take, skip] {
        if rest < 0 { continue; } // @prune.large
        if usable == 0 { continue; } // @prune.last
        count += ways(usable, rest, memo); // @choose
    }
    memo.insert((kinds, left), count);
    count // @return
}

fn main() {
    let memo = &mut Memo::new();
    println!("{}", ways(COINS.len(), 27, memo));
}
