use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::{Key::*, *};

/// The events in `reads`, each of which comes after a pause in milliseconds.
fn decode<'a>(reads: impl IntoIterator<Item = (u64, &'a [u8])>) -> Vec<Event> {
    let mut now = Instant::now();
    let (mut decoder, mut events) = (Decoder::new(now), Vec::new());
    for (pause, bytes) in reads.into_iter().chain([(1_000, &[][..])]) {
        now += Duration::from_millis(pause);
        events.extend(decoder.expire(now));
        events.extend(decoder.feed(bytes, now));
    }
    events.into_iter().map(|(event, _)| event).collect()
}

fn paced(pause: u64, reads: &[&[u8]]) -> Vec<Event> {
    decode(reads.iter().map(|&bytes| (pause, bytes)))
}

fn keys<const N: usize>(keys: [Key; N]) -> [Event; N] {
    keys.map(Event::from)
}

/// Function keys, modified keys and replies, which all mean nothing.
#[rustfmt::skip]
const IGNORED: &[&[u8]] = &[
    b"\x1bOP", b"\x1bO2Q", b"\x1bO1;2Q", b"\x1bOq", b"\x1bOw", b"\x1bO2M", b"\x1b[[A", b"\x1b[11^",
    b"\x1b[2$", b"\x1b[23@", b"\x1b[15~", b"\x1b[1;5C", b"\x1b[224z", b"\x1b[w", b"\x1b[13;2u",
    b"\x1b[27;5;13~", b"\x9b17~", b"\x8fQ", b"\x1b[<0;10;5m", b"\x1b[M#33", b"\x1b[M \x003",
    b"\x1b[12;40R", b"\x1b[?62;4c", b"\x1b[?2026;2$y", b"\x1b[4;2$y", b"\x1b]11;rgb:1111/2/3\x07",
    b"\x1b]l 1 w\x1b\\", b"\x1bP1$r0;1m\x1b\\", b"\x1bP>|tmux 3.3\x1b\\", b"\x1b_Gi=31;OK\x1b\\",
    b"\x1b[200~12 w\r\n\x1b[A\x1b[20\x1b[201~",
];

#[test]
fn keys_in_every_spelling() {
    let typed = paced(0, &["3W３Ｗ\u{3000}éЙ".as_bytes()]);
    assert_eq!(typed, keys(['3', 'w', '3', 'w', ' ', 'é', 'Й'].map(Char)));
    let named = paced(0, &[b"\t\x7f\x08\x1b[A\x1bOB\x1b[Z\x1b[1~\x1b[F\x1bOM\x1b[5~\x1b[6~"]);
    let expected =
        [Tab, Backspace, Backspace, Up, Down, BackTab, Home, End, Enter, PageUp, PageDown];
    assert_eq!(named, keys(expected));
    assert_eq!(paced(0, &[b"\x03\x1a\x0c"]), [Input::Quit.into(), Event::Suspend, Event::Redraw]);
}

#[test]
fn a_line_ends_once() {
    assert_eq!(paced(900, &[b"\r\n", b"\r", b"\n", b"\n", b"\r\0"]), keys([Enter; 4]));
}

#[test]
fn what_means_nothing_leaves_the_next_key_alone() {
    for &bytes in IGNORED {
        assert_eq!(paced(0, &[bytes, b"3"]), keys([Char('3')]), "{}", bytes.escape_ascii());
    }
}

#[test]
fn alt_with_any_key_means_nothing() {
    let ascii = (b' '..=0x7f).map(|byte| vec![byte]);
    for key in ascii.chain(["\r", "\r\n", "é", "\x1b[D", "\x1bOM"].map(Vec::from)) {
        assert_eq!(paced(100, &[b"\x1b", &key]), [], "{}", key.escape_ascii());
        let later = paced(300, &[&[&[ESC], &key[..]].concat(), b"w", b"w"]);
        let swallowed = usize::from(key == b"[" || key == b"O");
        assert_eq!(later, keys([Char('w'); 2])[swallowed..], "{}", key.escape_ascii());
    }
}

#[test]
fn escape_is_a_key_unless_it_starts_a_sequence() {
    assert_eq!(paced(300, &[b"\x1b", b"1", b"\x1b", b"\x1b[D"]), keys([Esc, Char('1'), Esc, Left]));
    assert_eq!(paced(100, &[b"\x1b", b"[D"]), keys([Left]));
    assert_eq!(
        paced(900, &[b"\x1b", b"\\", b"\x1b", b"X"]),
        keys([Esc, Char('\\'), Esc, Char('x')])
    );
    assert_eq!(paced(30, &[b"\x1b", b"\x1b", b"\x1b"]), keys([Esc; 3]));
    assert_eq!(paced(0, &[b"\x1b\x1b[<35;1;1M"]), [Esc.into(), Input::Hover((0, 0).into()).into()]);
    assert_eq!(paced(900, &[b"\x1b]0;title\x1b", b"\\"]), []);
}

#[test]
fn a_click_counts_once_in_each_format() {
    let reports = b"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M *%\x1b[M#*%\x1b[32;10;5M\x1b[35;10;5M";
    assert_eq!(paced(0, &[reports, b"\x1b[<0;0;0M"]), [Input::Click((9, 4).into()).into(); 3]);
}

#[test]
fn no_unfinished_sequence_shuts_the_user_in() {
    let strays: [&[u8]; 8] =
        [b"\x1b[", b"\x1b[<1;", b"\x1b]0;", b"\x1bP", b"\x1bO", b"\x1b[M", b"\x1b[200~", b"\xe2"];
    for stray in strays {
        assert_eq!(paced(600, &[stray, b"\x03"]), [Input::Quit.into()]);
        assert_eq!(paced(600, &[stray, b"\x0c", b"3"]), [Event::Redraw, Char('3').into()]);
        assert!(paced(600, &[stray, b"q", b"q", b"q", b"q"]).contains(&Char('q').into()));
    }
}

/// A key, a mouse report, a paste or a reply.
fn item() -> impl Strategy<Value = Vec<u8>> {
    let keys = ["3", "w", " ", "\r", "\r\n", "é", "３", "\x1b[D", "\x1bOM", "\x1b[5~", "\x1b[I"];
    let mouse = || (select(&[0u8, 3, 35, 64][..]), 1..200u8, 1..200u8);
    prop_oneof![
        select(keys.to_vec()).prop_map(Vec::from),
        select(IGNORED).prop_map(Vec::from),
        mouse().prop_map(|(button, x, y)| format!("\x1b[<{button};{x};{y}M").into()),
        mouse().prop_map(|(button, x, y)| vec![ESC, b'[', b'M', button + 32, x + 32, y + 32]),
        "[0-9a-pw \r\n]{0,20}".prop_map(|text| format!("\x1b[200~{text}\x1b[201~").into()),
        "[0-9a-pw /]{0,90}".prop_map(|text| format!("\x1b]52;{text}\x1b\\").into()),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn cuts_and_pauses_change_nothing_but_for_a_stray_esc(
        items in vec(item(), 1..12),
        cuts in vec((1..8usize, select(&[0u64, 10, 100, 190, 600, 60_000][..])), 1..40),
    ) {
        let stream = items.concat();
        let mut rest = &stream[..];
        let reads = cuts.iter().cycle().map_while(|&(length, pause)| {
            Some((pause, rest.split_off(..length.min(rest.len()).max(1))?))
        });
        let mut events = Vec::new();
        for event in decode(reads) {
            if event == Input::NotEsc.into() {
                prop_assert_eq!(events.pop(), Some(Esc.into()));
                while events.pop_if(|earlier| *earlier == Esc.into()).is_some() {}
            } else {
                events.push(event);
            }
        }
        // Two in a row, as in the Alt-arrow of rxvt, may leave one.
        let has_pause = cuts.iter().any(|&(_, pause)| Duration::from_millis(pause) >= ESC_TIMEOUT);
        let has_two = stream.array_windows().any(|pair| pair == &[ESC; 2]);
        events.retain(|&event| event != Esc.into() || !has_pause || !has_two);
        prop_assert_eq!(events, paced(0, &[&stream]));
    }
}
