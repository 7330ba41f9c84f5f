//! Lights on the vertices of a graph.

mod shape;

use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
pub use shape::Shape;

use crate::grid::{Ragged, Size};
use crate::limits;

/// Vertices, numbered from 0, and the edges between them. A board for a graph is one row.
///
/// ```
/// use gridmend_core::lights::Graph;
/// let path = Graph::new(3, [(0, 1), (1, 2)])?;
/// assert!(path.neighbours(1).eq([0, 2]));
/// # Ok::<(), gridmend_core::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// For each vertex, those that an edge joins to it in either direction, rising.
    neighbours: Ragged<u32>,
    /// If the edges run one way: for each vertex, those that its edges lead to, rising.
    successors: Option<Ragged<u32>>,
    names: Option<Arc<[String]>>,
    shape: Option<Shape>,
}

/// The name of a shape, or else the edges with the number or the names of the vertices.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphRule"))]
#[serde(untagged)]
pub(super) enum Written {
    Shape(String),
    Edges(EdgeList),
}

/// A graph that is no named shape.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(super) struct EdgeList {
    #[serde(skip_serializing_if = "Option::is_none")]
    vertices: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<String>>,
    edges: Vec<(usize, usize)>,
    /// Whether an edge means that pressing its first vertex changes its second, and not the reverse.
    #[serde(skip_serializing_if = "Option::is_none")]
    directed: Option<bool>,
}

impl Graph {
    /// An edge may come twice, in either direction. One from a vertex to itself is refused.
    pub fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Diagnostic> {
        Self::with_edges(vertices, &mut edges.into_iter(), false)
    }

    /// A graph in which the edge `(a, b)` means that pressing `a` changes `b`, and not the reverse.
    pub fn directed(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Diagnostic> {
        Self::with_edges(vertices, &mut edges.into_iter(), true)
    }

    fn with_edges(
        vertices: usize,
        edges: &mut dyn Iterator<Item = (usize, usize)>,
        is_directed: bool,
    ) -> Result<Self, Diagnostic> {
        limits::VERTICES.check(vertices as u64)?;
        if vertices == 0 {
            return Err(message!("graph-empty").into());
        }
        let mut pairs = Vec::new();
        for (count, (one, other)) in (1..).zip(edges) {
            limits::EDGES.check(count)?;
            let vertex = one.max(other);
            if vertex >= vertices {
                let fault = message!("graph-no-such-vertex", vertex = vertex, vertices = vertices);
                return Err(fault.into());
            } else if one == other {
                return Err(message!("graph-loop", vertex = vertex).into());
            }
            pairs.push((one as u32, other as u32));
        }
        let successors = is_directed.then(|| grouped(vertices, &mut pairs));
        (0..pairs.len()).for_each(|edge| pairs.push((pairs[edge].1, pairs[edge].0)));
        Ok(Self {
            neighbours: grouped(vertices, &mut pairs),
            successors,
            names: None,
            shape: None,
        })
    }

    /// Gives the vertices the names by which answers call them, one for each.
    pub fn with_names(mut self, names: Vec<String>) -> Result<Self, Diagnostic> {
        let (count, vertices) = (names.len(), self.vertex_count());
        if count != vertices {
            return Err(message!("graph-name-count", names = count, vertices = vertices).into());
        }
        self.names = Some(names.into());
        Ok(self)
    }

    /// The number of vertices.
    pub(crate) fn vertex_count(&self) -> usize {
        self.neighbours.len()
    }

    /// The size of its boards: one row.
    pub fn size(&self) -> Size {
        Size::new(1, self.vertex_count()).expect("the vertices are within the limit on a side")
    }

    /// Whether its edges run one way.
    pub(crate) fn is_directed(&self) -> bool {
        self.successors.is_some()
    }

    /// The vertices that an edge joins to this one in either direction, rising.
    ///
    /// # Panics
    /// If there is no such vertex.
    pub fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.neighbours.list(vertex).iter().map(|&it| it as usize)
    }

    /// The other vertices that a press of this one changes, rising.
    pub(crate) fn changed_by(&self, vertex: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let lists = self.successors.as_ref().unwrap_or(&self.neighbours);
        lists.list(vertex).iter().map(|&it| it as usize)
    }

    /// Each edge once. Unless they run one way, the lower vertex is first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let from = |one| self.changed_by(one).map(move |other| (one, other));
        let edges = (0..self.vertex_count()).flat_map(from);
        edges.filter(|(one, other)| self.is_directed() || one < other)
    }

    /// The names of the vertices, if they have any.
    pub fn names(&self) -> Option<&[String]> {
        self.names.as_deref()
    }

    /// The name of a vertex, or else its number from 1.
    pub fn name(&self, vertex: usize) -> String {
        let name = self.names().and_then(|names| names.get(vertex));
        name.cloned().unwrap_or_else(|| (vertex + 1).to_string())
    }

    /// The shape that it was made from, if any.
    pub fn shape(&self) -> Option<Shape> {
        self.shape
    }
}

/// For each vertex, the second members of the pairs that start with it.
fn grouped(vertices: usize, pairs: &mut Vec<(u32, u32)>) -> Ragged<u32> {
    pairs.sort_unstable();
    pairs.dedup();
    let mut rest = &pairs[..];
    let list = |vertex| {
        let own;
        (own, rest) = rest.split_at(rest.iter().take_while(|pair| pair.0 == vertex).count());
        own.iter().map(|pair| pair.1)
    };
    (0..vertices as u32).map(list).collect()
}

impl TryFrom<Shape> for Graph {
    type Error = Diagnostic;

    fn try_from(shape: Shape) -> Result<Self, Diagnostic> {
        limits::VERTICES.check(shape.vertex_count())?;
        let mut graph = Self::new(shape.vertex_count() as usize, shape.edges())?;
        graph.shape = Some(shape);
        Ok(graph)
    }
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = match self.shape {
            Some(shape) => Written::Shape(shape.to_string()),
            None => Written::Edges(EdgeList {
                vertices: self.names.is_none().then(|| self.vertex_count()),
                names: self.names().map(<[String]>::to_vec),
                edges: self.edges().collect(),
                directed: self.is_directed().then_some(true),
            }),
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Graph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let graph = |written| match written {
            Written::Shape(name) => Self::try_from(name.parse::<Shape>()?),
            Written::Edges(list) => {
                let vertices = list.vertices.or(list.names.as_ref().map(Vec::len));
                let (edges, is_directed) =
                    (&mut list.edges.into_iter(), list.directed == Some(true));
                let graph = Self::with_edges(vertices.unwrap_or(0), edges, is_directed)?;
                list.names.into_iter().try_fold(graph, Self::with_names)
            }
        };
        graph(Written::deserialize(deserializer)?)
            .map_err(|refusal| de::Error::custom(refusal.code()))
    }
}
