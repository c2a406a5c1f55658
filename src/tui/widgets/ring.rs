//! Geometry: where the cards go, so that they form a ring and none covers another.

use std::f32::consts::TAU;

use super::card::CardSize;
use crate::tui::prelude::*;

/// Points along the curve, enough for the largest window.
const STEPS: usize = 240;
/// The dots of the track, for each card's width or height that the ring spans.
const DOTS_PER_CARD: f32 = 16.0;
/// The exponents of the curves to try. 2 gives an ellipse. A higher one gives a squarer curve,
/// which holds more cards.
const SQUARENESSES: [i32; 3] = [2, 3, 12];

pub struct RingLayout {
    pub size: CardSize,
    /// Clockwise from hole 0 at the top.
    pub cards: Vec<Rect>,
    /// Dots along the way from each hole to the next, which make them read as one ring.
    track: Vec<Position>,
}

impl RingLayout {
    /// The roundest ring of the largest cards that fits, if any does.
    pub fn fit(area: Rect, holes: usize) -> Option<Self> {
        CardSize::IN_A_RING.into_iter().find_map(|size| {
            let curved = SQUARENESSES.into_iter().find_map(|s| Self::curved(area, holes, size, s));
            // Smaller cards have no names or hats, which is a greater loss than the roundness.
            curved.or_else(|| Self::boxed(area, holes, size).filter(|_| size == CardSize::Medium))
        })
    }

    /// A row of cards at the top, another at the bottom, and the rest down the two sides.
    fn boxed(area: Rect, holes: usize, size: CardSize) -> Option<Self> {
        let Size { width, height } = size.cells();
        let (per_row, holes) = (area.width / width, u16::try_from(holes).ok()?);
        let per_side = (area.height / height).checked_sub(2).filter(|&cards| cards > 0)?;
        let in_rows = holes.checked_sub(2 * per_side)?;
        // Hole 0 is in the middle of the top row, so that row has an odd number of cards if it can.
        let tops = (1..=per_row.min(in_rows)).filter(|top| in_rows - top <= per_row);
        let top = tops.min_by_key(|&top| (top.is_multiple_of(2), top.abs_diff(in_rows - top)))?;
        let bottom = in_rows - top;

        let (room_x, room_y) = (area.width - width, area.height - height);
        let card = |x, y| Rect::new(area.x + x, area.y + y, width, height);
        // A row that is not full stays clear of the corners, which rounds the box off.
        let across = |index: u16, cards: u16| match cards < per_row || cards == 1 {
            true => u32::from(room_x) * u32::from(2 * index + 1) / u32::from(2 * cards),
            false => u32::from(room_x) * u32::from(index) / u32::from(cards - 1),
        } as u16;
        let down = |index: u16| room_y * (index + 1) / (per_side + 1);
        let mut cards = Vec::from_iter((0..top).map(|index| card(across(index, top), 0)));
        cards.extend((0..per_side).map(|index| card(room_x, down(index))));
        cards.extend((0..bottom).rev().map(|index| card(across(index, bottom), room_y)));
        cards.extend((0..per_side).rev().map(|index| card(0, down(index))));
        cards.rotate_left(usize::from(top / 2));
        (per_row >= 3).then_some(Self { size, cards, track: Vec::new() })
    }

    /// Cards at even distances along a curve, if they are all clear of each other there.
    fn curved(area: Rect, holes: usize, size: CardSize, squareness: i32) -> Option<Self> {
        let Size { width, height } = size.cells();
        let (room_x, room_y) = (area.width.checked_sub(width)?, area.height.checked_sub(height)?);
        if holes > 2 * usize::from(area.width / width + area.height / height) {
            return None;
        }
        // The ring's size is in card widths and heights. It has a limit, so that a few holes in a
        // huge window stay within sight of each other.
        let widest = (holes as f32 / 1.8).max(3.4);
        let across = (f32::from(room_x) / f32::from(width)).min(widest * 1.1);
        let down = (f32::from(room_y) / f32::from(height)).min(widest * 0.9);
        let curve = superellipse(across / 2.0, down / 2.0, squareness);
        let centres = evenly_along(&curve, holes);

        // With an odd number no hole is at the very bottom, so the ring can be stretched.
        let lowest = centres.iter().map(|&(_, y)| y).fold(0.0, f32::max);
        let stretch = if lowest > 0.0 { down / (down / 2.0 + lowest) } else { 1.0 };
        let corner = |(x, y): (f32, f32)| {
            let y = (y + down / 2.0) * stretch - down / 2.0;
            let left =
                f32::from(area.x + room_x / 2) + x.signum() * round(x.abs() * f32::from(width));
            let top = f32::from(area.y) + f32::from(room_y) / 2.0 + y * f32::from(height);
            Position::new((left as u16).clamp(area.x, area.x + room_x), round(top) as u16)
        };
        let card = |centre| Rect::from((corner(centre), Size { width, height }));
        let cards: Vec<_> = centres.into_iter().map(card).collect();
        let is_clear =
            |(index, card): (usize, &Rect)| !cards[..index].iter().any(|c| c.intersects(*card));
        if !cards.iter().enumerate().all(is_clear) {
            return None;
        }
        let has_gaps = matches!(size, CardSize::Huge | CardSize::Large);
        // Each dot is where a card would have the middle of its rim.
        let rim = |Position { x, y }| Position::new(x + width / 2, y + height.saturating_sub(2));
        let dots = evenly_along(&curve, (DOTS_PER_CARD * (across + down)) as usize);
        let mut track: Vec<_> = dots.into_iter().map(corner).map(rim).collect();
        let is_free = |dot| area.contains(dot) && !cards.iter().any(|card| card.contains(dot));
        track.retain(|&dot| has_gaps && is_free(dot));
        Some(Self { size, cards, track })
    }

    /// Centres `lines` in the middle of the ring, which fills `area`, if no card is in their way.
    pub fn place_inside(&self, lines: &[Line<'static>], area: Rect) -> Option<PlacedLines> {
        let place = |(line, y): (&Line<'static>, u16)| {
            let width = line.width() as u16;
            let place = Rect::new(area.x + area.width.checked_sub(width)? / 2, y, width, 1);
            (y < area.bottom() && !self.covers(place)).then(|| (line.clone(), place))
        };
        // The first start that fits is taken, so text does not jump as it gains a line or two.
        let rises = [1, 2, 3, 0, 4].map(|rise| area.y + (area.height / 2).saturating_sub(rise));
        let starting_at = |top| lines.iter().zip(top..).map(place).collect::<Option<_>>();
        rises.into_iter().find_map(starting_at).map(PlacedLines)
    }

    pub fn covers(&self, area: Rect) -> bool {
        self.cards.iter().any(|card| card.intersects(area))
    }
}

/// Draws only the track. Whoever has the ring draws a card in each of its places.
impl Widget for &RingLayout {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.track.iter().for_each(|dot| buffer.set_string(dot.x, dot.y, "·", FAINT));
    }
}

/// Lines of text, each with a place that no card covers.
pub struct PlacedLines(Vec<(Line<'static>, Rect)>);

impl Widget for &PlacedLines {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.0.iter().for_each(|(line, place)| Paragraph::new(line.clone()).render(*place, buffer));
    }
}

/// Rounds a half up even if floating point has left it just short, so that the left and the right
/// of the ring mirror each other.
fn round(number: f32) -> f32 {
    (number + 0.013).round()
}

/// A closed curve, clockwise from the top.
fn superellipse(radius_x: f32, radius_y: f32, squareness: i32) -> Vec<(f32, f32)> {
    let point = |step| {
        let (sin, cos) = (TAU * step as f32 / STEPS as f32).sin_cos();
        let sum = sin.abs().powi(squareness) + cos.abs().powi(squareness);
        let reach = sum.powf(-1.0 / squareness as f32);
        (radius_x * reach * sin, -radius_y * reach * cos)
    };
    // One quarter is worked out and mirrored, so that the sides match exactly.
    let mut curve: Vec<_> = (0..=STEPS / 4).map(point).collect();
    for (flip_x, flip_y) in [(1.0, -1.0), (-1.0, 1.0)] {
        let mirrored = curve.iter().rev().skip(1).map(|(x, y)| (x * flip_x, y * flip_y));
        curve.extend(Vec::from_iter(mirrored));
    }
    curve
}

/// Two cards are clear of each other if they are far enough apart either across or down, so the
/// larger of the two is the distance that matters.
fn evenly_along(curve: &[(f32, f32)], count: usize) -> Vec<(f32, f32)> {
    let mut distances = vec![0.0];
    for [(x0, y0), (x1, y1)] in curve.array_windows() {
        distances.push(distances[distances.len() - 1] + (x1 - x0).abs().max((y1 - y0).abs()));
    }
    let point = |index| {
        let wanted = distances[STEPS] * index as f32 / count as f32;
        let end = distances.partition_point(|&distance| distance <= wanted).min(STEPS);
        let part = (wanted - distances[end - 1]) / (distances[end] - distances[end - 1]).max(1e-6);
        let ((x0, y0), (x1, y1)) = (curve[end - 1], curve[end]);
        (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
    };
    (0..count).map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_stay_inside_go_clockwise_from_the_top_and_mirror_each_other() {
        for area in [
            Rect::new(1, 2, 54, 17),
            Rect::new(0, 2, 53, 15),
            Rect::new(0, 0, 87, 31),
            Rect::new(3, 3, 460, 140),
        ] {
            for holes in 2..=16 {
                let cards = RingLayout::fit(area, holes).unwrap().cards;
                assert!(cards.iter().all(|&card| area.union(card) == area && card.y >= cards[0].y));
                let centre = area.centered(cards[0].width.into(), cards[0].height.into());
                let angle = |card: &Rect| {
                    let (x, y) = (f32::from(card.x) - f32::from(cards[0].x), f32::from(card.y));
                    x.atan2(f32::from(centre.y) - y).rem_euclid(TAU)
                };
                assert!(cards.iter().map(angle).is_sorted(), "{holes} holes in {area}");
                let mut mirrored = cards[1..].iter().zip(cards.iter().rev());
                let is_mirrored = mirrored.all(|(right, left)| right.y == left.y);
                // Ten pictures fit the small fields only with four in the top row.
                assert!(is_mirrored || holes == 10 && area.width < 60, "{holes} holes in {area}");
            }
        }
    }
}
