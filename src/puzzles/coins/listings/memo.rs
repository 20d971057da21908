use std::collections::HashMap;

const COINS: &[u32] = &[1, 5, 10, 25];
type Memo = HashMap<(usize, u32), u64>;

fn ways(kinds: usize, left: u32, memo: &mut Memo) -> u64 {
    if let Some(&known) = memo.get(&(kinds, left)) {
        return known; // @memo
    }
    let coin = COINS[kinds - 1]; // @enter
    if left == 0 {
        return 1; // @solution @return.solution
    }
    let take = if coin > left {
        0 // @prune.large
    } else {
        ways(kinds, left - coin, memo)
    };
    let skip = if kinds == 1 {
        0 // @prune.last
    } else {
        ways(kinds - 1, left, memo)
    };
    memo.insert((kinds, left), take + skip);
    take + skip // @return
}

fn main() {
    println!("{}", ways(COINS.len(), 27, &mut Memo::new()));
}
