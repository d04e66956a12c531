//! The route along a network to the next apple, improved by hill climbing.
//!
//! A route costs its own moves plus a multiple of the mean distance from its end to the free cells,
//! where the next apple will be. So the snake takes a detour that keeps the free space together,
//! and spends on that the moves in which it waits for its tail.

use super::{
    distance::{self, Flood},
    graph::{Graph, NOWHERE, Node},
    network::Network,
    snake::Snake,
    task::{Safety, Task},
};
use crate::rules::SeededRandom;

/// What one move costs. Costs are whole numbers, so that every machine plays the same game.
const MOVE: u64 = 1 << 10;

/// The weight of the mean distance to the next apple.
const NEXT_APPLE_PERCENT: u64 = 300;

/// A detour is at most 1, 2, 4 and so on moves long, with this many limits to pick from.
const DETOUR_SCALES: usize = 5;

/// How much longer one change may make a route.
const MAX_EXTRA_MOVES: usize = 16;

/// What every search needs.
pub(super) struct Context {
    pub graph: Graph,
    pub task: Task,
    pub snake: Snake,
    pub flood: Flood,
    pub random: SeededRandom,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub safety: Safety,
    cost: u64,
}

impl Context {
    /// Scores a snake that has just eaten after `moves` moves, if it does no worse than `rival`.
    pub fn score(
        &mut self,
        network: &Network,
        moves: usize,
        rival: Option<Score>,
    ) -> Option<Score> {
        let Self { graph, task, snake, flood, .. } = self;
        let free = graph.floor_count().saturating_sub(snake.length()).max(1);
        let total = flood.total_distance(network, snake, free);
        let weight = NEXT_APPLE_PERCENT * MOVE / 100;
        let cost = moves as u64 * MOVE + total * weight / (free * task.apples().len()) as u64;
        if rival.is_some_and(|rival| rival < Score { safety: Safety::Safe, cost }) {
            return None;
        }
        let score = Score { safety: task.safety(graph, snake, &network.gap(snake)), cost };
        rival.is_none_or(|rival| score <= rival).then_some(score)
    }
}

pub(super) struct Route {
    /// Those already walked are kept, so that scores stay comparable.
    nodes: Vec<Node>,
    walked: usize,
    score: Score,
    /// For each cell of the route, the one after it.
    successors: Vec<Node>,
    distances: Vec<u32>,
}

/// How a changed route picks its way for a few moves, before it heads for the apple.
#[derive(Clone, Copy)]
enum Detour {
    Random,
    Hugging,
    Direct,
}

impl Route {
    /// The better of the direct way and the way round the snake's loop, which is always safe if
    /// the snake was. The body must lie on the network.
    pub fn find(context: &mut Context, network: &Network) -> Option<Self> {
        let Context { graph, task, snake, .. } = context;
        let deadline = distance::to_nearest_apple(snake, task, graph, |node| network.exits(node))?;
        let distances =
            distance::from_every_cell(snake, task, graph, deadline, |node| network.entries(node));
        let mut route = Self {
            nodes: Vec::new(),
            walked: 0,
            score: Score { safety: Safety::Fatal, cost: u64::MAX },
            successors: vec![NOWHERE; graph.node_count()],
            distances,
        };
        let start = snake.time();
        route.walk_to_apple(context, network, start, Detour::Direct, 0);
        context.snake.rewind(start);
        walk_round_loop(context, network);
        route.keep_if_better(context, network, start);
        context.snake.rewind(start);
        (!route.nodes.is_empty()).then_some(route)
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn remaining(&self) -> &[Node] {
        &self.nodes[self.walked..]
    }

    pub fn take_move(&mut self) -> Option<Node> {
        let node = *self.remaining().first()?;
        self.walked += 1;
        Some(node)
    }

    /// Tries leaving the route at random places, and keeps each change that is no worse.
    pub fn improve(&mut self, context: &mut Context, network: &Network, tries: usize) {
        let start = context.snake.time();
        for _ in 0..tries {
            let Context { snake, random, task, .. } = context;
            let kept = random.below(self.remaining().len());
            for &node in &self.remaining()[..kept] {
                snake.advance(node);
            }
            for &planned in &self.remaining()[kept..] {
                let [first, second] = network.exits(snake.head());
                let other = if first == planned { second } else { first };
                if other != planned && snake.is_free(other) {
                    snake.advance(other);
                    let detour = random.pick(&[Detour::Random, Detour::Hugging, Detour::Direct]);
                    let longest = 1 << random.below(DETOUR_SCALES);
                    let moves = random.below(longest + 1);
                    self.walk_to_apple(context, network, start, detour.unwrap(), moves);
                    break;
                }
                if task.is_apple(planned) {
                    break;
                }
                snake.advance(planned);
            }
            context.snake.rewind(start);
        }
    }

    /// After the detour, the snake follows the route wherever it meets it.
    fn walk_to_apple(
        &mut self,
        context: &mut Context,
        network: &Network,
        start: usize,
        detour: Detour,
        detour_moves: usize,
    ) {
        let Context { graph, task, snake, random, .. } = context;
        let limit = match self.remaining().len() {
            0 => graph.node_count(),
            moves => moves + MAX_EXTRA_MOVES,
        };
        let detour_end = snake.time() + detour_moves;
        while !task.is_apple(snake.head()) {
            let exits @ [first, second] = network.exits(snake.head());
            let node = match exits.map(|exit| snake.is_free(exit)) {
                _ if snake.time() - start >= limit => return,
                [false, false] => return,
                [false, true] => second,
                [true, true] if first != second => {
                    let successor = self.successors[snake.head() as usize];
                    let is_on_detour = snake.time() < detour_end;
                    let keys = match detour {
                        _ if !is_on_detour && successor != NOWHERE => {
                            exits.map(|exit| u32::from(exit != successor))
                        }
                        Detour::Random if is_on_detour => [0, 0],
                        Detour::Hugging if is_on_detour => exits.map(|exit| {
                            graph.exits(exit).filter(|&node| snake.is_free(node)).count() as u32
                        }),
                        _ => exits.map(|exit| self.distances[exit as usize]),
                    };
                    if keys[0] == keys[1] {
                        exits[random.below(2)]
                    } else {
                        exits[usize::from(keys[1] < keys[0])]
                    }
                }
                [true, _] => first,
            };
            snake.advance(node);
        }
        self.keep_if_better(context, network, start);
    }

    fn keep_if_better(&mut self, context: &mut Context, network: &Network, start: usize) {
        if !context.task.is_apple(context.snake.head()) {
            return;
        }
        let moves = self.walked + context.snake.since(start).len();
        context.snake.grow();
        let score = context.score(network, moves, Some(self.score));
        context.snake.shrink();
        let Some(score) = score else { return };
        self.score = score;
        for node in self.nodes.drain(self.walked..) {
            self.successors[node as usize] = NOWHERE;
        }
        self.nodes.extend(context.snake.since(start));
        for pair in self.nodes[self.walked..].windows(2) {
            self.successors[pair[0] as usize] = pair[1];
        }
    }
}

/// Stops at an apple, or after two laps. The loop takes in more cells as the tail leaves them.
fn walk_round_loop(context: &mut Context, network: &Network) {
    let Context { graph, task, snake, .. } = context;
    let end = snake.time() + 2 * graph.node_count();
    for _ in 0..64 {
        for node in network.gap(snake) {
            snake.advance(node);
            if task.is_apple(node) || snake.time() == end {
                return;
            }
        }
    }
}
