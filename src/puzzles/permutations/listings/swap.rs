use std::collections::HashSet;

#[derive(Default)]
struct State {
    letters: Vec<char>,
    results: Vec<Vec<char>>,
}

fn arrange(place: usize, s: &mut State) -> u64 { // @enter
    if place == s.letters.len() {
        s.results.push(s.letters.clone()); // @solution
        return 1; // @return.solution
    }
    let mut count = 0;
    let mut tried = HashSet::new();
    for i in place..s.letters.len() {
        if tried.contains(&s.letters[i]) {
            continue; // @prune.equal
        }
        tried.insert(s.letters[i]);
        s.letters.swap(place, i); // @choose
        count += arrange(place + 1, s); // @choose
        s.letters.swap(place, i); // @undo
    }
    count // @return
}

fn main() {
    let mut s = State::default();
    s.letters = "aab".chars().collect();
    println!("{}", arrange(0, &mut s));
    for result in s.results {
        println!("{result:?}");
    }
}
