//! A value as JSON has them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::limits;

/// A board or some rules as a program gives them: text, a file, a number, lists or an object.
///
/// ```
/// use gridmend_core::format::Data;
/// let rules: Data = serde_json::from_str(r#"{"colors": 3, "wrap": true}"#)?;
/// assert_eq!(rules, Data::object([("colors", 3.into()), ("wrap", true.into())]));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(
        type = "string | number | boolean | null | readonly Data[] | { readonly [key: string]: Data }"
    )
)]
pub struct Data {
    pub(crate) node: Node,
    /// The byte at which it starts, if it was parsed from text.
    pub(crate) at: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Node {
    #[default]
    Null,
    Bool(bool),
    Integer(i64),
    Text(Arc<str>),
    /// What is no plain value, as it was written: a name, a fraction, or something computed.
    Code(Arc<str>),
    File(Arc<Vec<u8>>),
    /// A list of numbers from 0 to 255, which is what most of a level file is.
    Bytes(Arc<[u8]>),
    List(Arc<[Data]>),
    /// A value without a name has the empty key.
    Object(Arc<[(String, Data)]>),
    /// The variables and the other literals in some code.
    Block(Arc<[(String, Data)]>),
}

impl PartialEq for Data {
    /// The levels of a file share its rules, which may be large, so the same value is seen at once.
    fn eq(&self, other: &Self) -> bool {
        match (&self.node, &other.node) {
            (Node::Text(one), Node::Text(two)) if Arc::ptr_eq(one, two) => true,
            (Node::List(one), Node::List(two)) if Arc::ptr_eq(one, two) => true,
            (Node::Object(one), Node::Object(two)) if Arc::ptr_eq(one, two) => true,
            (one, two) => one == two,
        }
    }
}

impl Data {
    /// The bytes of a file, in any encoding or format that could be read from it.
    pub fn file(bytes: Vec<u8>) -> Self {
        Node::File(Arc::new(bytes)).at(0)
    }

    /// An object with these keys and values.
    pub fn object<'k>(members: impl IntoIterator<Item = (&'k str, Self)>) -> Self {
        let members = members.into_iter();
        Node::Object(members.map(|(key, value)| (key.into(), value)).collect()).at(0)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        match &self.node {
            Node::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn integer(&self) -> Option<i64> {
        match &self.node {
            Node::Integer(number) => Some(*number),
            _ => None,
        }
    }

    /// A whole number from 0, with or without quotes.
    pub(crate) fn count(&self) -> Option<usize> {
        let number = || self.integer()?.try_into().ok();
        self.text().map_or_else(number, |text| text.parse().ok())
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.node, Node::List(_) | Node::Bytes(_))
    }

    pub(crate) fn is_code(&self) -> bool {
        matches!(self.node, Node::Code(_))
    }

    pub(crate) fn is_block(&self) -> bool {
        matches!(self.node, Node::Block(_))
    }

    /// Whether it holds other values.
    pub(crate) fn is_container(&self) -> bool {
        self.is_list() || matches!(self.node, Node::Object(_) | Node::Block(_))
    }

    /// Whether it is a list that holds no list or object.
    pub(crate) fn is_flat(&self) -> bool {
        self.is_list() && !self.list().iter().any(Self::is_container)
    }

    /// The items of a list, if they are all small numbers.
    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.node {
            Node::Bytes(bytes) => bytes,
            _ => &[],
        }
    }

    /// The items of a list, unless they are all small numbers.
    pub(crate) fn list(&self) -> &[Self] {
        match &self.node {
            Node::List(items) => items,
            _ => &[],
        }
    }

    /// The items of any list.
    pub(crate) fn items(&self) -> impl Iterator<Item = Cow<'_, Self>> + Clone {
        let number = |&byte: &u8| Cow::Owned(Node::Integer(byte.into()).at(self.at));
        (self.bytes().iter().map(number)).chain(self.list().iter().map(Cow::Borrowed))
    }

    pub(crate) fn len(&self) -> usize {
        self.bytes().len() + self.list().len()
    }

    pub(crate) fn members(&self) -> &[(String, Self)] {
        match &self.node {
            Node::Object(members) | Node::Block(members) => members,
            _ => &[],
        }
    }

    /// The value under a key in any letter case.
    pub(crate) fn member(&self, name: &str) -> Option<&Self> {
        let mut members = self.members().iter();
        let found = members.find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    }
}

impl Node {
    pub(crate) fn at(self, at: usize) -> Data {
        Data { node: self, at }
    }
}

impl fmt::Display for Data {
    /// A single value as text, and any other by its brackets alone.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.node {
            Node::Null => f.write_str("null"),
            Node::Bool(truth) => truth.fmt(f),
            Node::Integer(number) => number.fmt(f),
            Node::Text(text) | Node::Code(text) => f.write_str(text),
            Node::Object(_) | Node::Block(_) => f.write_str("{…}"),
            _ => f.write_str("[…]"),
        }
    }
}

impl From<&str> for Data {
    fn from(text: &str) -> Self {
        Node::Text(text.into()).at(0)
    }
}

impl From<bool> for Data {
    fn from(truth: bool) -> Self {
        Node::Bool(truth).at(0)
    }
}

impl From<i64> for Data {
    fn from(number: i64) -> Self {
        Node::Integer(number).at(0)
    }
}

impl<T: Into<Data>> FromIterator<T> for Data {
    /// Makes a list.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items = Vec::from_iter(items.into_iter().map(Into::into));
        let bytes = items.iter().map(|it| u8::try_from(it.integer()?).ok());
        let bytes: Option<Arc<[u8]>> = bytes.collect();
        bytes
            .map_or_else(|| Node::List(items.into()), Node::Bytes)
            .at(0)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Depth(0).deserialize(input)
    }
}

/// Builds a value that lies within so many others.
#[derive(Clone, Copy)]
struct Depth(u64);

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Data;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Data, D::Error> {
        limits::NESTING.check(self.0).map_err(de::Error::custom)?;
        input.deserialize_any(Self(self.0 + 1))
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number or a list")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::default())
    }

    fn visit_none<E>(self) -> Result<Data, E> {
        Ok(Data::default())
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Data, E> {
        Ok(truth.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Data, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Data, E> {
        let written = |_| Node::Code(number.to_string().into());
        Ok(number.try_into().map_or_else(written, Node::Integer).at(0))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Data, E> {
        let written = || Node::Code(number.to_string().into());
        Ok(exact(number).map_or_else(written, Node::Integer).at(0))
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(text.into())
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Data, E> {
        Ok(Data::file(bytes.to_vec()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Data, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = object.next_key()? {
            members.push((key, object.next_value_seed(self)?));
        }
        Ok(Node::Object(members.into()).at(0))
    }
}

/// A floating-point number as the whole number that it stands for without doubt.
pub(super) fn exact(number: f64) -> Option<i64> {
    let is_exact = number.fract() == 0.0 && number.abs() < (1_u64 << f64::MANTISSA_DIGITS) as f64;
    is_exact.then_some(number as i64)
}
