//! The bytes of files, which cross to the page in base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridmend_core::picture::{self, Picture};
use serde::{Deserialize, Serialize};

use crate::message::Message;

#[derive(Serialize, Deserialize)]
pub(crate) struct File(String);

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Format {
    Txt,
    Svg,
    Png,
}

impl File {
    pub(crate) fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self(STANDARD.encode(bytes))
    }

    pub(crate) fn written(
        write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>,
    ) -> Result<Self, Message> {
        let mut bytes = Vec::new();
        write(&mut bytes).map_err(Message::unworded)?;
        Ok(Self::new(bytes))
    }

    pub(crate) fn drawn(picture: &Picture, format: Format) -> Result<Self, Message> {
        let format = match format {
            Format::Png => picture::Format::Png,
            _ => picture::Format::Svg,
        };
        let mut bytes = Vec::new();
        picture.write(format, &mut bytes)?;
        Ok(Self::new(bytes))
    }

    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Message> {
        STANDARD.decode(&self.0).map_err(Message::unworded)
    }
}
