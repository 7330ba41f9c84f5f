//! The lines of an edge list, each split into its names.

use std::borrow::Cow;

use gridmend_messages::is_invisible;

use crate::format::place::Passage;
use crate::format::text::words::{is_content, starts_with_error, trim_padding};

/// What may stand between two names, with the longest first.
const LINKS: [&str; 10] = ["<->", "-->", "<-", "->", "--", " - ", "↔", "→", "—", "–"];

/// The lines that show how a list is written.
const SAMPLE: usize = 50;

/// The fields of one line.
pub(super) struct Record<'a> {
    /// The byte at which it starts.
    pub(super) at: usize,
    pub(super) fields: Vec<Cow<'a, str>>,
    /// The dash or the arrow between its names, if it has one.
    pub(super) link: &'static str,
    /// Whether networkx's attributes follow, which only an edge has.
    pub(super) has_attributes: bool,
}

/// Whether a line is neither blank nor a comment. In a spreadsheet, a name may start with `#`.
pub(super) fn is_data(line: &str) -> bool {
    let line = line.trim_start();
    let is_name = |rest: &str| {
        rest.contains(",#")
            || rest.starts_with(char::is_numeric) && rest.contains(',') && !rest.contains(", ")
    };
    let is_comment = match line.strip_prefix('#') {
        Some(rest) => rest.starts_with(' ') || !is_name(rest) && !starts_with_error(line),
        None => ["%", "//", "```"].iter().any(|it| line.starts_with(it)),
    };
    line.contains(is_content) && !is_comment
}

pub(super) fn data_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).filter(|line| is_data(line))
}

/// How the names of a list are parted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// A spreadsheet's file, with this between its fields.
    Delimited(u8),
    /// Spaces or a dash. A hyphen parts two names only where no line has spaces.
    Spaced { by_hyphens: bool },
    /// The same, but all on one line with this between the edges, as in `1 2; 2 3`.
    Joined(char),
}

impl Layout {
    pub(super) fn of(text: &str) -> Self {
        let sample = Vec::from_iter(data_lines(text).take(SAMPLE).map(without_remarks));
        let is_edge = |part: &&str| trim_padding(part).contains([' ', ',', '-', '→', '–']);
        let joins = |&joiner: &char| {
            // `New York,Los Angeles` is one edge.
            let is_names = joiner == ',' && sample[0].starts_with(char::is_alphabetic);
            sample[0].split(joiner).filter(is_edge).count() > 1 + usize::from(is_names)
        };
        let joiner = [';', '/', ',']
            .into_iter()
            .find(|it| sample.len() == 1 && joins(it));
        let is_usual = |&it: &u8| {
            let lines = sample.iter().filter(|line| line.contains(char::from(it)));
            lines.count() * 2 > sample.len()
        };
        let by_hyphens = !sample.iter().any(|line| line.contains(' '));
        let delimited = || b";\t,".iter().copied().find(is_usual).map(Self::Delimited);
        (joiner.map(Self::Joined).or_else(delimited)).unwrap_or(Self::Spaced { by_hyphens })
    }

    pub(super) fn records(self, text: &Passage) -> Box<dyn Iterator<Item = Record<'_>> + '_> {
        let lines = data_lines(&text.text);
        match self {
            Self::Delimited(delimiter) => Box::new(delimited(text, delimiter)),
            Self::Spaced { by_hyphens } => {
                Box::new(lines.map(move |it| spaced(text, it, by_hyphens)))
            }
            Self::Joined(joiner) => {
                let edges = lines.flat_map(move |line| line.split(joiner));
                let edges = edges.filter(|it| it.contains(is_content));
                Box::new(edges.map(|it| spaced(text, it, !it.trim().contains(' '))))
            }
        }
    }
}

/// A line without a comment or networkx's attributes.
fn without_remarks(line: &str) -> &str {
    let end = [" {", " # "].iter().filter_map(|it| line.find(it)).min();
    line[..end.unwrap_or(line.len())].trim()
}

fn delimited(text: &Passage, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.text.as_bytes());
    // Text from memory with any number of fields has nothing that the crate could refuse.
    reader.into_records().flatten().filter_map(|record| {
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let rest = text.text[start..].trim_start_matches(['\n', '\r']);
        let line = rest.split(['\n', '\r']).next().filter(|it| is_data(it))?;
        let is_padding = |it: char| it.is_whitespace() || "\"\x1a".contains(it) || is_invisible(it);
        let names = record.iter().map(|name| name.trim_matches(is_padding));
        let mut fields = Vec::from_iter(names.map(|name| Cow::<str>::Owned(name.into())));
        let has_attributes = fields.pop_if(|last| last.starts_with('{')).is_some();
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        Some(Record {
            at: text.offset_of(line),
            fields,
            link: "",
            has_attributes,
        })
    })
}

fn spaced<'a>(text: &Passage, line: &'a str, by_hyphens: bool) -> Record<'a> {
    let names = without_remarks(line).trim_end_matches([';', ',']);
    let is_number = |name: &str| name.parse::<u64>().is_ok();
    let is_edge = |(one, other): (&str, &str)| by_hyphens || is_number(one) && is_number(other);
    let hyphen = || names.split_once('-').filter(|&it| is_edge(it)).map(|_| "-");
    let link = LINKS
        .into_iter()
        .find(|it| names.contains(it))
        .or_else(hyphen);
    let fields: Vec<&str> = match link.or(names.contains("\" \"").then_some("\" \"")) {
        Some(between) => names.split(between).collect(),
        None => {
            let all = names
                .split([' ', '\t', ',', '\u{a0}'])
                .filter(|it| it.contains(is_content));
            // After the two names, `#` starts a comment even with no space after it.
            let named = all
                .enumerate()
                .take_while(|it| it.0 < 2 || !it.1.starts_with('#'));
            named.map(|(_, name)| name).collect()
        }
    };
    Record {
        at: text.offset_of(line.trim_start()),
        fields: fields.iter().map(|it| trim_padding(it).into()).collect(),
        link: link.unwrap_or_default(),
        has_attributes: line.contains(" {"),
    }
}
