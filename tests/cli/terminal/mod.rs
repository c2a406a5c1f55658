//! The full-screen game on a real pty.

mod daily;
mod faults;
mod input;
mod picture;
mod playing;
#[path = "../../support/pty.rs"]
mod pty;
mod terminals;

use std::time::Duration;

use portable_pty::CommandBuilder;
use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use pty::Pty;

impl Home {
    fn on_pty(&self, args: &str) -> CommandBuilder {
        let args: Vec<_> = args.split_whitespace().collect();
        pty::command(&self.program, &args, &self.path(""))
    }

    fn open(&self, args: &str) -> Pty {
        Pty::spawn(self.on_pty(args), 80, 24)
    }

    /// Runs `script` in a shell, where `$0` is the program.
    fn shell(&self, script: &str) -> Pty {
        let args = ["-c", script, self.program.to_str().unwrap()];
        Pty::spawn(pty::command("sh", &args, &self.path("")), 80, 24)
    }

    /// Phase 2 on seed 7, at its first turn.
    fn game(&self) -> Pty {
        let mut pty = self.open("play --seed 7");
        pty.expect("q quit");
        pty.settle();
        pty
    }
}

impl Pty {
    /// Types `keys`, and waits for `text` to show.
    #[track_caller]
    fn press(&mut self, keys: impl AsRef<[u8]>, text: &str) {
        self.send(keys);
        self.expect(text);
    }

    /// Waits for the previews to fill in.
    #[track_caller]
    fn settle(&mut self) {
        self.until("the previews", |pty| !pty.text().contains('…'));
    }

    fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32);
        kill_process(pid.unwrap(), signal).unwrap();
    }

    /// Waits for the program to end, and returns its status.
    #[track_caller]
    fn finish(&mut self) -> u32 {
        self.until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.pump(Duration::ZERO) {}
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    fn assert_restored(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = self.window.as_ref().unwrap().master.get_termios().unwrap().local_flags;
        crate::home::assert_has(&format!("{modes:?}"), &["ICANON", "ECHO |", "ISIG"]);
    }

    /// The column and row where `text` starts, for text with only narrow characters before it.
    fn find(&self, text: &str) -> (usize, usize) {
        let mut rows = self.parser.screen().rows(0, u16::MAX).enumerate();
        rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y))).expect(text)
    }

    fn click(&mut self, text: &str) {
        let (x, y) = self.find(text);
        self.send(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }
}
