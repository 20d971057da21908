import java.util.*;

class Queens {
    static int n = 5;
    static Map<Integer, Integer> queens = new HashMap<>();

    static List<Integer> free(int row) {
        var cols = new ArrayList<Integer>();
        for (int col = 0; col < n; col++) cols.add(col);
        queens.forEach((r, c) ->
            cols.removeAll(List.of(c, c + row - r, c - row + r)));
        return cols;
    }

    static int place(int left) { // @enter
        if (left == 0) {
            return 1; // @solution @return.solution
        }
        int row = -1;
        for (int r = 0; r < n; r++) {
            if (queens.containsKey(r)) continue;
            if (row < 0 || free(r).size() < free(row).size()) row = r;
        }
        if (free(row).isEmpty()) {
            return 0; // @prune.blocked @return.prune
        }
        int count = 0;
        for (int col : free(row)) {
            queens.put(row, col);
            count += place(left - 1);
            queens.remove(row);
        }
        return count; // @return
    }

    public static void main(String[] args) {
        System.out.println(place(n));
    }
}
