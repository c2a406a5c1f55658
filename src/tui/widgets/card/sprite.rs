//! The pictures of a mole and its hole.

/// A mole's body and the two rims of its hole. The body's last row covers the far rim.
pub struct Sprite {
    pub body: &'static [&'static str],
    /// The row of the body that the face goes on.
    pub face_row: usize,
    pub rims: [&'static str; 2],
}

/// Each size is drawn twice: in block characters, and then in ASCII.
pub const HUGE: [Sprite; 2] = [
    Sprite {
        body: &[
            "    ▄▄█████▄▄    ",
            "  ▄███████████▄  ",
            " ███████████████ ",
            "█████≡██▼██≡█████",
            "████████w████████",
            "█mm███████████mm█",
        ],
        face_row: 2,
        rims: ["╭───────────────────────╮", "╰───────────────────────╯"],
    },
    Sprite {
        body: &[
            "    .-------.    ",
            "  /           \\  ",
            " /             \\ ",
            "|    =  Y  =    |",
            "|       w       |",
            "|mm___________mm|",
        ],
        face_row: 2,
        rims: [" _______________________ ", "\\_______________________/"],
    },
];

pub const LARGE: [Sprite; 2] = [
    Sprite {
        body: &["  ▄█████▄  ", "▄█████████▄", "███=█▼█=███", "█m███████m█"],
        face_row: 1,
        rims: ["╭───────────────╮", "╰───────────────╯"],
    },
    Sprite {
        body: &["  .-----.  ", " /       \\ ", "|  = Y =  |", "|m_______m|"],
        face_row: 1,
        rims: [" _______________ ", "\\_______________/"],
    },
];

pub const MEDIUM: [Sprite; 2] = [
    Sprite {
        body: &["▄█████▄", "███████"], face_row: 1, rims: ["╭─────────╮", "╰─────────╯"]
    },
    Sprite { body: &[" .---. ", "|     |"], face_row: 1, rims: [" _________ ", "\\_________/"] },
];
