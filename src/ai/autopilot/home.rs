//! The network that suits the empty board.

use super::{
    graph::{Graph, Node},
    network::Network,
    snake::Snake,
    task::floor_on_loop,
};
use crate::rules::{Heading, SeededRandom, Size};

/// How many cells all the attempts together may handle.
const MAX_WORK: usize = 200_000;

/// The network with the longest loop that is found, and how many floor cells that has.
pub(super) fn find(graph: &Graph, size: Size) -> (Network, usize) {
    let mut random = SeededRandom::new(0, 0);
    let mut snake = Snake::new(graph.node_count());
    let floor: Vec<Node> = graph.nodes().filter(|&node| graph.is_floor(node)).collect();
    let mut best = (Network::of_blocks(graph, size, (0, 0)), 0);
    for attempt in 0..(MAX_WORK / graph.node_count()).clamp(1, 200) {
        let skipped = ((attempt / 8 % 2) as u16, (attempt / 16 % 2) as u16);
        let blocks = Network::of_blocks(graph, size, skipped);
        let base = if attempt % 2 == 0 { &blocks } else { &best.0 };
        snake.reset(random.pick(&floor));
        let heading = Heading::CLOCKWISE.into_iter().find(|&heading| {
            graph.step(snake.head(), heading) == Some(base.exits(snake.head())[0])
        });
        let heading = heading.unwrap_or(Heading::Right);
        let Some(network) = base.fitted(graph, &snake, heading, |_| true, &mut random) else {
            continue;
        };
        let covered = floor_on_loop(graph, &snake, &network.gap(&snake));
        if covered > best.1 {
            best = (network, covered);
        }
        if covered == floor.len() {
            break;
        }
    }
    best
}
