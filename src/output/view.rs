//! The options that choose the form of an answer.

use std::io::{self, Write};

use gridmend_core::picture::Picture;

use crate::terminal::Screen;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ViewArgs {
    #[arg(long)]
    pub json: bool,

    #[arg(long)]
    pub show: bool,
}

impl ViewArgs {
    /// Where to draw, if a picture is wanted. JSON gets one only on request.
    pub fn screen(&self) -> Option<Screen> {
        if self.json && !self.show {
            return None;
        }
        Screen::wanted(self.show)
    }

    /// Draws a generated puzzle as any answer is drawn, but a pack only on request.
    pub fn draw_pack<'a, T>(
        &self,
        levels: &'a [T],
        picture: impl Fn(&'a T) -> Picture<'a>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut drawn = levels.iter().filter(|_| levels.len() == 1 || self.show);
        drawn.try_for_each(|level| self.follow_up(|| picture(level), None, out))
    }

    /// Writes what follows an answer: the picture if one is wanted, and the explanation unless JSON holds it.
    pub fn follow_up<'a>(
        &self,
        picture: impl FnOnce() -> Picture<'a>,
        explanation: Option<String>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if let Some(screen) = self.screen() {
            screen.draw(&picture(), out)?;
        }
        match explanation {
            Some(text) if !self.json => writeln!(out, "\n{}", text.trim_end()),
            _ => Ok(()),
        }
    }
}
