//! An autopilot for a lone snake, which fills the board in few moves.

mod cover;
mod distance;
mod graph;
mod home;
mod network;
mod route;
mod shortcut;
mod snake;
mod survival;
mod task;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use self::{
    distance::Flood,
    graph::{Graph, Node},
    network::Network,
    route::{Context, Route},
    shortcut::Shortcut,
    snake::Snake,
    task::{Safety, Task},
};
use crate::rules::{Heading, Level, Position, SeededRandom, Side};

/// How many changes to a route are tried when it is new, and before each move.
const FIRST_TRIES: usize = 50;
const TRIES_PER_MOVE: usize = 3;

/// A snake shorter than this also tries routes off the network.
const SHORT: usize = 20;
const SHORTCUT_TRIES: usize = 16;

pub(crate) struct Autopilot {
    context: Context,
    /// The network of the empty board, in each direction that it can be run.
    homes: Vec<Network>,
    /// The network that the body lay on when the plan was made, or will lie on at its end.
    network: Option<Network>,
    plan: Plan,
    /// The heading that the last choice leads to.
    heading: Heading,
    moves_since_meal: usize,
}

enum Plan {
    Route(Route),
    Fixed(VecDeque<Node>),
}

impl Autopilot {
    pub fn new(level: &Level) -> Self {
        let graph = Graph::new(&level.board);
        let (home, best_loop) = home::find(&graph, level.board.size());
        let uses_portal = graph.nodes().any(|n| !graph.is_floor(n) && home.exits(n)[0] != n);
        let reversed = (!uses_portal).then(|| home.reversed());
        Self {
            context: Context {
                task: Task::new(&graph, level.goal, best_loop),
                snake: Snake::new(graph.node_count()),
                flood: Flood::new(graph.node_count()),
                random: SeededRandom::new(0, 0),
                graph,
            },
            homes: [home].into_iter().chain(reversed).collect(),
            network: None,
            plan: Plan::Fixed(VecDeque::new()),
            heading: level.start.heading,
            moves_since_meal: 0,
        }
    }

    /// The turn before the next move.
    pub fn choose(&mut self, level: &Level, position: &Position) -> Option<Side> {
        let heading = position.head().heading;
        if !self.expects(position) || self.planned().is_empty() {
            self.observe(position);
            self.plan = self.make_plan();
        }
        if let (Plan::Route(route), Some(network)) = (&mut self.plan, &self.network) {
            route.improve(&mut self.context, network, scaled(&self.homes[0], TRIES_PER_MOVE));
        }

        let second = position.second();
        let is_turn_due =
            (0..survival::TURN_HORIZON).any(|ahead| level.is_scheduled(second + ahead));
        let mut node = self.planned().first().copied();
        if is_turn_due || node.is_none() {
            let planned = self.planned().to_vec();
            node = survival::best_move(&mut self.context, level, second, heading, &planned);
        }
        let planned = match &mut self.plan {
            Plan::Route(route) => route.take_move(),
            Plan::Fixed(nodes) => nodes.pop_front(),
        };
        if planned != node {
            self.plan = Plan::Fixed(VecDeque::new());
        }

        let Context { graph, snake, .. } = &mut self.context;
        self.heading = graph.heading_to(snake.head(), heading, node?)?;
        snake.advance(node?);
        self.moves_since_meal += 1;
        heading.side_towards(self.heading).filter(|_| position.can_turn(level))
    }

    fn planned(&self) -> &[Node] {
        match &self.plan {
            Plan::Route(route) => route.remaining(),
            Plan::Fixed(nodes) => nodes.as_slices().0,
        }
    }

    fn expects(&self, position: &Position) -> bool {
        let Context { graph, task, snake, .. } = &self.context;
        let body = position.body().iter().map(|&cell| graph.node(cell));
        position.head().heading == self.heading
            && task.has_apples(position.apples())
            && body.eq(snake.body().iter().copied())
    }

    fn observe(&mut self, position: &Position) {
        let Context { graph, task, snake, .. } = &mut self.context;
        if snake.length() != position.body().len() {
            self.moves_since_meal = 0;
        }
        snake.reset(position.body().iter().map(|&cell| graph.node(cell)));
        task.set_apples(graph, position.apples());
        self.heading = position.head().heading;
    }

    fn make_plan(&mut self) -> Plan {
        let snake = &self.context.snake;
        let home = (0..self.homes.len()).min_by_key(|&index| self.homes[index].misfits(snake));
        let home = &self.homes[home.unwrap_or(0)];
        let context = &mut self.context;
        let heading = self.heading;

        if context.task.avoids_apples() {
            let Context { graph, task, snake, random, .. } = context;
            let network = home.fitted(graph, snake, heading, |node| !task.is_apple(node), random);
            let gap = network.map(|network| network.gap(snake)).unwrap_or_default();
            if !gap.is_empty() {
                return Plan::Fixed(gap.iter().chain(snake.body()).copied().collect());
            }
        }

        self.network = best_network(context, heading, home, self.network.take());
        let network = self.network.as_ref();
        let can_search = network.filter(|_| context.snake.length() > 1);
        let mut route = can_search.and_then(|network| Route::find(context, network));
        if let (Some(route), Some(network)) = (&mut route, network) {
            route.improve(context, network, scaled(home, FIRST_TRIES));
        }

        let rival = route.as_ref().map(Route::score);
        let is_safe = rival.is_some_and(|score| score.safety == Safety::Safe);
        let is_short = context.snake.length() < SHORT;
        let tries = if is_safe && !is_short { 0 } else { scaled(home, SHORTCUT_TRIES).max(1) };
        let is_hungry = self.moves_since_meal > 2 * context.graph.floor_count();
        let worst = if is_hungry || network.is_none() { Safety::Tight } else { Safety::Safe };
        if tries > 0 {
            match shortcut::find(context, heading, home, tries, rival) {
                Some(Shortcut::Winning(nodes)) => return Plan::Fixed(nodes.into()),
                Some(Shortcut::Fitted { nodes, network, score }) if score.safety <= worst => {
                    self.network = Some(network);
                    return Plan::Fixed(nodes.into());
                }
                _ => {}
            }
        }
        if let Some(route) = route.filter(|route| route.score().safety <= worst) {
            return Plan::Route(route);
        }
        let gap = network.map(|network| network.gap(&context.snake)).unwrap_or_default();
        Plan::Fixed(gap.into_iter().take(16).collect())
    }
}

fn scaled(network: &Network, tries: usize) -> usize {
    tries * 1000 / network.node_count().max(1000)
}

/// The network with the longest loop round the body. Among equals, the nearest to `home`.
fn best_network(
    context: &mut Context,
    heading: Heading,
    home: &Network,
    last: Option<Network>,
) -> Option<Network> {
    let Context { graph, snake, random, task, .. } = context;
    let mut best: Option<(usize, Network)> = None;
    let bases =
        [(Some(home), false), (Some(home), true), (last.as_ref(), false), (last.as_ref(), true)];
    for (base, refits) in bases {
        let Some(base) = base else { continue };
        let network = if refits {
            base.fitted(graph, snake, heading, |_| true, random)
        } else {
            (snake.length() > 1 && base.misfits(snake) == 0).then(|| base.clone())
        };
        let Some(network) = network else { continue };
        let gap = network.gap(snake);
        let covered = task::floor_on_loop(graph, snake, &gap);
        if task.safety(graph, snake, &gap) == Safety::Safe {
            return Some(network);
        }
        if best.as_ref().is_none_or(|&(most, _)| covered > most) {
            best = Some((covered, network));
        }
    }
    best.map(|(_, network)| network)
}
