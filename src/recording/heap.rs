//! The program's values, each as it was at any time.
//!
//! A container keeps its first contents and its changes. Now and then it keeps a copy too, so that
//! a look at the past replays only a few.

use super::run::Time;
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How much of a value a fingerprint takes in.
const FINGERPRINT_ITEMS: usize = 4096;

/// A value, encoded as in the format. Equal strings, numbers and tuples are equal `Val`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Val(pub i32);

impl Val {
    pub const NULL: Self = Self(-1);
    pub const FALSE: Self = Self(-3);
    pub const TRUE: Self = Self(-5);
    pub const UNDEFINED: Self = Self(-7);
    /// What a key holds before it is added.
    pub const ABSENT: Self = Self(-9);

    pub fn whole(number: i32) -> Self {
        Self(number.wrapping_mul(2))
    }

    pub fn as_whole(self) -> Option<i32> {
        (self.0 % 2 == 0).then_some(self.0 / 2)
    }

    pub fn thing(self) -> Option<usize> {
        (self.0 > 0 && self.0 % 2 == 1).then_some(self.0 as usize / 2)
    }

    pub fn is_nothing(self) -> bool {
        matches!(self, Self::NULL | Self::UNDEFINED | Self::ABSENT)
    }

    pub fn is_boolean(self) -> bool {
        matches!(self, Self::TRUE | Self::FALSE)
    }

    /// Nothing, false or 0: the ways to say that a slot is free.
    pub fn is_blank(self) -> bool {
        self.is_nothing() || self == Self::FALSE || self == Self::whole(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A small whole number, a boolean or nothing.
    Plain,
    String,
    Number,
    Other,
    /// A function, class or module.
    Code,
    Tuple,
    List,
    Set,
    Map,
    Object,
}

impl Shape {
    pub fn is_container(self) -> bool {
        matches!(self, Self::List | Self::Set | Self::Map | Self::Object)
    }

    pub fn has_items(self) -> bool {
        self.is_container() || self == Self::Tuple
    }

    /// Whether its contents are keys and values in turn.
    pub fn has_keys(self) -> bool {
        matches!(self, Self::Map | Self::Object)
    }
}

/// One change to a container's contents.
#[derive(Clone, Copy)]
pub struct Edit {
    pub time: Time,
    pub at: u32,
    pub removed: u32,
    /// Where the new items are in the pool.
    added: Span,
}

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    length: u32,
}

struct Thing {
    shape: Shape,
    born: Time,
    /// Its first contents. Those of a text are its code points.
    first: Span,
    history: Option<Box<History>>,
}

#[derive(Default)]
struct History {
    edits: Vec<Edit>,
    /// The contents after so many edits.
    copies: Vec<(usize, Vec<Val>)>,
    latest: Vec<Val>,
}

#[derive(Default)]
pub struct Heap {
    things: Vec<Thing>,
    pool: Vec<Val>,
    /// A count of the items touched, by which loops over a stranger's data know when to give up.
    work: AtomicU64,
}

impl Heap {
    pub fn define(&mut self, shape: Shape, contents: &[Val], born: Time) -> Val {
        let first = self.keep(contents);
        self.things.push(Thing { shape, born, first, history: None });
        Val(self.things.len() as i32 * 2 - 1)
    }

    /// Gives first contents to a container that has had none.
    pub fn fill(&mut self, container: Val, contents: &[Val]) -> Option<()> {
        let first = self.keep(contents);
        let thing = &mut self.things[container.thing()?];
        (thing.first.length == 0 && thing.history.is_none()).then(|| thing.first = first)
    }

    /// Replaces `removed` items from `at` on, which must be there.
    pub fn edit(&mut self, container: Val, time: Time, at: usize, removed: usize, added: &[Val]) {
        let edit = Edit { time, at: at as u32, removed: removed as u32, added: self.keep(added) };
        let thing = &mut self.things[container.thing().expect("a container is a thing")];
        let history = thing.history.get_or_insert_with(|| {
            let latest = thing.first.of(&self.pool).to_vec();
            Box::new(History { latest, ..History::default() })
        });
        *self.work.get_mut() += edit.apply(&mut history.latest, &self.pool);
        history.edits.push(edit);
        // Copies are as far apart as they are long, so they take no more room than the edits.
        let copied = history.copies.last().map_or(0, |&(edits, _)| edits);
        if history.edits.len() - copied >= history.latest.len().max(32) {
            history.copies.push((history.edits.len(), history.latest.clone()));
        }
    }

    fn keep(&mut self, items: &[Val]) -> Span {
        let span = Span { start: self.pool.len() as u32, length: items.len() as u32 };
        self.pool.extend(items);
        span
    }

    fn thing(&self, value: Val) -> Option<&Thing> {
        self.things.get(value.thing()?)
    }

    pub fn shape(&self, value: Val) -> Shape {
        self.thing(value).map_or(Shape::Plain, |thing| thing.shape)
    }

    pub fn born(&self, value: Val) -> Time {
        self.thing(value).map_or(0, |thing| thing.born)
    }

    /// The changes to a container after `time`.
    pub fn edits_after(&self, container: Val, time: Time) -> &[Edit] {
        let history = self.thing(container).and_then(|thing| thing.history.as_ref());
        let edits = history.map_or(&[][..], |history| &history.edits);
        &edits[edits.partition_point(|edit| edit.time <= time)..]
    }

    pub fn contents(&self, value: Val, time: Time) -> Cow<'_, [Val]> {
        let Some(thing) = self.thing(value) else { return Cow::default() };
        let first = thing.first.of(&self.pool);
        let Some(history) = &thing.history else { return first.into() };
        let done = history.edits.partition_point(|edit| edit.time <= time);
        if done == history.edits.len() {
            return history.latest.as_slice().into();
        }
        let copies = &history.copies[..history.copies.partition_point(|copy| copy.0 <= done)];
        let (copied, copy) = copies.last().map_or((0, first), |(edits, copy)| (*edits, copy));
        let mut contents = copy.to_vec();
        let edits = &history.edits[copied..done];
        let work: u64 = edits.iter().map(|edit| edit.apply(&mut contents, &self.pool)).sum();
        self.spend(work as usize + copy.len() / 8);
        contents.into()
    }

    /// The characters of a string, or how a number or an unknown thing prints.
    pub fn text(&self, value: Val) -> impl Iterator<Item = char> {
        let points = self.thing(value).map_or(&[][..], |thing| thing.first.of(&self.pool));
        points.iter().map(|point| character(point.0))
    }

    /// A key as `holder` has it. To a JavaScript object, 3 and "3" are the same.
    pub fn key_in(&self, holder: Shape, key: Val) -> Val {
        let starts_as_number =
            || self.text(key).next().is_some_and(|first| first == '-' || first.is_ascii_digit());
        if holder != Shape::Object || self.shape(key) != Shape::String || !starts_as_number() {
            return key;
        }
        let text: String = self.text(key).take(10).collect();
        let number =
            text.parse::<i32>().ok().filter(|number| text.len() < 10 && number.to_string() == text);
        number.map_or(key, Val::whole)
    }

    /// What `holder[key]` is.
    pub fn get(&self, holder: Val, key: Val, time: Time) -> Option<Val> {
        let (shape, contents) = (self.shape(holder), self.contents(holder, time));
        if shape.has_keys() {
            self.spend(contents.len() / 8);
            return contents.chunks_exact(2).find(|entry| entry[0] == key).map(|entry| entry[1]);
        }
        let item = contents[position(key, contents.len())?];
        matches!(shape, Shape::List | Shape::Tuple).then_some(item)
    }

    /// The same for values that look the same. None if the value is too large to tell.
    pub fn fingerprint(&self, value: Val, time: Time) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        let mut queue = vec![value];
        let mut next = 0;
        while let Some(&value) = queue.get(next) {
            next += 1;
            self.spend(4);
            let shape = self.shape(value);
            if !shape.has_items() {
                value.hash(&mut hasher);
                continue;
            }
            let contents = self.contents(value, time);
            (shape, contents.len()).hash(&mut hasher);
            let start = queue.len();
            if start + contents.len() > FINGERPRINT_ITEMS {
                return None;
            }
            queue.extend(contents.iter());
            if shape == Shape::Set {
                queue[start..].sort_unstable();
            }
        }
        Some(hasher.finish())
    }

    /// A value and the containers and tuples inside it, outermost first, and at most `most`.
    pub fn parts(&self, value: Val, time: Time, most: usize) -> Vec<Val> {
        let mut parts = Vec::from_iter(self.shape(value).has_items().then_some(value));
        let mut next = 0;
        while next < parts.len() && parts.len() < most {
            let contents = self.contents(parts[next], time);
            self.spend(contents.len() + 1);
            let inner = contents.iter().filter(|&&item| self.shape(item).has_items());
            parts.extend(inner.take(most - parts.len()));
            next += 1;
        }
        parts
    }

    pub fn spend(&self, work: usize) {
        self.work.fetch_add(work as u64, Relaxed);
    }

    /// A test of whether a second or so of work has been done since this call.
    pub fn allowance(&self) -> impl Fn() -> bool {
        let limit = self.work() + MOST_WORK;
        move || self.work() > limit
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }
}

/// What one stage of reading or inferring may spend.
pub const MOST_WORK: u64 = 100_000_000;

/// The place in a sequence that an index means. A negative one counts from the end.
pub fn position(index: Val, length: usize) -> Option<usize> {
    let index = index.as_whole()? as isize;
    let place = if index < 0 { length.checked_add_signed(index)? } else { index as usize };
    (place < length).then_some(place)
}

pub fn character(point: i32) -> char {
    char::from_u32(point as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

impl Span {
    fn of(self, pool: &[Val]) -> &[Val] {
        &pool[self.start as usize..][..self.length as usize]
    }
}

impl Edit {
    /// Returns the work that it took.
    fn apply(self, contents: &mut Vec<Val>, pool: &[Val]) -> u64 {
        let (at, added) = (self.at as usize, self.added.of(pool));
        let moved = if added.len() == self.removed as usize { 0 } else { contents.len() - at };
        contents.splice(at..at + self.removed as usize, added.iter().copied());
        1 + (moved / 32) as u64
    }
}
