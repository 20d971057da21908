import java.util.HashSet;

class Main {
    static int arrange(char[] letters, int place) { // @enter
        if (place == letters.length) {
            System.out.println(letters); // @solution
            return 1; // @return.solution
        }
        int count = 0;
        var tried = new HashSet<Character>();
        for (int i = place; i < letters.length; i++) {
            if (!tried.add(letters[i])) {
                continue; // @prune.equal
            }
            swap(letters, place, i);
            count += arrange(letters, place + 1);
            swap(letters, place, i);
        }
        return count; // @return
    }

    static void swap(char[] letters, int i, int j) {
        char held = letters[i];
        letters[i] = letters[j];
        letters[j] = held;
    }

    public static void main(String[] args) {
        System.out.println(arrange("aab".toCharArray(), 0));
    }
}
