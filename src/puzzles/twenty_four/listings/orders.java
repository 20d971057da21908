import java.util.*;

class TwentyFour {
  record Draft(
      List<Integer> order, List<Integer> rest,
      int shape, String signs) {}

  static final int[][] SHAPES = {
    {0, 0, 0}, {1, 0, 0}, {0, 1, 0},
    {1, 1, 0}, {2, 1, 0},
  };

  static long[] over(long top, long bottom) {
    return new long[] {top, bottom};
  }

  static boolean solves(Draft draft) {
    var numbers = new ArrayList<long[]>();
    for (int card : draft.order) {
      numbers.add(over(card, 1));
    }
    var signs = new StringBuilder(draft.signs);
    for (int i : SHAPES[draft.shape - 1]) {
      long[] x = numbers.get(i);
      long[] y = numbers.remove(i + 1);
      long a = x[0], b = x[1], c = y[0], d = y[1];
      numbers.set(i, switch (signs.charAt(i)) {
        case '+' -> over(a * d + c * b, b * d);
        case '-' -> over(a * d - c * b, b * d);
        case '*' -> over(a * c, b * d);
        default -> over(a * d, b * c);
      });
      if (numbers.get(i)[1] == 0) return false;
      signs.deleteCharAt(i);
    }
    long[] total = numbers.get(0);
    return total[0] == 24 * total[1];
  }

  static List<Draft> drafts(Draft d) {
    var next = new ArrayList<Draft>();
    if (!d.rest.isEmpty()) {
      for (int i = 0; i < d.rest.size(); i++) {
        var order = new ArrayList<>(d.order);
        var rest = new ArrayList<>(d.rest);
        order.add(rest.remove(i));
        next.add(new Draft(order, rest, 0, ""));
      }
    } else if (d.shape == 0) {
      for (int k = 1; k <= 5; k++) {
        next.add(new Draft(d.order, d.rest, k, ""));
      }
    } else {
      for (char c : "+-*/".toCharArray()) {
        next.add(new Draft(
            d.order, d.rest, d.shape, d.signs + c));
      }
    }
    return next;
  }

  static int build(Draft draft) { // @enter
    if (draft.signs.length() == 3) {
      if (solves(draft)) {
        return 1; // @solution @return.solution
      }
      return 0; // @prune.total @return.prune
    }
    int count = 0;
    for (Draft next : drafts(draft)) {
      count += build(next); // @choose
    }
    return count; // @return
  }

  public static void main(String[] args) {
    var cards = List.of(3, 3, 8, 8);
    var blank = new Draft(List.of(), cards, 0, "");
    System.out.println(build(blank));
  }
}
