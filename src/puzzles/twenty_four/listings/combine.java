import java.util.*;

class TwentyFour {
  record Fraction(long top, long bottom) {}

  static boolean hits(Fraction x) {
    return x.top == 24 * x.bottom;
  }

  static Fraction[] ways(Fraction x, Fraction y) {
    long a = x.top, b = x.bottom;
    long c = y.top, d = y.bottom;
    return new Fraction[] {
      new Fraction(a * d + c * b, b * d),
      new Fraction(a * d - c * b, b * d),
      new Fraction(c * b - a * d, b * d),
      new Fraction(a * c, b * d),
      new Fraction(a * d, b * c),
      new Fraction(b * c, a * d),
    };
  }

  static int combine(List<Fraction> numbers) { // @enter
    if (numbers.size() == 1) {
      if (hits(numbers.get(0))) {
        return 1; // @solution @return.solution
      }
      return 0; // @prune.total @return.prune
    }
    int count = 0;
    for (int i = 0; i < numbers.size(); i++) {
      for (int j = i + 1; j < numbers.size(); j++) {
        var rest = new ArrayList<>(numbers);
        Fraction b = rest.remove(j);
        Fraction a = rest.remove(i);
        for (Fraction value : ways(a, b)) {
          if (value.bottom == 0) continue; // @prune.zero
          rest.add(value); // @choose
          count += combine(rest); // @choose
          rest.remove(rest.size() - 1); // @undo
        }
      }
    }
    return count; // @return
  }

  public static void main(String[] args) {
    var numbers = new ArrayList<Fraction>();
    for (int card : List.of(3, 3, 8, 8)) {
      numbers.add(new Fraction(card, 1));
    }
    System.out.println(combine(numbers));
  }
}
