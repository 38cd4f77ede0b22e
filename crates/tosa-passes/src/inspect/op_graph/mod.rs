//! `--view-op-graph`, in the same DOT as LLVM's.

mod labels;

use std::fmt::{Display, Write};

use foldhash::HashMap;
use tosa_ir::{BlockRef, Module, Op, OpName, OpRef, Value, ValueRef};

use crate::{Body, Failure, Pass, PassContext, PassOption};
use labels::{Labels, port_name};

const MAX_LABEL: PassOption<i64> =
    PassOption::integer("max-label-len", 20, "Cut each attribute and type to this many characters");
const ATTRIBUTES: PassOption<bool> = PassOption::flag("print-attrs", true, "Show attributes");
const TYPES: PassOption<bool> =
    PassOption::flag("print-result-types", true, "Show the type of each value");
const DATA_FLOW: PassOption<bool> =
    PassOption::flag("print-data-flow-edges", true, "Draw an edge from each value to each use");
const CONTROL_FLOW: PassOption<bool> = PassOption::flag(
    "print-control-flow-edges",
    false,
    "Draw a dashed edge from each op to the next",
);

pub(crate) static PASS: Pass = Pass {
    name: "view-op-graph",
    title: Some("ViewOpGraph"),
    summary: "Write the graph as Graphviz DOT, on standard error",
    details: "Each edge starts at a cell with its value's shape. Weights are left out.\n\n    \
        tosa-opt --view-op-graph=max-label-len=40 model.mlir -o /dev/null 2>&1 | dot -Tsvg > model.svg",
    options: &[MAX_LABEL.spec, ATTRIBUTES.spec, TYPES.spec, DATA_FLOW.spec, CONTROL_FLOW.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let root = module.op(root);
    let mut graph = Graph {
        labels: Labels::new(root, context),
        colours: colours(root),
        draws_control_flow: context.option(&CONTROL_FLOW),
        text: "digraph G {\n  compound = true;\n".to_owned(),
        indent: 2,
        last_id: 0,
        definitions: HashMap::default(),
        uses: Vec::new(),
        edges: String::new(),
    };
    graph.op(root);
    if context.option(&DATA_FLOW) {
        graph.data_flow_edges();
    }
    for part in [&graph.text, &graph.edges, "}\n"] {
        context.report(part);
    }
    Ok(())
}

/// A hue for each kind of op, spread evenly in the order in which the kinds first end.
fn colours(root: OpRef<'_>) -> HashMap<OpName, String> {
    fn number(op: OpRef<'_>, numbers: &mut HashMap<OpName, usize>) {
        op.children().for_each(|inner| number(inner, numbers));
        let next = numbers.len();
        numbers.entry(op.name_id()).or_insert(next);
    }
    let mut numbers = HashMap::default();
    number(root, &mut numbers);
    let colour = |number| format!("{:.6} 0.3 0.95", number as f64 / numbers.len() as f64);
    numbers.iter().map(|(&name, &number)| (name, colour(number))).collect()
}

/// The end of an edge. DOT has no edges to clusters, so each has a blank node, whose id follows its own.
#[derive(Clone, Copy)]
struct Node {
    id: usize,
    is_cluster: bool,
}

struct Graph<'m> {
    labels: Labels,
    colours: HashMap<OpName, String>,
    draws_control_flow: bool,
    text: String,
    indent: usize,
    last_id: usize,
    definitions: HashMap<Value, Node>,
    /// Edges wait until the end, as a value may be used above its definition.
    uses: Vec<(ValueRef<'m>, Node)>,
    edges: String,
}

impl<'m> Graph<'m> {
    fn line(&mut self, line: impl Display) {
        self.text.extend(std::iter::repeat_n(' ', self.indent));
        let _ = writeln!(self.text, "{line}");
    }

    fn node(&mut self, attributes: impl Display) -> Node {
        self.last_id += 1;
        let id = self.last_id;
        self.line(format_args!("v{id} [{attributes}];"));
        Node { id, is_cluster: false }
    }

    fn cluster(&mut self, label: &str, contents: impl FnOnce(&mut Self)) -> Node {
        self.last_id += 1;
        self.line(format!("subgraph cluster_{} {{", self.last_id));
        self.indent += 2;
        let blank = self.node("label = \" \", shape = plain");
        self.line(format_args!("label = \"{label}\";"));
        contents(self);
        self.indent -= 2;
        self.line('}');
        Node { is_cluster: true, ..blank }
    }

    fn op(&mut self, op: OpRef<'m>) -> Node {
        let node = if op.has_regions() {
            let label = self.labels.cluster(op);
            self.cluster(&label, |graph| op.blocks().for_each(|block| graph.block(block)))
        } else {
            let (label, colour) = (self.labels.record(op), &self.colours[&op.name_id()]);
            self.node(format!(
                "fillcolor = \"{colour}\", label = \"{label}\", shape = Mrecord, style = filled"
            ))
        };
        self.uses.extend(op.operands().map(|operand| (operand, node)));
        self.definitions.extend(op.results().map(|result| (result.id(), node)));
        node
    }

    fn block(&mut self, block: BlockRef<'m>) {
        self.cluster("", |graph| {
            for argument in block.arguments() {
                let label = graph.labels.definition(argument);
                let node = graph.node(format_args!("label = \"{label}\", shape = Mrecord"));
                graph.definitions.insert(argument.id(), node);
            }
            let mut previous = None;
            for op in block.ops() {
                let node = graph.op(op);
                if let Some(previous) = previous.replace(node).filter(|_| graph.draws_control_flow)
                {
                    graph.edge(previous, node, None);
                }
            }
        });
    }

    fn data_flow_edges(&mut self) {
        for (value, user) in std::mem::take(&mut self.uses) {
            let port = port_name(&self.labels.name(value));
            self.edge(self.definitions[&value.id()], user, Some(&port));
        }
    }

    /// An edge that carries data has a port.
    fn edge(&mut self, from: Node, to: Node, port: Option<&str>) {
        let edges = &mut self.edges;
        for (node, lead, side, compass) in [(from, "  ", "res", 's'), (to, " -> ", "arg", 'n')] {
            let _ = write!(edges, "{lead}v{}", node.id);
            if let Some(port) = port.filter(|_| !node.is_cluster) {
                let _ = write!(edges, ":{side}_{port}:{compass}");
            }
        }
        edges.push('[');
        for (node, end) in [(to, "lhead"), (from, "ltail")] {
            if node.is_cluster {
                let _ = write!(edges, "{end} = cluster_{}, ", node.id - 1);
            }
        }
        *edges += if port.is_some() { "style = solid];\n" } else { "style = dashed];\n" };
    }
}
