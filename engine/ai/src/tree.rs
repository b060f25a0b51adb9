//! Behaviour trees as data. The game names the conditions and actions, as two enums; a level arranges them.
//!
//! ```toml
//! select = [
//!     { name = "flee", sequence = [{ if = "afraid" }, { do = "run" }, { do = "hide" }] },
//!     { do = "wander" },
//! ]
//! ```
//!
//! A tree is fixed and shared. All that a brain keeps is a [`Cursor`]: the action that is running.

use serde::{Deserialize, Serialize};

/// How a node stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is done, or its condition holds.
    Success,
    /// It cannot be done, or its condition does not hold.
    Failure,
    /// It wants another tick.
    Running,
}

/// What a tree asks and orders.
pub trait Agent {
    /// The questions that `if` may ask.
    type Condition;
    /// The things that `do` may name.
    type Action;

    /// Whether the condition holds now.
    fn holds(&self, condition: &Self::Condition) -> bool;

    /// Carries the action on by a tick.
    fn act(&mut self, action: &Self::Action) -> Status;

    /// A running action has been dropped, and gets no more ticks. Told before whatever takes its place begins.
    fn halt(&mut self, action: &Self::Action);
}

/// A node as it is written. Its keys are optional so that it reads as one flat table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NodeSpec<C, A> {
    name: Option<String>,
    select: Option<Vec<Tree<C, A>>>,
    sequence: Option<Vec<Tree<C, A>>>,
    r#if: Option<C>,
    unless: Option<C>,
    r#do: Option<A>,
}

#[derive(Debug)]
enum Kind<C, A> {
    /// Tries its children in order until one does not fail. It starts from the first on every tick, so that a higher
    /// branch interrupts a lower.
    Select,
    /// Runs its children in order until one does not succeed. It goes on from the one that is running, but asks the
    /// conditions before that one again, so that they guard all that follows them.
    Sequence,
    Condition {
        condition: C,
        wanted: bool,
    },
    Action(A),
}

#[derive(Debug)]
struct Node<C, A> {
    name: Option<String>,
    kind: Kind<C, A>,
    /// How many nodes it is made of, itself included.
    size: usize,
}

/// A behaviour tree over conditions `C` and actions `A`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "NodeSpec<C, A>")]
pub struct Tree<C, A> {
    /// Depth first: a node is followed at once by everything under it.
    nodes: Vec<Node<C, A>>,
}

/// Where one brain is in a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    running: Option<usize>,
}

impl<C, A> TryFrom<NodeSpec<C, A>> for Tree<C, A> {
    type Error = &'static str;

    fn try_from(spec: NodeSpec<C, A>) -> Result<Self, Self::Error> {
        let (kind, children) = match (spec.select, spec.sequence, spec.r#if, spec.unless, spec.r#do) {
            (Some(children), None, None, None, None) => (Kind::Select, children),
            (None, Some(children), None, None, None) => (Kind::Sequence, children),
            (None, None, Some(condition), None, None) => (Kind::Condition { condition, wanted: true }, Vec::new()),
            (None, None, None, Some(condition), None) => (Kind::Condition { condition, wanted: false }, Vec::new()),
            (None, None, None, None, Some(action)) => (Kind::Action(action), Vec::new()),
            _ => return Err("a node has exactly one of `select`, `sequence`, `if`, `unless` and `do`"),
        };
        if matches!(kind, Kind::Select | Kind::Sequence) && children.is_empty() {
            return Err("a `select` or a `sequence` needs at least one node in it");
        }
        let size = 1 + children.iter().map(|child| child.nodes.len()).sum::<usize>();
        let below = children.into_iter().flat_map(|child| child.nodes);
        Ok(Self { nodes: std::iter::once(Node { name: spec.name, kind, size }).chain(below).collect() })
    }
}

impl<C, A> Tree<C, A> {
    /// Has `agent` think for one tick.
    pub fn tick(&self, cursor: &mut Cursor, agent: &mut impl Agent<Condition = C, Action = A>) -> Status {
        let status = self.run(0, cursor, agent);
        if status != Status::Running {
            self.halt(cursor, agent);
        }
        status
    }

    /// The names of the nodes that lead down to the running action, for traces and debug views.
    pub fn branch(&self, cursor: Cursor) -> impl Iterator<Item = &str> {
        let on_the_way = (0..self.nodes.len()).filter(move |&index| self.is_running(index, cursor));
        on_the_way.filter_map(|index| self.nodes[index].name.as_deref())
    }

    fn run(&self, index: usize, cursor: &mut Cursor, agent: &mut impl Agent<Condition = C, Action = A>) -> Status {
        match &self.nodes[index].kind {
            Kind::Select => {
                let mut results = self.children(index).map(|child| self.run(child, cursor, agent));
                results.find(|&status| status != Status::Failure).unwrap_or(Status::Failure)
            }
            Kind::Sequence => {
                let resume = cursor.running.filter(|_| self.is_running(index, *cursor)).unwrap_or(index);
                let wanted = |&child: &usize| {
                    child + self.nodes[child].size > resume || matches!(self.nodes[child].kind, Kind::Condition { .. })
                };
                let mut results = self.children(index).filter(wanted).map(|child| self.run(child, cursor, agent));
                results.find(|&status| status != Status::Success).unwrap_or(Status::Success)
            }
            Kind::Condition { condition, wanted } if agent.holds(condition) == *wanted => Status::Success,
            Kind::Condition { .. } => Status::Failure,
            Kind::Action(action) => {
                if cursor.running != Some(index) {
                    self.halt(cursor, agent);
                }
                let status = agent.act(action);
                cursor.running = (status == Status::Running).then_some(index);
                status
            }
        }
    }

    fn halt(&self, cursor: &mut Cursor, agent: &mut impl Agent<Condition = C, Action = A>) {
        if let Some(Node { kind: Kind::Action(action), .. }) = cursor.running.take().and_then(|at| self.nodes.get(at)) {
            agent.halt(action);
        }
    }

    fn is_running(&self, index: usize, cursor: Cursor) -> bool {
        cursor.running.is_some_and(|running| (index..index + self.nodes[index].size).contains(&running))
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = parent + self.nodes[parent].size;
        let next = move |&child: &usize| Some(child + self.nodes[child].size).filter(|&next| next < end);
        std::iter::successors(Some(parent + 1), next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAT: &str = r#"
        name = "cat"
        select = [
            { name = "flee", sequence = [{ if = "dog" }, { do = "run" }] },
            { name = "dine", sequence = [{ unless = "full" }, { do = "stalk" }, { do = "eat" }] },
        ]"#;

    /// Conditions that hold and actions that finish are both listed in `facts`.
    #[derive(Default)]
    struct Script {
        facts: &'static [&'static str],
        log: Vec<String>,
    }

    impl Agent for Script {
        type Condition = String;
        type Action = String;

        fn holds(&self, condition: &String) -> bool {
            self.facts.contains(&condition.as_str())
        }

        fn act(&mut self, action: &String) -> Status {
            self.log.push(action.clone());
            if self.holds(action) { Status::Success } else { Status::Running }
        }

        fn halt(&mut self, action: &String) {
            self.log.push(format!("halt {action}"));
        }
    }

    /// Ticks once for each list of facts, with the cursor saved and loaded in between.
    fn check(ticks: &[&'static [&'static str]], log: &str, branch: &str) {
        let tree: Tree<String, String> = toml::from_str(CAT).unwrap();
        let (mut cursor, mut script) = (Cursor::default(), Script::default());
        for facts in ticks {
            script.facts = facts;
            tree.tick(&mut cursor, &mut script);
            cursor = postcard::from_bytes(&postcard::to_stdvec(&cursor).unwrap()).unwrap();
        }
        assert_eq!(script.log.join(", "), log);
        assert_eq!(tree.branch(cursor).collect::<Vec<_>>().join("/"), branch);
    }

    #[test]
    fn a_sequence_goes_on_from_its_running_action_and_starts_again_when_done() {
        check(&[&[], &["stalk"], &[], &["eat"], &[]], "stalk, stalk, eat, eat, eat, stalk", "cat/dine");
    }

    #[test]
    fn a_higher_branch_halts_a_lower_which_then_starts_afresh() {
        check(&[&["stalk"], &["dog"]], "stalk, eat, halt eat, run", "cat/flee");
        check(&[&["stalk"], &["dog"], &[]], "stalk, eat, halt eat, run, halt run, stalk", "cat/dine");
    }

    #[test]
    fn a_guard_that_stops_holding_halts_what_it_guards() {
        check(&[&["stalk"], &["full"], &["full"]], "stalk, eat, halt eat", "");
    }

    #[test]
    fn a_malformed_node_is_refused() {
        for (text, cause) in [
            ("select = []", "at least one node"),
            ("select = [{ if = 'a', do = 'b' }]", "exactly one of"),
            ("name = 'lonely'", "exactly one of"),
            ("selekt = [{ do = 'b' }]", "unknown field `selekt`"),
        ] {
            let error = toml::from_str::<Tree<String, String>>(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
