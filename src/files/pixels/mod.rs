//! Mazes as PNG pictures. Dark is a barrier.

mod bands;
mod cells;
mod fitted;

use std::collections::HashSet;
use std::io::Cursor;

use super::drawing::{Board, Drawing, Legend, Meaning, Symbol};
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::words::printable;
use crate::language::tr;
use cells::Fit;

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const MAX_PIXELS_A_SIDE: u32 = 4096;
/// More colours than this are the noise of a photograph or of smoothing.
const FEW_COLOURS: usize = 32;

/// `0xRRGGBB`, or [`CLEAR`].
type Colour = u32;
const CLEAR: Colour = 0x01FF_FFFF;

struct Picture {
    size: Size,
    pixels: Vec<Colour>,
}

pub fn read(bytes: &[u8]) -> Result<Drawing, Diagnostic> {
    let picture = decode(bytes)?;
    let Some(found) = cells::find(&picture) else {
        let message = tr!(
            "no grid of cells shows in this picture; crop it to the maze, with every cell of one size"
        );
        return Err(Diagnostic::error("no-grid", message));
    };
    let size = Size::checked(found.rows.len(), found.cols.len(), MAX_SIDE)?;
    let pixel = |at: crate::core::position::Position| {
        picture.pixels[found.rows[at.row] * picture.size.cols + found.cols[at.col]]
    };
    let mut colours: Vec<_> = size.positions().map(pixel).collect();
    if !are_few(&colours) {
        colours.iter_mut().filter(|it| **it != CLEAR).for_each(|it| *it = rounded(*it));
    }
    let mut drawing = Drawing::default();
    let cells = colours.iter().map(|&colour| {
        let name = || if colour == CLEAR { "transparent".into() } else { format!("#{colour:06x}") };
        let id = drawing.coded(colour, name)?;
        drawing.symbols[usize::from(id)].colour = Some(channels(colour));
        Ok(id)
    });
    let cells = cells.collect::<Result<_, Diagnostic>>()?;
    drawing.add(Board::new(size, cells))?;
    guess_legend(&mut drawing);
    drawing.warn(doubt(found.fit, size));
    Ok(drawing)
}

fn doubt(fit: Fit, size: Size) -> Option<Diagnostic> {
    let size = size.in_words();
    match fit {
        Fit::Exact => None,
        Fit::Uneven => {
            let message = tr!(
                "the picture's cells are not plain squares of one size; it is read as {size}",
                size
            );
            Some(Diagnostic::warning("uneven-cells", message))
        }
        Fit::NotFound => {
            let message = tr!(
                "no larger cells show in this picture, so each pixel is a cell; it is read as {size}",
                size
            );
            Some(Diagnostic::warning("pixel-cells", message))
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Picture, Diagnostic> {
    let damaged = |error: png::DecodingError| {
        let message = match error {
            png::DecodingError::IoError(_) => {
                tr!("the picture stops before its end; the file may be cut off")
            }
            _ => tr!("the picture is damaged: {error}", error = printable(&error.to_string())),
        };
        Diagnostic::error("bad-picture", message)
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if width.max(height) > MAX_PIXELS_A_SIDE {
        let message = tr!(
            "the picture has {side} pixels on a side; the limit is {limit}",
            side = width.max(height),
            limit = MAX_PIXELS_A_SIDE
        );
        return Err(Diagnostic::error("too-large", message));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
    let pixels = pixels.map(|pixel| match *pixel {
        [_, alpha] | [_, _, _, alpha] if alpha < 128 => CLEAR,
        [red, green, blue, ..] => u32::from_be_bytes([0, red, green, blue]),
        _ => u32::from(pixel[0]) * 0x01_0101,
    });
    let size = Size::new(frame.height as usize, frame.width as usize);
    Ok(Picture { size, pixels: pixels.collect() })
}

fn channels(colour: Colour) -> [u8; 3] {
    let [_, channels @ ..] = colour.to_be_bytes();
    channels
}

/// To six steps a channel.
fn rounded(colour: Colour) -> Colour {
    u32::from_be_bytes(colour.to_be_bytes().map(|it| ((u32::from(it) + 25) / 51 * 51) as u8))
}

fn are_few(colours: &[Colour]) -> bool {
    let mut seen = HashSet::new();
    colours
        .chunk_by(|one, next| one == next)
        .all(|run| !seen.insert(run[0]) || seen.len() <= FEW_COLOURS)
}

/// From 0 for black to 255 for white.
fn lightness([red, green, blue]: [u8; 3]) -> u32 {
    (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
}

/// Such colours mark a start, a goal or a path.
fn is_vivid([red, green, blue]: [u8; 3]) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > 110
}

fn guess_legend(drawing: &mut Drawing) {
    let colour = |symbol: &Symbol| symbol.colour.unwrap_or_default();
    let colours: Vec<_> = drawing.used().map(colour).collect();
    if let [one, other] = colours[..] {
        let [one, other] = [one, other].map(lightness);
        let is_darker = |symbol: &Symbol| lightness(colour(symbol)) < one.max(other);
        drawing.explain(|it| if is_darker(it) { Meaning::Barrier } else { Meaning::Free });
        drawing.legend = if one.abs_diff(other) < 64 { Legend::Unknown } else { Legend::Plain };
        return;
    }
    drawing.explain(|symbol| match colour(symbol) {
        colour if is_vivid(colour) => Meaning::Other,
        colour if lightness(colour) < 128 => Meaning::Barrier,
        _ => Meaning::Free,
    });
    let total = |meaning| -> usize {
        drawing.used().filter(|it| it.meaning == meaning).map(|it| it.count).sum()
    };
    let is_grey = |&colour: &[u8; 3]| !is_vivid(colour) && (112..160).contains(&lightness(colour));
    let (barriers, free, others) =
        (total(Meaning::Barrier), total(Meaning::Free), total(Meaning::Other));
    drawing.legend = if colours.len() > 1 && (free == 0 || (barriers == 0 && others != 1)) {
        Legend::Unknown
    } else if barriers > 0 && (others > barriers || colours.iter().any(is_grey)) {
        Legend::Guessed
    } else {
        Legend::Plain
    };
}
