const COINS: &[u32] = &[1, 5, 10, 25];

fn ways(kinds: usize, left: u32) -> u64 {
    let coin = COINS[kinds - 1]; // @enter
    if left == 0 {
        return 1; // @solution @return.solution
    }
    let take = if coin > left {
        0 // @prune.large
    } else {
        ways(kinds, left - coin)
    };
    let skip = if kinds == 1 {
        0 // @prune.last
    } else {
        ways(kinds - 1, left)
    };
    take + skip // @return
}

fn main() {
    println!("{}", ways(COINS.len(), 27));
}
