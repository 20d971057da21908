//! The search of `Plain`, on eight boards at once (four when n > 16).
//!
//! The plain search spends its time on branches that the processor cannot predict. Here there are
//! none. Each open row has a *stack* of boards that are waiting for a queen in that row, and a
//! *sweep* gives every board in the top batch of a stack its next candidate square:
//!
//! - a board that still has candidates stays on the stack;
//! - the board with the new queen goes on the next stack, unless one of the next three open rows
//!   is left with no free square.
//!
//! Survivors are packed together by a shuffle from a table. The search goes down a row as soon as
//! the next stack holds a batch, so no stack ever holds two, and all of them stay in the cache.

use super::{Kernel, OpenRow};
use crate::puzzles::queens::masks::first_bits;
use std::arch::wasm32::*;

/// Lengths are in bytes, so that only the arithmetic depends on the width of a lane.
const VECTOR: usize = size_of::<v128>();
const BATCH: usize = 64 * VECTOR;
/// Stores are whole vectors, so they reach past the boards that count.
const CAPACITY: usize = 2 * BATCH + 2 * VECTOR;

/// A board is one lane in each of a stack's four arrays.
const COLUMNS: usize = 0;
const FALLING: usize = 1;
const RISING: usize = 2;
const UNTRIED: usize = 3;

#[derive(Clone)]
#[repr(C, align(16))]
struct Stack {
    /// The columns still free, the squares of this row attacked along each kind of diagonal, and
    /// the candidates not yet tried.
    arrays: [[u8; CAPACITY]; 4],
    /// Under `2 * BATCH`.
    length: usize,
    /// The free squares of the next three open rows, and how far each lies below the one before.
    /// Near the bottom, the last row repeats with a gap of 0.
    masks: [u32; 3],
    gaps: [u32; 3],
    sweep: Sweep,
}

type Sweep = fn(&mut Stack, &mut Stack, &Shuffles);

/// For each set of lanes to drop, the shuffle that moves the others to the front.
type Shuffles = [[u8; VECTOR]; 256];

#[derive(Default)]
pub struct Vector {
    stacks: Vec<Stack>,
    /// With the width of a lane that it was made for.
    shuffles: Option<(usize, Box<Shuffles>)>,
}

impl Kernel for Vector {
    fn count(&mut self, n: u8, rows: &[OpenRow]) -> u64 {
        let [first, _, ..] = rows else {
            return rows.first().map_or(1, |only| only.free.count_ones().into());
        };
        let lane = if n > 16 { 4 } else { 2 };
        self.shuffles.take_if(|(made_for, _)| *made_for != lane);
        let (_, shuffles) = self.shuffles.get_or_insert_with(|| (lane, shuffles(lane)));
        while self.stacks.len() < rows.len() {
            let (arrays, sweep) = ([[0; CAPACITY]; 4], sweep::<false, 0>);
            self.stacks.push(Stack { arrays, length: 0, masks: [0; 3], gaps: [0; 3], sweep });
        }
        let stacks = &mut self.stacks[..rows.len()];
        for (depth, stack) in stacks.iter_mut().enumerate() {
            let ahead = |steps: usize| rows[(depth + steps).min(rows.len() - 1)];
            for index in 0..3 {
                stack.masks[index] = ahead(index + 1).free;
                stack.gaps[index] = (ahead(index + 1).row - ahead(index).row).into();
            }
            stack.sweep = if n > 16 { sweep_for::<true> } else { sweep_for::<false> }(stack.gaps);
        }

        for (array, start) in stacks[0].arrays.iter_mut().zip([first_bits(n), 0, 0, first.free]) {
            array[..4].copy_from_slice(&start.to_le_bytes());
        }
        stacks[0].length = if first.free == 0 { 0 } else { lane };
        let mut bytes = 0;
        for depth in 0..stacks.len() {
            bytes += work_off(&mut stacks[depth..], 1, shuffles);
        }
        bytes / lane as u64
    }
}

/// Sweeps the first stack until it is shorter than `length`. Returns how much reached the last
/// row: a board that gets there has one free column, so it is one solution.
fn work_off(stacks: &mut [Stack], length: usize, shuffles: &Shuffles) -> u64 {
    let [stack, below @ ..] = stacks else { return 0 };
    if below.is_empty() {
        return std::mem::take(&mut stack.length) as u64;
    }
    let mut solved = 0;
    while stack.length >= length {
        (stack.sweep)(stack, &mut below[0], shuffles);
        solved += work_off(below, BATCH, shuffles);
    }
    solved
}

/// A shift by a constant is one instruction and by a variable four, so the commonest gaps have
/// their own copies of [`sweep`].
fn sweep_for<const WIDE: bool>([first, second, third]: [u32; 3]) -> Sweep {
    macro_rules! among {
        ($($gaps:literal)*) => {
            match first << 16 | second << 8 | third {
                $($gaps => sweep::<WIDE, $gaps>,)*
                _ => sweep::<WIDE, 0>,
            }
        };
    }
    among!(0x010101 0x010102 0x010201 0x020101 0x010103 0x010301 0x030101)
}

/// Tries one candidate of each board in the top batch of `stack`. `GAPS` holds the stack's gaps,
/// a byte each, or is 0.
fn sweep<const WIDE: bool, const GAPS: u32>(stack: &mut Stack, next: &mut Stack, table: &Shuffles) {
    assert!(stack.length < 2 * BATCH && next.length < BATCH);
    let gaps = if GAPS == 0 { stack.gaps } else { [GAPS >> 16, GAPS >> 8 & 0xff, GAPS & 0xff] };
    let splat = |mask: u32| if WIDE { u32x4_splat(mask) } else { u16x8_splat(mask as u16) };
    let masks = [splat(stack.masks[0]), splat(stack.masks[1]), splat(stack.masks[2])];
    let (start, next_start) = (stack.arrays.as_mut_ptr().cast(), next.arrays.as_mut_ptr().cast());

    // SAFETY: reads end less than a vector past `stack.length`, and `kept` never passes `read`.
    // `pushed` starts under one batch and gains at most another. So by the assertion above every
    // access ends within `CAPACITY`.
    unsafe {
        let end = Place(start).plus(stack.length);
        // The last vector is padded with boards that have no free column and no candidate.
        end.store(COLUMNS, u64x2_splat(0));
        end.store(UNTRIED, u64x2_splat(0));
        let mut read = Place(start).plus(stack.length.saturating_sub(BATCH));
        let mut kept = read;
        let mut pushed = Place(next_start).plus(next.length);
        while read.0 < end.0 {
            let (columns, untried) = (read.load(COLUMNS), read.load(UNTRIED));
            let (falling, rising) = (read.load(FALLING), read.load(RISING));
            read = read.plus(VECTOR);

            let rest = without_lowest_bit::<WIDE>(untried);
            let queen = v128_xor(untried, rest);
            kept = kept.push::<WIDE>([columns, falling, rising, rest], rest, table);

            let columns = v128_xor(columns, queen);
            let first = down::<WIDE>([v128_or(falling, queen), v128_or(rising, queen)], gaps[0]);
            let second = down::<WIDE>(first, gaps[1]);
            let third = down::<WIDE>(second, gaps[2]);
            let untried = free(columns, masks[0], first);
            let later =
                min::<WIDE>(free(columns, masks[1], second), free(columns, masks[2], third));
            let alive = min::<WIDE>(untried, later);
            pushed = pushed.push::<WIDE>([columns, first[0], first[1], untried], alive, table);
        }
        stack.length = kept.0.offset_from_unsigned(start);
        next.length = pushed.0.offset_from_unsigned(next_start);
    }
}

/// A position in all four arrays of a stack. Its methods need a vector's room after it.
#[derive(Clone, Copy)]
struct Place(*mut u8);

impl Place {
    unsafe fn plus(self, bytes: usize) -> Self {
        // SAFETY: the caller stays within the stack.
        Self(unsafe { self.0.add(bytes) })
    }

    unsafe fn load(self, array: usize) -> v128 {
        // SAFETY: the caller has room, and `v128_load` needs no alignment.
        unsafe { v128_load(self.0.add(array * CAPACITY).cast()) }
    }

    unsafe fn store(self, array: usize, lanes: v128) {
        // SAFETY: the caller has room, and `v128_store` needs no alignment.
        unsafe { v128_store(self.0.add(array * CAPACITY).cast(), lanes) }
    }

    /// Writes the boards whose lane of `alive` is not zero, and moves past them.
    unsafe fn push<const WIDE: bool>(
        self,
        boards: [v128; 4],
        alive: v128,
        table: &Shuffles,
    ) -> Self {
        let (dead, lane) = match WIDE {
            true => (u32x4_bitmask(u32x4_eq(alive, u64x2_splat(0))), 4),
            false => (u16x8_bitmask(u16x8_eq(alive, u64x2_splat(0))), 2),
        };
        // SAFETY: a shuffle is one vector long, and the caller has room.
        unsafe {
            let shuffle = v128_load(table[usize::from(dead)].as_ptr().cast());
            self.store(COLUMNS, u8x16_swizzle(boards[COLUMNS], shuffle));
            self.store(FALLING, u8x16_swizzle(boards[FALLING], shuffle));
            self.store(RISING, u8x16_swizzle(boards[RISING], shuffle));
            self.store(UNTRIED, u8x16_swizzle(boards[UNTRIED], shuffle));
            self.plus(VECTOR - lane * dead.count_ones() as usize)
        }
    }
}

fn shuffles(lane: usize) -> Box<Shuffles> {
    let mut table = Box::new([[0; VECTOR]; 256]);
    for (dead, shuffle) in table.iter_mut().enumerate() {
        let living = (0..VECTOR).filter(|byte| dead >> (byte / lane) & 1 == 0);
        for (place, byte) in shuffle.iter_mut().zip(living) {
            *place = byte as u8;
        }
    }
    table
}

fn without_lowest_bit<const WIDE: bool>(masks: v128) -> v128 {
    let minus_one = i64x2_splat(-1);
    v128_and(masks, if WIDE { i32x4_add(masks, minus_one) } else { i16x8_add(masks, minus_one) })
}

/// Where the falling and the rising diagonals cross the row `gap` further down.
fn down<const WIDE: bool>([falling, rising]: [v128; 2], gap: u32) -> [v128; 2] {
    match WIDE {
        true => [u32x4_shl(falling, gap), u32x4_shr(rising, gap)],
        false => [u16x8_shl(falling, gap), u16x8_shr(rising, gap)],
    }
}

fn free(columns: v128, mask: v128, [falling, rising]: [v128; 2]) -> v128 {
    v128_andnot(v128_and(columns, mask), v128_or(falling, rising))
}

fn min<const WIDE: bool>(a: v128, b: v128) -> v128 {
    if WIDE { u32x4_min(a, b) } else { u16x8_min(a, b) }
}
