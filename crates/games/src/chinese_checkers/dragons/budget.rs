//! Counts the positions that a search visits, and tells it when to stop.

use natterboard_game::Thought;

/// Reading the clock costs about as much as visiting a position.
const NODES_BETWEEN_LOOKS: u64 = 256;

pub struct Budget<'a> {
    thought: &'a Thought,
    nodes: u64,
    most_nodes: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    /// `most_nodes` is the dragon's own limit, on top of those in `thought`.
    pub fn new(thought: &'a Thought, most_nodes: u64) -> Budget<'a> {
        let most_nodes = most_nodes.min(thought.nodes.unwrap_or(u64::MAX));
        Budget { thought, nodes: 0, most_nodes, is_spent: thought.is_spent(0) }
    }

    /// Pays for one position, if anything is left.
    #[inline]
    pub fn visit(&mut self) -> Option<()> {
        self.is_spent = self.is_spent
            || self.nodes >= self.most_nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && self.thought.is_spent(self.nodes);
        (!self.is_spent).then(|| self.nodes += 1)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }
}
