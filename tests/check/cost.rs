//! What a check costs, counted in bytes, dumps and game time. `benches/check.rs` has the seconds.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Duration;

use culebrilla::{assert_same_on_every_machine, assert_same_on_every_machine_for};

use crate::{complaint, verdict};

thread_local! {
    static BYTES: Cell<isize> = const { Cell::new(0) };
    static MOST_BYTES: Cell<isize> = const { Cell::new(0) };
}

/// Counts for each thread, so that other tests do not disturb it.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code)]
// SAFETY: it hands every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size() as isize);
        MOST_BYTES.set(MOST_BYTES.get().max(BYTES.get()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        unsafe { System.dealloc(block, layout) }
    }
}

/// The most memory in use while a game with a map of this side is checked.
fn most_bytes(side: usize, length_s: u64, is_right: bool) -> isize {
    let before = BYTES.get();
    MOST_BYTES.set(before);
    let result = verdict(|| {
        let new_game = || (vec![1_u8; side * side], 0);
        assert_same_on_every_machine_for(Duration::from_secs(length_s), new_game, |game, _, tester| {
            game.1 = tester.beat();
            if !is_right {
                game.0[side * side - 1] += 1;
            }
        })
    });
    assert_eq!(result.is_ok(), is_right);
    MOST_BYTES.get() - before
}

#[test]
fn a_large_map_takes_little_memory_whether_it_passes_or_fails() {
    assert!(most_bytes(256, 10, true) < 2_000_000);
    assert!(most_bytes(256, 10, false) < 20_000_000);
}

#[test]
fn a_longer_play_keeps_no_more_dumps() {
    let dump_bytes = 3 * 64 * 64;
    assert!(most_bytes(64, 100, true) - most_bytes(64, 10, true) < dump_bytes);
}

#[test]
fn a_difference_in_the_first_seconds_is_told_without_a_whole_play() {
    for beat in [0, 10, 23] {
        let latest_beat = &Cell::new(0);
        complaint(|| {
            assert_same_on_every_machine(u32::default, |game, _, tester| {
                *game += u32::from(tester.beat() == beat);
                latest_beat.set(latest_beat.get().max(tester.beat()));
            })
        });
        assert!(latest_beat.get() < 24);
    }
}
