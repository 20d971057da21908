class Coins {
  static final int[] COINS = {1, 5, 10, 25};
  static final int AMOUNT = 27;
  static Long[][] memo = new Long[COINS.length + 1][AMOUNT + 1];

  static long ways(int kinds, int left) {
    if (memo[kinds][left] != null) {
      return memo[kinds][left]; // @memo
    }
    int coin = COINS[kinds - 1]; // @enter
    if (left == 0) {
      return 1; // @solution @return.solution
    }
    long take, skip;
    if (coin > left) {
      take = 0; // @prune.large
    } else {
      take = ways(kinds, left - coin);
    }
    if (kinds == 1) {
      skip = 0; // @prune.last
    } else {
      skip = ways(kinds - 1, left);
    }
    memo[kinds][left] = take + skip;
    return take + skip; // @return
  }

  public static void main(String[] args) {
    System.out.println(ways(COINS.length, AMOUNT));
  }
}
