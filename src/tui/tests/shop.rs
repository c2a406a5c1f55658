//! Between two rounds: the shop, and the free offers of a run that has none.

use super::*;
use crate::{files::built_in, view::Rule};

const FIRST_FAIR: &str = include_str!("../../../tests/fixtures/format-2/fair.toml");
/// Any move clears a round, which pays 6 tickets. All four offers are always on sale.
pub const SHOP_RUN: &str = "name = 'Shop run'\nend.turns = 1
    seats = ['archer', 'simple', 'simple', 'bomb', 'simple', 'simple', 'simple', 'simple']
    counters.pips = { on = 'mole', keep = true }
    [run]\ngoals = [1, 1, 1, 1]\nbosses = ['thief']
    offers = ['keg', 'tips', 'perks', { name = 'ice', price = 50 }]
    shop = { reward = 6, perk_slots = 1 }
    [kinds.archer]\ndescription = 'Pays {amount} to the mole opposite.'
    abilities = [{ when = 'knocked_out', do = 'bonus', to = 'opposite', amount = '2 * rank' },
        { when = 'turn_ends', hidden = true, do = 'add', what = 'pips' }]
    [[perks]]\nname = 'tips'\nabilities = [{ when = 'knocked_out', of = 'any', do = 'score' }]
    [[perks]]\nname = 'perks'\nabilities = [{ when = 'turn_ends', do = 'score' }]
    [[perks]]\nname = 'gift'\nabilities = [{ when = 'turn_ends', do = 'score', amount = 999 }]";
const SIZES: [(u16, u16); 7] =
    [(80, 24), (130, 40), (120, 18), (67, 21), (50, 30), (30, 10), (200, 60)];

impl Player {
    fn shopping() -> Self {
        let mut player = Self::playing(SHOP_RUN, 1);
        player.press(" ").go_on();
        player
    }

    /// Presses the key of the offer called `name`.
    fn choose(&mut self, name: &str) -> &mut Self {
        let text = self.text();
        let row = text.lines().find(|row| row.chars().take(30).collect::<String>().contains(name));
        self.press(&row.expect(name).chars().nth(1).unwrap().to_string())
    }

    fn deals(&self) -> usize {
        self.run().played.iter().map(|played| played.deals.len()).sum()
    }
}

#[test]
fn the_shop_shows_the_pay_the_stock_the_seats_the_perks_and_what_is_next() {
    let mut player = Player::shopping();
    player.sees(&[
        "The round pays 6 tickets",
        "3 tickets",
        "needs 50 tickets",
        "Perks 0/1",
        "[ free ]",
    ]);
    player.sees(&["Archer", "pips 1", "Boss in round 3: Thief", "Tickets buy moles"]).sees_no("►");
    player.choose("Ice").sees(&["Ice needs 50 tickets, and you have 6."]).press("⏎⏎");
    assert_eq!(player.deals(), 0);
}

#[test]
fn every_action_is_paid_at_its_last_step_and_each_step_before_can_be_taken_back() {
    let cases = [
        ("Keg", "1⏎", 3, "0 Archer (pips 1), 1 Keg, 2"),
        ("Tips", "⏎", 3, "Tips"),
        ("", "t3⏎", 3, "3 Bomb (rank 2)"),
        ("", "s03⏎", 6, "0 Bomb, 1 Simple, 2 Simple, 3 Archer"),
        ("", "r⏎", 5, "0 Archer"),
        ("", "n⏎", 6, "0 Archer"),
    ];
    for (offer, keys, left, ring) in cases {
        let mut player = Player::shopping();
        let all_but_the_last = |player: &mut Player| {
            Some(offer).filter(|it| !it.is_empty()).map(|offer| player.choose(offer));
            player.press(keys.trim_end_matches('⏎')).sees(&["Enter Yes", "6 tickets"]);
        };
        all_but_the_last(&mut player);
        player.press(if keys.starts_with('s') { "⎋⎋" } else { "⎋" }).sees(&["Esc leave"]);
        all_but_the_last(&mut player);
        assert_eq!(player.deals(), 0, "{keys}");
        player.press("⏎");
        assert_eq!((player.deals(), player.run().kit().tickets), (1, left), "{keys}");
        assert!(player.ring().contains(ring), "{}", player.ring());
    }
}

#[test]
fn the_mouse_alone_buys_trains_swaps_sells_and_goes_on() {
    let mut player = Player::shopping();
    player.click("Tips").click("Yes").sees(&["Perks 1/1", "needs a free slot", "sold"]);
    player.click("Sell").click("Tips").sees(&["Perks 0/1", "4 tickets"]);
    player.click("Keg").click("Bomb").click("Swap").click("Archer").click("Keg");
    player.click("n Next").click("Yes").sees(&["Round 2/4"]).press(" ").go_on();
    assert!(player.click("Train").click("Keg").ring().contains("0 Keg (rank 2), 1"));
    assert!(player.ring().contains("3 Archer"));
}

#[test]
fn pointing_at_a_mole_shows_its_rule_its_reach_and_its_training() {
    let mut player = Player::shopping();
    player.press("0").sees(&["Pays 2 to the mole opposite", "reaches Simple at 4.", "4 reach"]);
    player.sees(&["Rank 2 for 3 tickets: worth 1 → 2, pays 2 → 4."]).sees_no("Exactly");
    player.press("e").sees(&["Exactly: when"]).press("⎋").choose("Keg").sees_no("►0").press("2");
    player.sees(&["2 new", "1 reach", "3 reach", "reaches Simple at 1 and Bomb at 3."]);
    player.press("⎋s01").sees(&["5 reach"]).wait().sees(&["Ring makes", "  → "]);
}

#[test]
fn the_boss_has_its_hole_in_the_ring_before_its_round_or_while_it_is_pointed_at() {
    let mut player = Player::shopping();
    player
        .sees_no(" boss ─")
        .sees_no("boss ◄")
        .press("↑")
        .sees(&["boss ◄", "Thief, the boss of round 3, between seats"]);
    player.press("n⏎ ").go_on().sees(&[" boss ─", "Thief +3"]);
}

#[test]
fn no_key_or_click_of_a_round_makes_a_choice_in_any_window() {
    for (source, (width, height)) in
        [SHOP_RUN, runs::SMALL_RUN].into_iter().flat_map(|run| SIZES.map(|size| (run, size)))
    {
        let mut player = Player::playing(source, 1);
        player.clear_round().stack.context.window = Rect::new(0, 0, width, height);
        player.draw(width, height);
        player.press("⏎⏎⏎2⏎3⏎⏎ w⏎0⏎p⏎⏎").send(Input::Held(Key::Enter));
        // A double click may land anywhere, also once the screen has been in sight for a while.
        let rows = (0..height).step_by((height / 12).max(1).into());
        for place in rows.flat_map(|y| [2, width / 4, width * 3 / 4].map(|x| Position::new(x, y))) {
            player.send(Input::Hover(place)).send(Input::Click(place)).draw(width, height);
            player.send(Input::Click(place));
            assert_eq!(player.deals(), 0, "{place} in {width}x{height}");
            while player.draw(80, 24).0.contains("Esc back") {
                player.press("⎋");
            }
            player.draw(width, height);
        }
    }
}

#[test]
fn in_a_short_window_the_enter_after_the_last_swing_takes_no_offer() {
    let mut player = Player::playing(FIRST_FAIR, 1);
    player.stack.context.window = Rect::new(0, 0, 120, 18);
    player.press("2200144").watch().press("⏎").draw(120, 18);
    assert!(player.press("⏎⏎⏎").draw(120, 18).0.contains("a-c take"));
    assert_eq!(player.deals(), 0);
}

#[test]
fn esc_at_the_second_step_goes_back_to_the_offers_and_no_mole_is_selected_there() {
    let mut player = Player::playing(FIRST_FAIR, 1);
    player.press("22116").go_on().press("a").sees(&["Which mole makes room"]).press("⏎⏎");
    player.press("⎋").sees(&["a-c take"]).press("s");
    assert_eq!(player.deals(), 0);
    player.press("⎋").sees(&["► Continue"]).press("⏎").sees(&["a-c take"]);
}

#[test]
fn every_action_can_be_taken_in_any_window() {
    for (width, height) in SIZES {
        let mut player = Player::shopping();
        player.stack.context.window = Rect::new(0, 0, width, height);
        for key in "↓".repeat(22).chars().chain("s03⏎t3⏎r⏎n".chars()) {
            let (text, cursor) = player.press(&key.to_string()).draw(width, height);
            assert!(key != '↓' || cursor.is_some() && text.contains('►'), "{text}");
        }
        assert!(player.draw(width, height).0.contains("Enter Yes"));
        assert_eq!(player.press("⏎").deals(), 4);
    }
}

#[test]
fn a_long_rule_has_a_mark_and_a_key_for_the_rest_and_a_title_keeps_its_width() {
    let ability = "{ when = 'turn_ends', do = 'score', amount = '3 * beside(bomb) + turn' }";
    let kind = format!("[kinds.'ﾊﾟﾝﾀﾞ']\nabilities = [{}]", [ability; 8].join(", "));
    let mut player = Player::playing(&format!("{}\n{kind}", SHOP_RUN.replace("'keg'", "'ﾊﾟﾝﾀﾞ'")), 1);
    player.press(" ").go_on().sees(&["ﾊﾟﾝﾀﾞ", "… (e)"]).choose("ﾊﾟﾝﾀﾞ").sees(&["… e shows the rest"]);
    assert!(player.draw(130, 40).0.contains(" ﾊﾟﾝﾀﾞ "));
    assert_eq!(player.press("e").text().to_lowercase().matches("bomb").count(), 8);
}

#[test]
fn each_description_in_the_shop_of_the_fair_can_be_read_whole_at_80x24() {
    let fair = whole_for_test(built_in::find("fair").unwrap().source);
    let mut fair = crate::game::RunDefinition::clone(fair.run().unwrap());
    fair.rules.goals[0] = 1;
    fair.rules.shop.as_mut().unwrap().tiers.iter_mut().for_each(|tier| tier.after_round = 1);
    let fair = fair.into();
    for seed in 0..8 {
        let session = Session::new(&fair, Origin::new(Some(Seed(seed))), Destination::Nowhere);
        let mut player = Player::new(UNICODE, |_| Start::Play(session.unwrap().into()));
        while player.run().played.is_empty() {
            let board = player.stack.session().unwrap().board();
            let best = board.up().max_by_key(|(_, mole)| (mole.hit_points == 1, mole.points));
            player.press(&best.map_or(" ".into(), |(hole, _)| hole.to_string())).go_on();
        }
        for offer in player.sees(&["Tickets buy moles"]).run().stock().to_vec() {
            let piece = player.run().definition.piece(&offer.name);
            let (rule, text) =
                (Rule::of(&piece, Default::default()).plain(), player.press("↓").text());
            let (page, remarks) = text.split_once("Goals:").unwrap();
            let cards = page.lines().map(|row| row.chars().take(41).collect::<String>() + " ");
            let words = String::from_iter(cards) + remarks;
            let words = Vec::from_iter(words.split_whitespace()).join(" ");
            assert!(words.contains(&rule), "{rule}\n{text}");
        }
    }
}

#[test]
fn a_choice_with_no_shop_shows_kept_counters_and_the_faces_of_the_round() {
    let run = "end.turns = 1\nmoles.zed = 4\npop_ups = { least = 4, most = 4 }
        counters.savings = { on = 'game', keep = true }\nrun = { goals = [1, 1], offers = ['abe'] }
        kinds.abe.points = 2
        kinds.zed.abilities = [{ when = 'knocked_out', do = 'add', what = 'savings', amount = 7 }]";
    let mut player = Player::playing(run, 1);
    let text = player.text();
    let face = text.split(" Zed").find_map(|before| before.rsplit_once("│ ")).unwrap().1.to_owned();
    player.press("0").go_on().sees(&["Kept: savings 7."]);
    assert_eq!(player.text().matches(&face).count(), 4, "{face}");
}

#[test]
fn three_long_descriptions_take_a_row_from_the_remarks() {
    let text = "description = 'Something remarkable happens occasionally, somewhere underground, unpredictably'";
    let kinds = format!("kinds = {{ one = {{ {text} }}, two = {{ {text} }}, six = {{ {text} }} }}");
    let run = "end.turns = 1\nmoles.simple = 4\npop_ups = { least = 4, most = 4 }
        run = { goals = [1, 1], offers = ['one', 'two', 'six', 'ice'], shop = {} }";
    let mut player = Player::playing(
        &format!(
            "{run}\n{kinds}\nperks = [{{ name = 'idle', abilities = [{{ when = 'turn_ends', do = 'score' }}] }}]"
        ),
        1,
    );
    assert_eq!(player.clear_round().sees_no("…").text().matches("unpredictably").count(), 3);
}
