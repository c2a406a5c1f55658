//! Stable sorting, with one copy of the algorithm for the whole program.
//!
//! Each call of the standard library's sort compiles to 10 kB of its own, and most of the game's
//! memory and of its time to start is code. The model still calls it in a turn, for speed.

use std::cmp::Ordering;

pub fn by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

pub fn by<T>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    let mut unplaced = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|index| unplaced[index].take()));
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

#[test]
fn equal_items_keep_their_order() {
    let mut words = vec!["mole", "keg", "bomb", "a", "ice"];
    by_key(&mut words, |word| word.len());
    assert_eq!(words, ["a", "keg", "ice", "mole", "bomb"]);
}
