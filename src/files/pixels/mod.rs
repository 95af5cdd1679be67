//! Mazes as PNG pictures.

mod cells;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Cursor;

use super::drawing::{Crop, Drawing, Legend};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::core::words::printable;
use crate::language::tr;
pub use cells::find_cells;

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const MAX_PIXELS_A_SIDE: u32 = 4096;
/// More colours than this are the noise of a photograph or of smoothing.
const FEW_COLOURS: usize = 32;

/// This is `0xRRGGBB`, perhaps with the bit [`FAINT`], or else [`CLEAR`].
type Colour = u32;
const WHITE: Colour = 0x00FF_FFFF;
const CLEAR: Colour = 0x01FF_FFFF;
const FAINT: Colour = 0x0200_0000;

pub fn read(bytes: &[u8]) -> Result<Drawing, Diagnostic> {
    let (size, pixels) = decode(bytes)?;
    let main = main_colours(&pixels);
    // Colours that differ only in their two lowest bits are simplified alike, and only once.
    let mut simplified = vec![None; 1 << 18];
    let (mut drawing, mut row) = (Drawing::new(Legend::Colours), Vec::new());
    for line in pixels.chunks_exact(size.cols) {
        row.clear();
        for run in line.chunk_by(|one, next| one == next) {
            let colour = match (&main, run[0].to_be_bytes().map(|it| usize::from(it >> 2))) {
                (Some(main), [_, red, green, blue]) if run[0] <= WHITE => *simplified
                    [red << 12 | green << 6 | blue]
                    .get_or_insert_with(|| simplify(run[0], main)),
                (Some(_), _) if run[0] != CLEAR => rounded(run[0]) | FAINT,
                _ => run[0],
            };
            let name = || {
                if colour == CLEAR {
                    "transparent".into()
                } else {
                    format!("#{:06x}", colour & !FAINT)
                }
            };
            let id = drawing.coded(colour, name)?;
            let [_, channels @ ..] = colour.to_be_bytes();
            let symbol = &mut drawing.symbols[usize::from(id)];
            (symbol.colour, symbol.is_faint) = (Some(channels), colour & FAINT != 0);
            row.resize(row.len() + run.len(), id);
        }
        drawing.push_row(&row);
    }
    let (cut, doubt) = find_cells(&drawing, Crop::all_of(size));
    drawing.add(cut)?;
    drawing.doubt = doubt;
    Ok(drawing)
}

/// Returns the common colours that look different, or `None` if the picture has few colours at all.
fn main_colours(pixels: &[Colour]) -> Option<Vec<Colour>> {
    // A colour that is common shows up before this many others have.
    const MOST_COUNTED: usize = 1 << 14;
    let mut counts = HashMap::<Colour, usize>::new();
    for run in pixels.chunk_by(|one, next| one == next) {
        *counts.entry(run[0]).or_default() += run.len();
        if counts.len() > MOST_COUNTED {
            break;
        }
    }
    if counts.len() <= FEW_COLOURS {
        return None;
    }
    let least = counts.values().sum::<usize>() / 500;
    let mut common: Vec<_> = counts.into_iter().filter(|&(_, count)| count > least).collect();
    common.sort_by_key(|&(colour, count)| (Reverse(count), colour));
    let mut main = Vec::new();
    for (colour, _) in common {
        if colour <= WHITE
            && main.len() < FEW_COLOURS
            && main.iter().all(|&it| distance(it, colour) > 12)
        {
            main.push(colour);
        }
    }
    Some(main)
}

/// Returns the main colour that this is nearly, or else rounds it.
fn simplify(colour: Colour, main: &[Colour]) -> Colour {
    let nearest = main.iter().copied().min_by_key(|&it| distance(it, colour));
    nearest.filter(|&it| distance(it, colour) <= 32).unwrap_or_else(|| rounded(colour))
}

fn distance(one: Colour, other: Colour) -> u8 {
    one.to_be_bytes()
        .into_iter()
        .zip(other.to_be_bytes())
        .map(|(one, other)| one.abs_diff(other))
        .fold(0, u8::max)
}

fn decode(bytes: &[u8]) -> Result<(Size, Vec<Colour>), Diagnostic> {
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
        [grey] => on_white([grey; 3], 255),
        [grey, alpha] => on_white([grey; 3], alpha),
        [red, green, blue, alpha] => on_white([red, green, blue], alpha),
        _ => on_white([pixel[0], pixel[1], pixel[2]], 255),
    });
    Ok((Size::new(frame.height as usize, frame.width as usize), pixels.collect()))
}

/// A colour that is mostly see-through is taken as it looks on paper.
fn on_white(channels: [u8; 3], alpha: u8) -> Colour {
    let faded = |it: u8| 255 - (u16::from(255 - it) * u16::from(alpha) / 255) as u8;
    let packed = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
    match alpha {
        0 => CLEAR,
        1..128 => packed(channels.map(faded)) | FAINT,
        _ => packed(channels),
    }
}

/// Rounds each channel to one of six steps.
fn rounded(colour: Colour) -> Colour {
    u32::from_be_bytes(colour.to_be_bytes().map(|it| ((u32::from(it) + 25) / 51 * 51) as u8))
}
