import java.util.*;

class Main {
    static long[][] ways(long[] x, long[] y) {
        long a = x[0], b = x[1], c = y[0], d = y[1];
        return new long[][] {
            {a * d + c * b, b * d}, {a * d - c * b, b * d},
            {c * b - a * d, b * d}, {a * c, b * d},
            {a * d, b * c}, {b * c, a * d}};
    }

    static int combine(List<long[]> numbers) { // @enter
        if (numbers.size() == 1) {
            if (numbers.get(0)[0] == 24 * numbers.get(0)[1]) {
                return 1; // @solution @return.solution
            }
            return 0; // @prune.total @return.prune
        }
        int found = 0;
        for (int i = 0; i < numbers.size(); i++) {
            for (int j = i + 1; j < numbers.size(); j++) {
                for (var result : ways(numbers.get(i), numbers.get(j))) {
                    if (result[1] == 0) {
                        continue; // @prune.zero
                    }
                    var rest = new ArrayList<>(numbers);
                    rest.remove(j);
                    rest.remove(i);
                    rest.add(result);
                    found += combine(rest);
                }
            }
        }
        return found; // @return
    }

    public static void main(String[] args) {
        var numbers = new ArrayList<long[]>();
        for (int card : List.of(3, 3, 8, 8)) numbers.add(new long[] {card, 1});
        System.out.println(combine(numbers));
    }
}
