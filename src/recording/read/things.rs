//! The events that define values and change containers.

use super::events::{Halt, Op, Read, require};
use crate::recording::heap::{Heap, Shape, Val};
use crate::recording::run::{Cell, Change, END, Time};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A map or set up to this long is searched from its end, with no index.
const SHORT: usize = 32;

#[derive(Default)]
pub struct Things {
    /// The value of each thing of the format.
    values: Vec<Val>,
    /// Strings, numbers and tuples, by a hash of their contents.
    known: HashMap<u64, Val>,
    /// For each long map or set, where its keys were put. Since then they can only have moved down.
    places: HashMap<Val, HashMap<Val, usize>>,
}

impl Things {
    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn value(&self, integer: i32) -> Read<Val> {
        match Val(integer).thing() {
            Some(number) => self.values.get(number).copied().ok_or(Halt::Damaged),
            None => require(integer % 2 == 0 || integer >= Val::UNDEFINED.0).map(|()| Val(integer)),
        }
    }

    pub fn define(&mut self, heap: &mut Heap, shape: Shape, contents: &[Val], now: Time) {
        let value = if shape.is_container() {
            heap.define(shape, contents, now)
        } else {
            self.constant(heap, shape, contents)
        };
        self.values.push(value);
    }

    pub fn constant(&mut self, heap: &mut Heap, shape: Shape, contents: &[Val]) -> Val {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((shape, contents));
        *self.known.entry(hash).or_insert_with(|| heap.define(shape, contents, 0))
    }

    /// Makes a change. `operands` start with the container.
    pub fn change(&mut self, heap: &mut Heap, op: Op, operands: &[Val], now: Time) -> Read<Change> {
        let holder = operands[0];
        let length = heap.contents(holder, END).len();
        let index = |value: Val| usize::try_from(value.as_whole()?).ok();
        match (op, heap.shape(holder), &operands[1..]) {
            (Op::Put, Shape::List, &[key, after]) => {
                let at = index(key).filter(|&at| at < length).ok_or(Halt::Damaged)?;
                let before = heap.contents(holder, END)[at];
                heap.edit(holder, now, at, 1, &[after]);
                Ok(Change { cell: Cell::Entry(holder, key), before, after, item: after })
            }
            (Op::Push, Shape::List, added) => self.splice(heap, holder, length, 0, added, now),
            (Op::Pop, Shape::List, _) if length > 0 => {
                self.splice(heap, holder, length - 1, 1, &[], now)
            }
            (Op::Splice, Shape::List, [at, removed, added @ ..]) => {
                let (at, removed) = index(*at).zip(index(*removed)).ok_or(Halt::Damaged)?;
                self.splice(heap, holder, at, removed, added, now)
            }
            (Op::Put, Shape::Set, &[key, _]) => Ok(self.write(heap, holder, key, Val::TRUE, now)),
            (Op::Put, Shape::Map | Shape::Object, &[key, value]) => {
                Ok(self.write(heap, holder, key, value, now))
            }
            (Op::Drop, Shape::Set | Shape::Map | Shape::Object, &[key]) => {
                Ok(self.write(heap, holder, key, Val::ABSENT, now))
            }
            _ => Err(Halt::Damaged),
        }
    }

    fn splice(
        &mut self,
        heap: &mut Heap,
        list: Val,
        at: usize,
        count: usize,
        added: &[Val],
        now: Time,
    ) -> Read<Change> {
        let contents = heap.contents(list, END);
        let length = contents.len();
        let removed = contents.get(at..at + count).ok_or(Halt::Damaged)?.to_vec();
        let item = added.last().or(removed.last()).copied().unwrap_or(Val::ABSENT);
        heap.edit(list, now, at, count, added);
        let (cell, before, after) = if count == added.len() {
            let before = self.constant(heap, Shape::Tuple, &removed);
            (Cell::Stretch(list), before, self.constant(heap, Shape::Tuple, added))
        } else {
            let after = length + added.len() - count;
            (Cell::Length(list), Val::whole(length as i32), Val::whole(after as i32))
        };
        Ok(Change { cell, before, after, item })
    }

    /// Sets or removes a key. A member of a set holds true.
    fn write(&mut self, heap: &mut Heap, holder: Val, key: Val, after: Val, now: Time) -> Change {
        let width = if heap.shape(holder).has_keys() { 2 } else { 1 };
        let contents = heap.contents(holder, END);
        let count = contents.len() / width;
        let mut latest = count.checked_sub(1);
        if count > SHORT || self.places.contains_key(&holder) {
            let keys = || contents.iter().step_by(width).copied().zip(0..).collect();
            let places = self.places.entry(holder).or_insert_with(keys);
            latest = places.get(&key).copied().min(latest);
            if after == Val::ABSENT {
                places.remove(&key);
            } else {
                places.entry(key).or_insert(count);
            }
        }
        let found =
            latest.and_then(|last| (0..=last).rfind(|place| contents[place * width] == key));
        heap.spend((latest.unwrap_or(0) - found.unwrap_or(0)) / 8);
        let held = |place: usize| if width == 2 { contents[place * 2 + 1] } else { Val::TRUE };
        let before = found.map_or(Val::ABSENT, held);
        let added = &[key, after][..if after == Val::ABSENT { 0 } else { width }];
        let removed = if found.is_some() { width } else { 0 };
        heap.edit(holder, now, found.unwrap_or(count) * width, removed, added);
        let item = if width == 1 || after == Val::ABSENT { key } else { after };
        Change { cell: Cell::Entry(holder, key), before, after, item }
    }
}
