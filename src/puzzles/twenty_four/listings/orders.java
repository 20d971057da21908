import java.util.*;

class Main {
    static final int[][] SHAPES = {
        {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {2, 1, 0}};

    static boolean solves(List<Integer> order, int shape, String signs) {
        var numbers = new ArrayList<long[]>();
        for (int card : order) numbers.add(new long[] {card, 1});
        for (int i : SHAPES[shape - 1]) {
            long[] x = numbers.get(i), y = numbers.remove(i + 1);
            long a = x[0], b = x[1], c = y[0], d = y[1];
            numbers.set(i, switch (signs.charAt(i)) {
                case '+' -> new long[] {a * d + c * b, b * d};
                case '-' -> new long[] {a * d - c * b, b * d};
                case '*' -> new long[] {a * c, b * d};
                default -> new long[] {a * d, b * c};
            });
            if (numbers.get(i)[1] == 0) return false;
            signs = signs.substring(0, i) + signs.substring(i + 1);
        }
        return numbers.get(0)[0] == 24 * numbers.get(0)[1];
    }

    static int build(List<Integer> order, List<Integer> rest,
                     int shape, String signs) { // @enter
        if (signs.length() == 3) {
            if (solves(order, shape, signs)) {
                return 1; // @solution @return.solution
            }
            return 0; // @prune.total @return.prune
        }
        int found = 0;
        if (!rest.isEmpty()) {
            for (int i = 0; i < rest.size(); i++) {
                order.add(rest.remove(i));
                found += build(order, rest, 0, "");
                rest.add(i, order.remove(order.size() - 1));
            }
        } else if (shape == 0) {
            for (int k = 1; k <= 5; k++) {
                found += build(order, rest, k, "");
            }
        } else {
            for (char sign : "+-*/".toCharArray()) {
                found += build(order, rest, shape, signs + sign);
            }
        }
        return found; // @return
    }

    public static void main(String[] args) {
        var cards = new ArrayList<>(List.of(3, 3, 8, 8));
        System.out.println(build(new ArrayList<>(), cards, 0, ""));
    }
}
