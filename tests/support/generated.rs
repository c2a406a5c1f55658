//! Game files made from a seed, out of the whole vocabulary. The games of odd seeds also have a motif
//! that greed gets wrong: an investment, a trap or a combination.

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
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

const TRIGGERS: [&str; 13] = [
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
    "when = 'round_ends'",
];

const EFFECTS: [&str; 30] = [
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
    "do = 'score', amount = '<next.points|previous.hit_points|opposite.turns_left|rank + round>'",
    "do = 'score', amount = '<sum|highest|lowest>(<neighbours|others|all>, target.points)'",
    "do = 'score', amount = '<different(all, target.kind)|2 * (next.kind == kind)>'",
    "do = '<score|bonus|hit>', to = 'next', amount = '<(2)|(2)|(-1)|(0)>'",
    "do = 'banish', to = '<self|next|neighbours|random>'",
    "do = 'add', what = 'closed', to = '<self|next|opposite>', amount = <1..2>",
    "do = 'set', what = 'mask', amount = '<next|previous>.kind'",
    "do = '<become', into = 'mask|add', what = 'tickets>'",
];

/// Effects that work only as a mole is attacked.
const DEFENCES: [&str; 4] = [
    "when = 'attacked', do = 'block', <times = 1|unless = 'last_turn'|chance = 0.4>",
    "when = 'attacked', of = 'neighbours', do = 'block', times = 1",
    "when = 'attacked', do = 'deflect', to = '<next|random>', times = 1",
    "when = 'attacked', of = 'others', do = 'add', what = 'damage'",
];

const LIMITS: [&str; 5] = [
    ", chance = 0.<3..7>",
    ", times = <1..2>",
    ", <if|unless> = '<first_turn|last_turn|unhurt>'",
    ", if = '(unhurt)'",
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

const COUNTERS: [(&str, &str); 4] = [
    ("pot", "{}"),
    ("charge", "{ on = 'mole' }"),
    ("soil", "{ on = 'hole' }"),
    ("mask", "{ shown = false }"),
];

/// The tables that make a run of a game's keys. The goals are low, so that random play gets far.
const RUN: &str = "[run]
goals = [1, <1..2>, <1..3>, 9]\nbosses = ['<taxman|bouncer|cat>']\nboss_every = <2..3>
offers = ['ant', 'bee', 'keg', 'rich', 'knack']
<carry_turns = 2|[run.shop]|[run.shop]\ntickets = 9\nstock = 3\ntraining = [1, 2]\nperk_slots = 1>
<|[[run.rings]]\nname = 'plain'\n[[run.rings]]\nname = 'heavy'\nhammer_damage = 2>
<|[[run.levels]]\nname = 'easy'\n[[run.levels]]\nname = 'hard'\nrun.goal_percent = 150>
";

/// Each motif has a kind called `key`, of which the game gets one or two moles.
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

/// The first game for `seed` that `is_valid`.
pub fn game(seed: u64, is_valid: impl Fn(&str) -> bool) -> String {
    let motif = (seed % 2 == 1).then(|| MOTIFS[seed as usize / 2 % MOTIFS.len()]);
    first_valid(seed, |rng| draft_game(motif, rng), is_valid)
}

/// The first run for `seed` that `is_valid`. Most runs have a shop.
#[allow(dead_code, reason = "the benchmark plays only games")]
pub fn run(seed: u64, is_valid: impl Fn(&str) -> bool) -> String {
    let draft = |rng: &mut ChaCha8Rng| {
        let ring = ring(&["simple", "simple", "simple", "ant", "miner"], rng);
        let tables = format!("{}{}", kinds(&["ant", "bee", "cat"], rng), perk(rng));
        let counters = counters_in(&tables).replace("pot = {}", "pot.keep = true");
        let counters = counters.replace("'mole' }", "'mole'<|, keep = true> }");
        format!(
            "end.turns = <5..8>\npop_ups = {{ least = 2, most = 3 }}\n{ring}{counters}{tables}{RUN}"
        )
    };
    first_valid(seed, draft, is_valid)
}

/// The first text of `draft` that `is_valid` once its gaps are filled. Words that are drawn at
/// random may make no sense together, and the reader refuses those.
pub fn first_valid(
    seed: u64,
    draft: impl Fn(&mut ChaCha8Rng) -> String,
    is_valid: impl Fn(&str) -> bool,
) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut texts = (0..1_000).map(|_| filled(&draft(&mut rng), &mut rng));
    texts.find(|text| is_valid(text)).expect("some draft is valid")
}

fn draft_game(motif: Option<&str>, rng: &mut ChaCha8Rng) -> String {
    let own: &[_] = if motif.is_some() { &["ant"] } else { &["ant", "bee", "cat"] };
    let mut tables = format!("{}\n{}", motif.unwrap_or_default(), kinds(own, rng));
    if rng.random_bool(0.3) {
        tables += &perk(rng);
    }
    let mut moles = vec!["simple"; rng.random_range(2..=4)];
    moles.extend(tables.contains("kinds.safe").then_some("safe"));
    let extra = motif.map_or_else(|| pick(&["bomb", "lucky", "rich", "scaredy"], rng), |_| "key");
    for &name in own.iter().chain([&extra]) {
        moles.extend(vec![name; 1 + usize::from(rng.random_ratio(1, 3))]);
    }
    let pop_ups =
        if rng.random_bool(0.3) { "pop_ups = { least = 1, most = <2..3> }\n" } else { "" };
    format!("end.turns = <16..30>\n{pop_ups}{}{}{tables}", ring(&moles, rng), counters_in(&tables))
}

/// The lines that give a game these `moles`: either as seats, or as counts for a shuffled ring.
fn ring(moles: &[&str], rng: &mut ChaCha8Rng) -> String {
    let mut moles = moles.to_vec();
    if rng.random_bool(0.4) {
        moles.shuffle(rng);
        return format!("seats = {moles:?}\n");
    }
    moles.sort_unstable();
    let alike = moles.chunk_by(|one, other| one == other);
    alike.map(|moles| format!("moles.{} = {}\n", moles[0], moles.len())).collect()
}

/// The lines that declare each counter that `tables` may name.
pub fn counters_in(tables: &str) -> String {
    let counters = COUNTERS.iter().filter(|(name, _)| tables.contains(name));
    counters.map(|(name, keys)| format!("counters.{name} = {keys}\n")).collect()
}

/// A table of random keys for each of these `names`.
pub fn kinds(names: &[&str], rng: &mut ChaCha8Rng) -> String {
    names.iter().map(|name| format!("[kinds.{name}]\n{}", kind(rng))).collect()
}

/// The keys of a random kind, with numbers and choices still to be filled in.
fn kind(rng: &mut ChaCha8Rng) -> String {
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
    let copies = if rng.random_bool(0.1) { "copies = '<next|previous|opposite>'\n" } else { "" };
    format!("{STATS}{copies}behaviours = [{behaviour}]\nabilities = [{abilities}]\n")
}

/// The table of a random perk, with numbers and choices still to be filled in.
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
