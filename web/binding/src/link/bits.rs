//! Numbers of any width in a stream of bits, most significant bit first.

use super::LinkError;

/// The bits needed for any number below `bound`.
pub(super) fn width(bound: usize) -> u32 {
    bound.next_power_of_two().trailing_zeros()
}

#[derive(Default)]
pub(super) struct Writer {
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    /// Appends `value`, which must be below `bound`, in as few bits as any such number needs.
    pub(super) fn put(&mut self, value: usize, bound: usize) -> Result<(), LinkError> {
        if value >= bound {
            return Err(LinkError::TooLarge);
        }
        for bit in (0..width(bound)).rev() {
            if self.length.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.length / 8] |= u8::from(value >> bit & 1 == 1) << (7 - self.length % 8);
            self.length += 1;
        }
        Ok(())
    }

    pub(super) fn put_flag(&mut self, flag: bool) -> Result<(), LinkError> {
        self.put(usize::from(flag), 2)
    }

    /// The bytes, the last one filled with zeros.
    pub(super) fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    taken: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, taken: 0 }
    }

    /// Takes what [`Writer::put`] appended with the same `bound`.
    pub(super) fn take(&mut self, bound: usize) -> Result<usize, LinkError> {
        let mut value = 0;
        for _ in 0..width(bound) {
            let byte = self.bytes.get(self.taken / 8).ok_or(LinkError::Damaged)?;
            value = value << 1 | usize::from(byte >> (7 - self.taken % 8) & 1);
            self.taken += 1;
        }
        (value < bound).then_some(value).ok_or(LinkError::Damaged)
    }

    pub(super) fn take_flag(&mut self) -> Result<bool, LinkError> {
        Ok(self.take(2)? == 1)
    }

    /// Takes `count` items. Memory grows with what is really there, not with `count`.
    pub(super) fn take_many<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Vec<T>, LinkError> {
        (0..count).map(|_| item(self)).collect()
    }

    /// Checks that nothing is left but the zeros that fill the last byte.
    pub(super) fn finish(mut self) -> Result<(), LinkError> {
        let left = self.bytes.len() * 8 - self.taken;
        if left < 8 && self.take(1 << left)? == 0 {
            Ok(())
        } else {
            Err(LinkError::Damaged)
        }
    }
}
