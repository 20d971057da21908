//! The reader and the laws. What is inferred from real programs is tested in tests/code/.

mod writer;

use super::heap::{Heap, Shape, Val};
use super::{Recording, RecordingFault};
use crate::search::Kind;
use crate::tests::{laws, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use writer::{NULL, Orders, Writer, packed, text};

/// Whatever opens obeys the laws, and every step of it can be described.
fn check(bytes: &[u8]) -> Result<Recording, RecordingFault> {
    let recording = Recording::open(bytes)?;
    let steps = laws::check_run(recording.start());
    for step in &steps {
        recording.0.scene(step.step);
    }
    let report = recording.report();
    assert_eq!(report.counts, steps[steps.len() - 1].counts);
    assert!(report.findings.iter().all(|finding| (finding.step as usize) < steps.len()));
    Ok(recording)
}

#[test]
fn the_orders_of_three_make_the_textbooks_tree() {
    let recording = check(&packed(&Orders::recorded(3))).unwrap();
    let report = recording.report();
    // 1 + 3 + 6 + 6 nodes. A node with k items chosen refuses k, but for the leaves.
    assert_eq!((report.counts.nodes, report.counts.pruned, report.counts.solutions), (16, 15, 6));
    assert_eq!((report.calls, report.stop, report.findings), (16, None, vec![]));

    let steps = laws::check_run(recording.start());
    assert_eq!(&laws::spelled(&steps)[..15], "ecepceppcesrcrc");
    assert_eq!(steps.iter().filter(|step| step.event.kind == Kind::Change).count(), 2 * 15);
    assert_eq!(recording.find_line(9, 0, u32::MAX), Some(12));
}

#[test]
fn a_recording_cut_at_any_byte_is_the_run_so_far() {
    let bytes = packed(&Orders::recorded(2));
    let mut solutions = 0;
    for length in 6..bytes.len() {
        let report = check(&bytes[..length]).unwrap().report();
        assert_eq!(report.stop.unwrap().cause, "stopped");
        assert_eq!(report.findings, []);
        solutions = report.counts.solutions;
    }
    assert_eq!(solutions, 2);
}

#[test]
fn each_fault_is_named() {
    let fault = |integers: &[i32]| Recording::open(&packed(integers)).err();
    assert_eq!(fault(&[]), Some(RecordingFault::NotARecording));
    assert_eq!(fault(&[7, 1]), Some(RecordingFault::NotARecording));
    assert_eq!(fault(&[0x5254_5243, 2]), Some(RecordingFault::RecordingVersion { found: 2 }));
    // A call of a function that was never declared.
    assert_eq!(
        fault(&[0x5254_5243, 1, 14 + 32]),
        Some(RecordingFault::DamagedRecording { offset: 7 })
    );
}

#[test]
fn a_length_that_is_a_lie_allocates_nothing() {
    let mut writer = Writer::new();
    writer.event(0, 0, &[i32::MAX, 65]);
    assert_eq!(check(&packed(&writer.0)).unwrap().report().stop.unwrap().cause, "stopped");
}

/// Events that each keep the format's rules, in an order that no program would give.
fn babble(draws: &[(u8, i32, i32, i32)]) -> Vec<i32> {
    let mut writer = Writer::new();
    writer.function(0, "", &[]);
    for id in 1..=3 {
        writer.function(i32::from(id == 3), "f", &[id]);
    }
    (0..6).for_each(|id| writer.variable([2, 0, 0, 0, 4, 1][id as usize], "v", id % 4));
    for site in 0..8 {
        let terms: [&[i32]; 2] = [&[site % 6], &[(site + 1) % 6, site % 4]];
        writer.site([0, 0, 1, 2, 2, 4, 8, 0][site as usize], site + 1, site / 2 - 1, &terms);
    }
    writer.event(4, 2, &[0, 2]);
    (5..=7).for_each(|op| writer.event(op, 0, &[]));
    writer.event(0, 0, &text("ab"));
    let (mut depth, mut calls, mut length) = (0, 0, 2);
    for &(kind, site, one, other) in draws {
        let value = |draw: i32| [0, 2, 4, NULL, -3, -5, 1, 3, 5, 7, 9, -2][draw as usize];
        let (one, other, function) = (value(one), value(other), 1 + site % 3);
        match kind {
            0..4 => {
                writer.event(13, site, &[]);
                writer.event(14, function, &[one]);
                (depth, calls) = (depth + 1, calls + 1);
            }
            4..8 if depth > 0 => {
                writer.event(
                    [15, 15, 17, 16][kind as usize - 4],
                    site,
                    &[one][..usize::from(kind < 7)],
                );
                depth -= 1;
            }
            8 if calls > 0 => {
                writer.event(18, 0, &[site * 7 % calls]);
                depth += 1;
            }
            9 | 10 => writer.event(20, site, &[one, other]),
            11 | 12 => writer.event(10 + i32::from(kind), site, &[]),
            13 => writer.event(23, site, &[one]),
            14 => writer.event(25, site, &[3 + 2 * (site % 3), one, other]),
            15 => writer.event(26, site, &[3 + 2 * (site % 3), one]),
            16 if length > 0 => {
                writer.event(28, site, &[1]);
                length -= 1;
            }
            17 => writer.event(30, site, &text("x\n")),
            _ => {
                writer.event(27, site, &[1, one]);
                length += 1;
            }
        }
    }
    writer.0
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_is_refused_or_makes_a_lawful_run(
        edits in vec((any::<prop::sample::Index>(), prop_oneof![-8..400, any::<i32>()]), 1..4),
    ) {
        let mut integers = Orders::recorded(3);
        for (place, integer) in edits {
            *place.get_mut(&mut integers) = integer;
        }
        let _ = check(&packed(&integers));
    }

    #[test]
    fn any_order_of_events_makes_a_lawful_run(draws in vec((0..19u8, 0..8, 0..12, 0..12), 0..200)) {
        check(&packed(&babble(&draws))).unwrap();
    }

    #[test]
    fn a_list_is_as_it_was_at_every_time(edits in vec((0..100usize, 0..3usize, vec(0..9, 0..3)), 0..200)) {
        let mut heap = Heap::default();
        let list = heap.define(Shape::List, &[], 0);
        let mut states = vec![Vec::new()];
        for (time, (at, removed, added)) in (1..).zip(edits) {
            let mut state: Vec<Val> = states[states.len() - 1].clone();
            let at = at % (state.len() + 1);
            let removed = removed.min(state.len() - at);
            let added: Vec<_> = added.into_iter().map(Val::whole).collect();
            heap.edit(list, time, at, removed, &added);
            state.splice(at..at + removed, added);
            states.push(state);
        }
        for (time, state) in (0..).zip(states) {
            prop_assert_eq!(heap.contents(list, time), state);
        }
    }
}
