const N: u32 = 3;

#[derive(Default)]
struct State {
    path: String,
    results: Vec<String>,
}

fn extend(
    opens: u32, closes: u32, s: &mut State,
) -> u64 { // @enter
    if opens + closes == 2 * N {
        s.results.push(s.path.clone()); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for sign in ['(', ')'] {
        if sign == '(' && opens == N { continue; } // @prune.open
        if sign == ')' && closes == opens {
            continue; // @prune.close
        }
        let up = u32::from(sign == '(');
        let opens = opens + up;
        let closes = closes + 1 - up;
        s.path.push(sign); // @choose
        count += extend(opens, closes, s); // @choose
        s.path.pop(); // @undo
    }
    count // @return
}

fn main() {
    let mut s = State::default();
    println!("{}", extend(0, 0, &mut s));
    for result in s.results {
        println!("{result:?}");
    }
}
