//! A scratch folder to run the program in.

use std::{
    collections::HashMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::OnceLock,
};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_whacamole");

pub const BUILT_IN: [&str; 8] = [
    "phase1",
    "phase2",
    "phase3-goal",
    "phase3-3n1",
    "powder-keg",
    "royal-guard",
    "harvest",
    "heist",
];

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The program of an example, built if need be.
pub fn example(name: &str) -> PathBuf {
    static BUILT: OnceLock<HashMap<String, PathBuf>> = OnceLock::new();
    let built = BUILT.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--offline", "--examples", "--message-format=json"]);
        let output = cargo.current_dir(in_repository("")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let program = |line: Value| {
            Some((line["target"]["name"].as_str()?.into(), line["executable"].as_str()?.into()))
        };
        json_lines(str::from_utf8(&output.stdout).unwrap())
            .into_iter()
            .filter_map(program)
            .collect()
    });
    built[name].clone()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

pub fn last(lines: Vec<Value>) -> Value {
    lines.last().unwrap().clone()
}

/// Moves with spaces between them, as the lines that a player would type.
pub fn input(moves: &str) -> String {
    moves.replace(' ', "\n") + "\n"
}

/// Moves that go round the first six holes, with a wait now and then.
pub fn moves(turns: std::ops::Range<usize>) -> String {
    turns.map(|turn| ["0\n", "1\n", "2\n", "3\n", "w\n", "4\n", "5\n"][turn % 7]).collect()
}

pub struct Home {
    folder: TempDir,
    pub program: PathBuf,
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self::with_program(BINARY.into())
    }

    pub fn with_program(program: PathBuf) -> Self {
        Self { folder: TempDir::new().unwrap(), program }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = self.command_of(&self.program);
        command.args(args.split_whitespace());
        command
    }

    /// Any program, set up to run in this home.
    pub fn command_of(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path(""));
        command.env("WHACAMOLE_DATA_DIR", self.path("data")).env("HOME", self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(args), input.as_ref())
    }

    /// The output of a run that has to succeed without a word on standard error.
    #[track_caller]
    pub fn ok(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let ran = self.run(args, input);
        assert!(ran.status == Some(0) && ran.err.is_empty(), "{args}: {ran:?}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        json_lines(&self.ok(&format!("{args} --json"), input))
    }

    /// The message of a run that has to fail with `status`.
    #[track_caller]
    pub fn error(&self, args: &str, status: i32) -> String {
        let ran = self.run(args, "");
        assert!(ran.status == Some(status) && ran.out.is_empty(), "{args}: {ran:?}");
        assert!(!ran.err.contains(|c: char| c.is_control() && c != '\n'), "{ran:?}");
        ran.err
    }

    /// Plays into the data folder, under `name`.
    pub fn record(&self, name: &str, args: &str, input: &str) -> Vec<Value> {
        fs::create_dir_all(self.path("data")).unwrap();
        self.json(&format!("play {args} --record data/{name}.jsonl"), input)
    }
}

impl Ran {
    pub fn of(mut command: Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The game may end before it has read all of the input.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
