fn count(coins: &[usize], amount: usize) -> u64 {
    let mut ways = vec![vec![0; amount + 1]; coins.len() + 1];
    ways[0][0] = 1;
    for (i, &coin) in (1..).zip(coins) {
        for j in 0..=amount {
            if coin > j {
                ways[i][j] = ways[i - 1][j]; // @fill.copy
            } else {
                ways[i][j] = ways[i - 1][j] + ways[i][j - coin]; // @fill.add
            }
        }
    }
    ways[coins.len()][amount]
}

fn main() {
    println!("{}", count(&[1, 5, 10, 25], 27));
}
