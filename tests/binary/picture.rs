//! Reads the board off a picture, by the colours of the light theme.

pub type Rgb = [u8; 3];

const FLOOR: Rgb = [0xf0, 0xdd, 0xb2];
pub const APPLE: Rgb = [0xe8, 0x44, 0x2e];
pub const WALL: Rgb = [0x55, 0x99, 0x4a];
const PANEL: Rgb = [0xff, 0xfe, 0xfa];
pub const STAR: Rgb = [0xe0, 0x9a, 0x00];
pub const FATAL: Rgb = [0xd9, 0x2d, 0x20];
pub const GHOST: Rgb = [0xff, 0xc6, 0x5c];
pub const VISITED: Rgb = [0xfd, 0xf7, 0xe6];
pub const PUPIL: Rgb = [0x18, 0x21, 0x4d];

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Picture {
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut buffer).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self { width: frame.width as usize, pixels: buffer.as_chunks().0.to_vec() }
    }

    pub fn places(&self, colour: Rgb) -> impl Iterator<Item = [usize; 2]> {
        let is_near = move |pixel: &Rgb| {
            pixel.iter().zip(colour).all(|(have, want)| have.abs_diff(want) <= 2)
        };
        let found = self.pixels.iter().enumerate().filter(move |(_, pixel)| is_near(pixel));
        found.map(|(index, _)| [index % self.width, index / self.width])
    }

    /// The floor's top left and bottom right corners.
    pub fn board(&self) -> Option<[[usize; 2]; 2]> {
        let corners = self.places(FLOOR).map(|place| [place, place]);
        corners.reduce(|[min, max], [[x, y], _]| {
            [[min[0].min(x), min[1].min(y)], [max[0].max(x), max[1].max(y)]]
        })
    }

    /// Whether a menu, a dialog or a side panel is drawn.
    pub fn has_panel(&self) -> bool {
        self.places(PANEL).count() > 10_000
    }

    pub fn has_card(&self) -> bool {
        self.places(PANEL).count() > 20_000
    }

    /// Whether the viewer's panel is at the right. It starts higher than any card.
    pub fn is_replay(&self) -> bool {
        self.pixels[60 * self.width + self.width - 40] == PANEL && self.board().is_some()
    }

    pub fn centre_of(
        &self,
        (rows, columns): (usize, usize),
        (row, column): (usize, usize),
    ) -> [usize; 2] {
        let [min, max] = self.board().unwrap();
        [
            min[0] + (max[0] - min[0]) * (2 * column - 1) / (2 * columns),
            min[1] + (max[1] - min[1]) * (2 * row - 1) / (2 * rows),
        ]
    }

    /// The cells, as (row, column), in which a colour has more than a few pixels.
    pub fn cells(&self, (rows, columns): (usize, usize), colour: Rgb) -> Vec<(usize, usize)> {
        let Some([min, max]) = self.board() else { return Vec::new() };
        let on_board = self
            .places(colour)
            .filter(|&[x, y]| (min[0]..=max[0]).contains(&x) && (min[1]..=max[1]).contains(&y));
        let cell = |[x, y]: [usize; 2]| {
            (
                (y - min[1]) * rows / (max[1] + 1 - min[1]) + 1,
                (x - min[0]) * columns / (max[0] + 1 - min[0]) + 1,
            )
        };
        let mut cells: Vec<_> = on_board.map(cell).collect();
        cells.sort();
        cells
            .chunk_by(|a, b| a == b)
            .filter(|pixels| pixels.len() > 5)
            .map(|pixels| pixels[0])
            .collect()
    }
}
