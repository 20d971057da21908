#[derive(Default)]
struct State {
    letters: Vec<char>,
    used: Vec<bool>,
    path: Vec<char>,
    results: Vec<Vec<char>>,
}

fn arrange(place: usize, s: &mut State) -> u64 { // @enter
    if place == s.letters.len() {
        s.results.push(s.path.clone()); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    for i in 0..s.letters.len() {
        if s.used[i] { continue; }
        let twin = i > 0
            && s.letters[i] == s.letters[i - 1];
        if twin && !s.used[i - 1] { continue; } // @prune.equal
        s.used[i] = true; // @choose
        s.path.push(s.letters[i]); // @choose
        count += arrange(place + 1, s); // @choose
        s.path.pop(); // @undo
        s.used[i] = false; // @undo
    }
    count // @return
}

fn main() {
    let mut s = State::default();
    s.letters = "aab".chars().collect();
    s.letters.sort();
    s.used = vec![false; s.letters.len()];
    println!("{}", arrange(0, &mut s));
    for result in s.results {
        println!("{result:?}");
    }
}
