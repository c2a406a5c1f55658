//! Game files made at random from the whole vocabulary.

use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::files::{Catalogue, file};

const KINDS: [&str; 3] = ["a", "b", "c"];
const COMMON: &str = "end.turns = 8
counters = { pot = {}, poison = { on = 'mole', until = 'hides' }, mud.on = 'hole' }
";
const OF_A_KIND: &str = "kinds.a.abilities = [X]";
const OF_A_PERK: &str = "perks = [{ name = 'charm', abilities = [X] }]";

fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    select(Vec::from_iter(words.split('|').map(str::trim)))
}

/// The text `key = value, ` in `share` of the cases, and nothing in the others.
fn sometimes(share: f64, key: &'static str, values: &'static str) -> impl Strategy<Value = String> {
    option::weighted(share, one_of(values))
        .prop_map(move |value| value.map(|value| format!("{key} = {value}, ")).unwrap_or_default())
}

prop_compose! {
    fn any_ability()(
        when in one_of(
            "pops_up | attacked | struck | wounded | knocked_out | neighbour_knocked_out | \
             turn_ends | times_out | escapes"
        ),
        effect in one_of(
            "'score' | 'score', amount = -3 | 'block' | 'worth', amount = 2 | 'worth', amount = -1 | \
             'bonus' | 'bonus', amount = -2 | 'hit' | 'hit', amount = 2 | 'heal' | 'stay' | \
             'stay', amount = -1 | 'hide' | 'pop_up' | 'move', amount = 2 | 'hop' | \
             'become', into = 'a' | 'become', into = 'c'"
        ),
        keys in [
            sometimes(0.6, "to", "'neighbours' | 'next' | 'previous' | 'opposite' | 'others' | 'random'"),
            sometimes(0.15, "kind", "'a' | 'b'"),
            sometimes(0.15, "if", "'first_turn' | 'unhurt' | { standing = 'a' }"),
            sometimes(0.15, "unless", "'last_turn' | { beside = 'b' }"),
            sometimes(0.2, "chance", "0.5 | 0.3 | 0.004 | 0.997"),
            sometimes(0.2, "times", "1 | 2"),
        ],
    ) -> String {
        format!("{{ {}when = '{when}', do = {effect} }}", keys.concat())
    }
}

prop_compose! {
    /// An ability that may watch other moles, or use counters and formulas.
    fn any_watcher()(
        when in one_of(
            "'attacked' | 'knocked_out' | 'turn_ends' | 'turn_starts' | 'hides' | 'unharmed' | \
             'swing' | 'wait' | { changes = 'score' } | { changes = 'pot' } | 'round_ends'"
        ),
        effect in one_of(
            "'score', amount = 'pot' | 'score', amount = 'it.points' | 'score', amount = 'roll(3)' | \
             'score', amount = '2 * standing(a) - mud' | 'add', what = 'pot' | 'add', what = 'poison' | \
             'add', what = 'mud' | 'add', what = 'hit_points', amount = '-it.poison' | \
             'add', what = 'points', amount = -2, for = 1 | 'add', what = 'hammer' | \
             'add', what = 'damage' | 'add', what = 'sleep' | 'add', what = 'pop_ups' | \
             'set', what = 'score', amount = 5 | 'block' | 'deflect' | 'swap' | 'hit' | \
             'banish' | 'add', what = 'closed', amount = 2 | 'score', amount = 'next.points' | \
             'score', amount = 'sum(neighbours, target.points) + different(all, target.kind)' | \
             'pop_up', into = 'b', until = 'hides'"
        ),
        keys in [
            sometimes(0.5, "of", "'any' | 'neighbours' | 'others' | 'next'"),
            sometimes(0.5, "to", "'it' | 'all' | 'others' | 'next' | 'random'"),
            sometimes(0.1, "most", "'target.points'"),
            sometimes(0.2, "if", "'streak > 0' | 'roll(2) == 1' | 'it.is(a)' | 'falls'"),
            sometimes(0.1, "hidden", "true"),
            sometimes(0.1, "times", "1"),
        ],
    ) -> String {
        format!("{{ {}when = {when}, do = {effect} }}", keys.concat())
    }
}

/// An ability that a game file may have in `place`, where `X` stands for the ability.
fn ability(place: &'static str) -> impl Strategy<Value = String> {
    prop_oneof![2 => any_ability(), 1 => any_watcher()].prop_filter(
        "the reader refuses it",
        move |ability| {
            let rules = place.replace('X', ability);
            let game = format!(
                "{COMMON}moles.a = 2\nkinds.a.points = 1\nkinds.b = {{}}\nkinds.c = {{}}\n{rules}"
            );
            is_accepted(&game)
        },
    )
}

prop_compose! {
    fn kind()(
        keys in [
            sometimes(0.3, "hit_points", "2 | 3"),
            sometimes(0.5, "active_turns", "1 | 3"),
            sometimes(0.7, "points", "-2 | 0 | 2 | 3"),
            sometimes(0.1, "copies", "'next' | 'previous' | 'opposite'"),
            sometimes(0.6, "behaviours", "'armoured' | 'explosive' | 'explosive' | 'guardian' | 'lucky' | 'rich' | 'scaredy'"),
        ],
        abilities in prop_oneof![vec(ability(OF_A_KIND), 0..2), vec(ability(OF_A_KIND), 0..5)],
    ) -> String {
        format!("{{ {}abilities = [{}] }}", keys.concat(), abilities.join(", "))
    }
}

prop_compose! {
    fn any_file()(
        kinds in vec((1..5_usize, kind()), KINDS.len()),
        has_seats in proptest::bool::weighted(0.3),
        hammer in 1..3,
        perk in option::weighted(0.2, ability(OF_A_PERK)),
    ) -> String {
        let (mut text, mut seats) = (format!("{COMMON}hammer_damage = {hammer}\n"), Vec::new());
        for (name, (count, kind)) in KINDS.iter().zip(kinds) {
            text += &format!("kinds.{name} = {kind}\n");
            text.extend((!has_seats).then(|| format!("moles.{name} = {count}\n")));
            seats.extend((0..count).map(|lap| (lap, name)));
        }
        // The kinds take turns around the ring, so that most neighbours differ.
        seats.sort();
        let seats = Vec::from_iter(seats.into_iter().map(|(_, name)| name));
        text.extend(has_seats.then(|| format!("seats = {seats:?}\n")));
        text + &perk.map(|ability| OF_A_PERK.replace('X', &ability)).unwrap_or_default()
    }
}

/// A game of 3 to 12 moles that lasts 8 turns.
pub fn file() -> impl Strategy<Value = String> {
    any_file().prop_filter("the reader refuses it", |game| is_accepted(game))
}

fn is_accepted(game: &str) -> bool {
    file::parse_text("Test".as_ref(), game, &Catalogue::default()).is_ok()
}
