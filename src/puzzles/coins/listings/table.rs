fn count(coins: &[usize], amount: usize) -> u64 {
    let zeros = vec![0; amount + 1];
    let mut ways = vec![zeros; coins.len() + 1];
    ways[0][0] = 1;
    for (i, &coin) in (1..).zip(coins) {
        for j in 0..=amount {
            let skip = ways[i - 1][j];
            if coin > j {
                ways[i][j] = skip; // @fill.copy
            } else {
                let take = ways[i][j - coin];
                ways[i][j] = skip + take; // @fill.add
            }
        }
    }
    ways[coins.len()][amount]
}

fn main() {
    println!("{}", count(&[1, 5, 10, 25], 27));
}
