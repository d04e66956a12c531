//! Cycle covers: a successor for each cell, so that the board falls into disjoint loops.
//!
//! A cover is a perfect matching between cells as starts of moves and cells as ends of moves, so a
//! broken one is mended with augmenting paths. A cell that is its own successor is left out.

use std::collections::VecDeque;

use super::{
    graph::{Graph, NOWHERE, Node},
    snake::Snake,
};
use crate::rules::{Heading, SeededRandom};

/// After visiting this many cells, an augmenting path would rather leave a cell out than look on.
const PATIENCE: usize = 2_000;

/// How many cells all augmenting paths together may visit, for each cell of the board.
const VISITS_PER_NODE: usize = 40;

#[derive(Clone)]
pub(super) struct Cover {
    next: Vec<Node>,
    previous: Vec<Node>,
}

impl Cover {
    /// No cell has a successor yet.
    pub fn unlinked(node_count: usize) -> Self {
        Self { next: vec![NOWHERE; node_count], previous: vec![NOWHERE; node_count] }
    }

    pub fn next(&self, node: Node) -> Node {
        self.next[node as usize]
    }

    pub fn previous(&self, node: Node) -> Node {
        self.previous[node as usize]
    }

    pub fn link(&mut self, from: Node, to: Node) {
        self.next[from as usize] = to;
        self.previous[to as usize] = from;
    }

    /// Does nothing if `from` has a successor or `to` a predecessor.
    pub fn link_if_open(&mut self, from: Node, to: Node) {
        if self.next(from) == NOWHERE && self.previous(to) == NOWHERE {
            self.link(from, to);
        }
    }

    /// Gives every cell a successor without changing the body's, and leaves out few floor cells.
    /// Cells that are not `usable` must be their own successors already. Fails if the head has no
    /// way to the tail.
    pub fn mend(
        &mut self,
        graph: &Graph,
        snake: &Snake,
        usable: impl Fn(Node) -> bool,
        random: &mut SeededRandom,
    ) -> Option<()> {
        let mut open: Vec<_> = graph.nodes().filter(|&node| self.next(node) == NOWHERE).collect();
        let mut reached_from = vec![NOWHERE; graph.node_count()];
        let mut reached = Vec::new();
        let mut visits_left = VISITS_PER_NODE * graph.node_count();
        let (mut queue, mut to_leave_out) = (VecDeque::new(), VecDeque::new());
        while !open.is_empty() {
            queue.push_back(random.take(&mut open));
            let mut end = loop {
                let is_impatient = reached.len() > PATIENCE || visits_left == 0;
                let leaves_out = queue.is_empty() || (is_impatient && !to_leave_out.is_empty());
                let from = if leaves_out { to_leave_out.pop_front() } else { queue.pop_front() }?;
                let mut targets = [NOWHERE; 4];
                if leaves_out {
                    targets[0] = from;
                } else {
                    for (target, to) in targets.iter_mut().zip(graph.exits(from)) {
                        *target = to;
                    }
                    if snake.is_free(from) {
                        to_leave_out.push_back(from);
                    }
                }
                let mut end = None;
                for to in targets.into_iter().filter(|&to| to != NOWHERE) {
                    let is_open = (snake.is_free(to) && usable(to)) || to == snake.tail();
                    if is_open && reached_from[to as usize] == NOWHERE {
                        reached_from[to as usize] = from;
                        reached.push(to);
                        match self.previous(to) {
                            NOWHERE => end = Some(to),
                            displaced => queue.push_back(displaced),
                        }
                    }
                }
                if let Some(end) = end {
                    break end;
                }
            };
            while end != NOWHERE {
                let from = reached_from[end as usize];
                let given_up = self.next(from);
                self.link(from, end);
                end = given_up;
            }
            visits_left = visits_left.saturating_sub(reached.len());
            for node in reached.drain(..) {
                reached_from[node as usize] = NOWHERE;
            }
            queue.clear();
            to_leave_out.clear();
        }
        Some(())
    }

    /// Splices into the snake's loop every other that runs beside its free part.
    pub fn join_loops(&mut self, graph: &Graph, snake: &Snake) {
        let mut is_joined = vec![false; graph.node_count()];
        for node in self.loop_from(snake.head()) {
            is_joined[node as usize] = true;
        }
        let mut from = snake.head();
        loop {
            for to in graph.exits(from) {
                let after = self.next(from);
                if is_joined[to as usize] || self.next(to) == to {
                    continue;
                }
                if !graph.has_move(self.previous(to), after) {
                    let is_reversible = || self.loop_from(to).all(|node| graph.is_floor(node));
                    if !graph.has_move(self.next(to), after) || !is_reversible() {
                        continue;
                    }
                    self.reverse_loop(to);
                }
                for node in self.loop_from(to) {
                    is_joined[node as usize] = true;
                }
                self.link(self.previous(to), after);
                self.link(from, to);
            }
            from = self.next(from);
            if from == snake.tail() {
                return;
            }
        }
    }

    /// Whether a head that faces `heading` can go round its loop for ever. Near a portal, a loop
    /// can ask for a turn straight back.
    pub fn can_be_followed(&self, graph: &Graph, head: Node, heading: Heading) -> bool {
        let mut lap = self.loop_from(head).chain([head]);
        lap.try_fold(heading, |heading, node| graph.heading_to(node, heading, self.next(node)))
            .is_some()
    }

    pub fn loop_from(&self, start: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(start), move |&node| {
            Some(self.next(node)).filter(|&next| next != start)
        })
    }

    fn reverse_loop(&mut self, start: Node) {
        let nodes: Vec<_> = self.loop_from(start).collect();
        for node in nodes {
            std::mem::swap(&mut self.next[node as usize], &mut self.previous[node as usize]);
        }
    }
}
