//! Game files made from a seed, out of the whole vocabulary. Those of odd seeds also have a motif
//! that greed gets wrong: an investment, a trap or a combination.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

// In all the texts here, `<2..5>` stands for a number in that range and `<a|b>` for one of those.

const STATS: &str = "points = <-3|-1|0|1|1|2|2|3|4|6>\n\
                     hit_points = <1|1|1|2|2|3>\nactive_turns = <2..4>\n";

const BEHAVIOURS: [&str; 6] = [
    "'armoured'",
    "'explosive'",
    "'guardian'",
    "'scaredy'",
    "{ lucky = { chance = 0.<2..6> } }",
    "{ rich = { step = <1..3> } }",
];

const TRIGGERS: [&str; 12] = [
    "when = 'knocked_out'",
    "when = 'knocked_out'",
    "when = 'turn_ends'",
    "when = '<pops_up|turn_starts>'",
    "when = '<struck|wounded|unharmed|attacked>'",
    "when = '<times_out|escapes|hides>'",
    "when = 'neighbour_knocked_out'",
    "when = 'knocked_out', of = '<others|neighbours|any|next|previous|opposite>'",
    "when = '<pops_up|escapes|wounded>', of = 'others'",
    "when = 'knocked_out', of = 'others', hidden = true",
    "when = '<swing|wait>'",
    "when = { changes = '<pot|score>' }",
];

const EFFECTS: [&str; 22] = [
    "do = 'score', amount = <-3|-2|1|2|4>",
    "do = 'score', amount = '<standing|beside|age|streak|chain|falls|pot|charge|soil|roll(3)>'",
    "do = 'score', amount = '<it.points|min(turn, 4)|2 * standing(simple)|turns_left - 2>'",
    "do = 'worth', amount = <-1|1|1|2>, to = '<self|neighbours|random>'",
    "do = 'bonus', amount = <-1|1|2|3>, to = '<self|neighbours|others|all>'",
    "do = 'hit', amount = <1..2>, to = '<neighbours|next|opposite|others|random>'",
    "do = 'hit', to = 'others', <most|least> = 'target.points'",
    "do = 'hit', to = 'others', where = 'target.<last_turn|points != 1>'",
    "do = 'heal', to = '<self|neighbours>'",
    "do = 'stay', amount = <-1|1|2>, to = '<neighbours|others>'",
    "do = 'hide', to = '<self|neighbours|random>'",
    "do = 'pop_up', to = '<random|neighbours|next>'",
    "do = '<move|hop>'",
    "do = 'swap', to = '<next|opposite|random>'",
    "do = 'become', into = '<simple|bomb|rich|lucky>'",
    "do = 'become', into = '<simple|rich>', to = 'neighbours', until = 'hides'",
    "do = 'add', what = '<pot|charge|soil>', amount = <1..2>",
    "do = 'set', what = 'pot', amount = 0",
    "do = 'add', what = 'hammer', for = <1..3>",
    "do = 'add', what = 'pop_ups', amount = <-1|1|2>",
    "do = 'add', what = '<sleep|full_hit_points|active_turns>'",
    "do = 'add', what = 'turns_to_go', if = 'falls == 1', chance = 0.3",
];

/// Those that go with one trigger only.
const DEFENCES: [&str; 4] = [
    "when = 'attacked', do = 'block', <times = 1|unless = 'last_turn'|chance = 0.4>",
    "when = 'attacked', of = 'neighbours', do = 'block', times = 1",
    "when = 'attacked', do = 'deflect', to = '<next|random>', times = 1",
    "when = 'attacked', of = 'others', do = 'add', what = 'damage'",
];

const LIMITS: [&str; 4] = [
    ", chance = 0.<3..7>",
    ", times = <1..2>",
    ", <if|unless> = '<first_turn|last_turn|unhurt>'",
    ", if = '<standing|beside|streak|turn % 2|pot>'",
];

const PERKS: [&str; 6] = [
    "when = 'knocked_out', of = 'any', do = 'score', amount = 'min(streak, <1..3>)'",
    "when = 'knocked_out', of = 'any', do = 'hit', to = 'next', chance = 0.5",
    "when = 'wait', do = 'add', what = '<hammer|pop_ups>', for = 1",
    "when = 'swing', if = 'not it.up', do = 'pop_up', to = 'it'",
    "when = 'escapes', of = 'any', do = 'add', what = 'pot'",
    "when = 'pops_up', of = 'any', do = 'bonus', amount = 'it.soil + it.hole % 2'",
];

const PERK_TRIGGERS: [&str; 2] = [
    "when = '<swing|wait|turn_starts|turn_ends>'",
    "when = '<knocked_out|pops_up|escapes|struck>', of = 'any'",
];

const COUNTERS: [(&str, &str); 3] =
    [("pot", "{}"), ("charge", "{ on = 'mole' }"), ("soil", "{ on = 'hole' }")];

/// Each has a kind `key`, of which the game gets one or two.
const MOTIFS: [&str; 12] = [
    // Several losses lead to a prize.
    "[kinds.key]\npoints = <-2..0>\nabilities = [{ when = 'knocked_out', do = 'become', into = 'larva' }]\n\
     [kinds.larva]\npoints = <-3..-1>\nabilities = [{ when = 'knocked_out', do = 'become', into = '<pupa|moth>' }]\n\
     [kinds.pupa]\npoints = <-2..0>\nabilities = [{ when = 'knocked_out', do = 'become', into = 'moth' }]\n\
     [kinds.moth]\npoints = <10..18>",
    // A loss makes the others worth more.
    "[kinds.key]\npoints = <-5..-2>\nhit_points = <1..2>\nactive_turns = 3\n\
     abilities = [{ when = 'knocked_out', do = 'worth', to = 'others', amount = <2..4> }]",
    // Each loss adds to an income.
    "[kinds.key]\npoints = <-7..-3>\nabilities = [{ when = 'knocked_out', do = 'add', what = 'pot' }]\n\
     [[perks]]\nname = 'rent'\nabilities = [{ when = 'turn_ends', do = 'score', amount = 'pot' }]",
    // It pays only from its third or fourth fall.
    "[kinds.key]\npoints = <-3..-1>\nactive_turns = 3\n\
     abilities = [{ when = 'knocked_out', if = 'falls / <3..4>', do = 'score', amount = <12..20> }]",
    // Losses buy the hammer that opens a safe.
    "[kinds.key]\npoints = <-3..-1>\nabilities = [{ when = 'knocked_out', do = 'add', what = 'hammer' }]\n\
     [kinds.safe]\npoints = <10..16>\nhit_points = <1..2>\nactive_turns = 3\nbehaviours = [{ armoured = { amount = <1..2> } }]",
    // It is worth more each time that it falls.
    "[kinds.key]\npoints = <-6..-3>\nactive_turns = 3\n\
     abilities = [{ when = 'knocked_out', do = 'worth', amount = <3..5> }]",
    // A trap: its points are borrowed.
    "[kinds.key]\npoints = <4..7>\nabilities = [{ when = 'knocked_out', do = 'add', what = 'pot' }]\n\
     [[perks]]\nname = 'debt'\nabilities = [{ when = 'turn_ends', do = 'score', amount = '-pot' }]",
    // A trap: it lays golden eggs for as long as it is spared.
    "[kinds.key]\npoints = <4..7>\nabilities = [{ when = 'times_out', do = 'score', amount = <3..5> }, \
     { when = 'knocked_out', do = 'become', into = 'bomb' }]",
    // A trap: each gain spoils the others.
    "[kinds.key]\npoints = <3..5>\nabilities = [{ when = 'knocked_out', do = 'worth', to = 'others', amount = -<2..3> }]",
    // A combination: one fills the pot at a loss, and the other empties it.
    "[kinds.key]\npoints = -1\nactive_turns = 3\nabilities = [{ when = 'knocked_out', do = 'add', what = 'pot' }]\n\
     [kinds.safe]\nabilities = [{ when = 'knocked_out', do = 'score', amount = '<1..2> * pot * pot' }, \
     { when = 'knocked_out', do = 'set', what = 'pot', amount = 0 }]",
    // A combination: it multiplies the other knockouts while it stands.
    "[kinds.key]\npoints = <2..3>\nactive_turns = <4..6>\n\
     abilities = [{ when = 'knocked_out', of = 'others', do = 'score', amount = '<2..3> * it.points' }]",
    // A combination: misses charge it.
    "[kinds.key]\nactive_turns = 3\nabilities = [{ when = 'knocked_out', do = 'score', amount = 'pot' }]\n\
     [[perks]]\nname = 'wind up'\nabilities = [{ when = 'swing', if = 'not it.up', do = 'add', what = 'pot' }]",
];

/// The first file for `seed` that `is_valid`. Words that are drawn at random may make no sense
/// together, and the reader refuses those.
pub fn game(seed: u64, is_valid: impl Fn(&str) -> bool) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let motif = (seed % 2 == 1).then(|| MOTIFS[seed as usize / 2 % MOTIFS.len()]);
    let drafts = std::iter::repeat_with(|| draft(motif, &mut rng));
    drafts.take(1_000).find(|text| is_valid(text)).expect("some draft is valid")
}

fn draft(motif: Option<&str>, rng: &mut ChaCha8Rng) -> String {
    let mut moles = String::from("[moles]\nsimple = <2..4>\n");
    let mut tables = motif.map_or(String::new(), |motif| format!("{motif}\n"));
    moles += if motif.is_some() { "key = <1|1|2>\n" } else { "<bomb|lucky|rich|scaredy> = 1\n" };
    moles += if tables.contains("kinds.safe") { "safe = 1\n" } else { "" };
    for name in ["ant", "bee", "cat"].iter().take(if motif.is_some() { 1 } else { 3 }) {
        moles += &format!("{name} = <1|1|2>\n");
        tables += &format!("[kinds.{name}]\n{}", kind(rng));
    }
    if rng.random_bool(0.3) {
        tables += &perk(rng);
    }
    let pop_ups =
        if rng.random_bool(0.3) { "pop_ups = { least = 1, most = <2..3> }\n" } else { "" };
    let text = filled(&format!("end.turns = <16..30>\n{pop_ups}{moles}{tables}"), rng);
    let counters = COUNTERS.iter().filter(|(name, _)| text.contains(name));
    counters.map(|(name, keys)| format!("counters.{name} = {keys}\n")).collect::<String>() + &text
}

/// The keys of a random kind, with numbers and choices still to be [`filled`] in.
pub fn kind(rng: &mut ChaCha8Rng) -> String {
    let behaviour = if rng.random_bool(0.3) { pick(&BEHAVIOURS, rng) } else { "" };
    let abilities = (0..rng.random_range(1..=2)).map(|_| {
        if rng.random_bool(0.12) {
            return format!("{{ {} }}", pick(&DEFENCES, rng));
        }
        let (trigger, effect) = (pick(&TRIGGERS, rng), pick(&EFFECTS, rng));
        let limit = if rng.random_bool(0.25) { pick(&LIMITS, rng) } else { "" };
        format!("{{ {trigger}, {effect}{limit} }}")
    });
    let abilities = Vec::from_iter(abilities).join(", ");
    format!("{STATS}behaviours = [{behaviour}]\nabilities = [{abilities}]\n")
}

/// The table of a random perk, with numbers and choices still to be [`filled`] in.
pub fn perk(rng: &mut ChaCha8Rng) -> String {
    let ability = match rng.random_bool(0.5) {
        true => pick(&PERKS, rng).into(),
        false => format!("{}, {}", pick(&PERK_TRIGGERS, rng), pick(&EFFECTS, rng)),
    };
    format!("[[perks]]\nname = 'knack'\nabilities = [{{ {ability} }}]\n")
}

pub fn pick(texts: &[&'static str], rng: &mut ChaCha8Rng) -> &'static str {
    texts.choose(rng).unwrap()
}

/// `text` with a draw in place of each `<...>`.
pub fn filled(text: &str, rng: &mut ChaCha8Rng) -> String {
    let Some((before, rest)) = text.split_once('<') else { return text.into() };
    let (gap, after) = rest.split_once('>').unwrap();
    let drawn = match gap.split_once("..") {
        Some((least, most)) => {
            rng.random_range(least.parse::<i64>().unwrap()..=most.parse().unwrap()).to_string()
        }
        None => Vec::from_iter(gap.split('|')).choose(rng).unwrap().to_string(),
    };
    format!("{before}{drawn}{}", filled(after, rng))
}
