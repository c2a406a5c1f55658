//! A program on a real pseudo-terminal, and the screen as a terminal would show it.

use std::{
    io::{Read, Write},
    path::Path,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Far longer than anything takes. It only turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// All that the program has written.
    pub output: Vec<u8>,
    /// `None` once the window has been closed.
    pub window: Option<Window>,
}

pub struct Window {
    pub master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

/// `program` with `args`, in a colour UTF-8 terminal, keeping all its files in `home`.
pub fn command(program: impl AsRef<Path>, args: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(args);
    command.cwd(home);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", home);
    command.env("WHACAMOLE_DATA_DIR", home.join("data"));
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let (reader, writer) = (pair.master.try_clone_reader(), pair.master.take_writer());
        Self {
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output: Vec::new(),
            window: Some(Window {
                master: pair.master,
                reader: reader.unwrap(),
                writer: writer.unwrap(),
            }),
            child: pair.slave.spawn_command(command).unwrap(),
        }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.window.as_mut().unwrap().writer.write_all(keys.as_ref()).unwrap();
    }

    /// Reads what the program writes within `wait`, and returns the bytes, unparsed.
    pub fn read(&mut self, wait: Duration) -> Vec<u8> {
        let window = self.window.as_mut().unwrap();
        let fd = window.master.as_raw_fd().unwrap();
        let mut watched =
            [filedescriptor::pollfd { fd, events: filedescriptor::POLLIN, revents: 0 }];
        let mut bytes = [0; 16_384];
        let is_ready = filedescriptor::poll(&mut watched, Some(wait)).is_ok_and(|ready| ready > 0);
        let count = if is_ready { window.reader.read(&mut bytes).unwrap_or(0) } else { 0 };
        bytes[..count].to_vec()
    }

    /// Puts on the screen what the program writes within `wait`, and says whether there was any.
    pub fn pump(&mut self, wait: Duration) -> bool {
        let bytes = self.read(wait);
        self.parser.process(&bytes);
        self.output.extend(&bytes);
        !bytes.is_empty()
    }

    /// What is on screen, without the blanks that end a row.
    pub fn text(&self) -> String {
        let contents = self.parser.screen().contents();
        contents.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    /// A frame can arrive in pieces. It ends by hiding the cursor, or by showing and placing it.
    fn is_mid_frame(&self) -> bool {
        let mut sequences = self.output.rsplit(|&byte| byte == 0x1b);
        let is_whole = matches!(
            [sequences.next(), sequences.next()],
            [Some(b"[?25l"), Some(b"[0m")] | [Some([b'[', .., b'H']), Some(b"[?25h")]
        );
        self.parser.screen().alternate_screen() && !is_whole
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while self.is_mid_frame() || !is_so(self) {
            assert!(start.elapsed() < TIMEOUT, "waited in vain for {what}:\n{}", self.text());
            self.pump(Duration::from_millis(5));
        }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.until(text, |pty| pty.text().contains(text));
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.window = None;
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
