//! A depth-first search for staying alive, where no loop is known or scheduled turns interfere.

use super::{distance, graph::Node, route::Context};
use crate::rules::{Heading, Level, Second};

/// How many moves ahead a scheduled turn is allowed for.
pub(super) const TURN_HORIZON: Second = 24;

const MAX_NODES: usize = 20_000;

/// The moves that are still to try from one cell, the most wanted last.
type Choices = Vec<(Heading, Node)>;

/// The first move of the longest life that is found. The search stops at one that outlasts the
/// body and the horizon. It tries `planned` first, and otherwise heads for the apples.
pub(super) fn best_move(
    context: &mut Context,
    level: &Level,
    second: Second,
    heading: Heading,
    planned: &[Node],
) -> Option<Node> {
    let Context { graph, task, snake, .. } = context;
    let distances =
        distance::from_every_cell(snake, task, graph, u32::MAX, |node| graph.entries(node));
    let (start, length) = (snake.time(), snake.length());
    let enough = length + TURN_HORIZON as usize;
    let choices = |snake: &super::snake::Snake, heading: Heading| {
        let depth = snake.time() - start;
        let forced = level.scheduled_turn(second.saturating_add(depth as Second));
        let mut choices: Choices = graph
            .moves(snake.head(), heading)
            .filter(|&(other, _)| forced.is_none_or(|side| heading.turned(side) == other))
            .filter(|&(_, node)| snake.is_free(node))
            .collect();
        choices.sort_by_key(|&(_, node)| {
            let distance = distances[node as usize];
            let nearness = if task.avoids_apples() { distance.min(1) } else { !distance };
            (planned.get(depth) == Some(&node), nearness)
        });
        choices
    };

    // Each level holds the moves left to try, and the apples eaten before them.
    let mut stack = vec![(choices(snake, heading), 0)];
    let mut eaten = Vec::new();
    let (mut best, mut longest) = (None, 0);
    for _ in 0..MAX_NODES {
        let depth = stack.len();
        let Some((left, meals)) = stack.last_mut() else { break };
        let Some((heading, node)) = left.pop() else {
            stack.pop();
            continue;
        };
        snake.rewind(start + depth - 1);
        for _ in eaten.drain(*meals..) {
            snake.shrink();
        }
        snake.advance(node);
        let eats = task.is_apple(node) && !eaten.contains(&node);
        if eats {
            eaten.push(node);
            snake.grow();
        }
        let has_won = eats && task.is_won(graph, snake, eaten.len());
        if depth > longest || has_won {
            (best, longest) = (Some(snake.since(start)[0]), depth);
        }
        if depth >= enough || has_won {
            break;
        }
        stack.push((choices(snake, heading), eaten.len()));
    }
    for _ in eaten {
        snake.shrink();
    }
    snake.rewind(start);
    best
}
