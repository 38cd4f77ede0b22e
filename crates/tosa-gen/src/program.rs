//! A generated program, and its text.

use std::fmt::{self, Display, Write};

use crate::builder::Builder;
use crate::types::{Hidden, Type};
use crate::{Mode, TensorType, recipes};

/// A value's place in [`Program::types`].
pub(crate) type Id = usize;

/// One public function, with the private symbols and the resources that it uses. All their names
/// hold the seed, so programs can share a module. It displays with its ops in generic form.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) seed: u64,
    pub(crate) types: Vec<Type>,
    pub(crate) body: Block,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub arguments: Vec<Id>,
    pub ops: Vec<Op>,
    /// The operands of its terminator.
    pub results: Vec<Id>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Op {
    pub name: &'static str,
    pub operands: Vec<Id>,
    pub results: Vec<Id>,
    pub properties: Vec<(&'static str, String)>,
    pub regions: Vec<Block>,
    /// Text that the op needs outside the function: a callee, a variable or a resource.
    pub appendix: String,
}

impl Op {
    /// Calls `visit` on this op and on those in its regions.
    pub fn walk(&self, visit: &mut impl FnMut(&Op)) {
        visit(self);
        self.regions.iter().flat_map(|block| &block.ops).for_each(|op| op.walk(visit));
    }
}

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Program {
    /// The program that `seed` stands for.
    pub fn generate(seed: u64, mode: Mode) -> Self {
        let mut builder = Builder::new(seed, mode);
        recipes::grow(&mut builder);
        builder.finish()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The name of the public function, without its `@`.
    pub fn name(&self) -> String {
        format!("p{}", self.seed)
    }

    /// The real types of the function's arguments and of its results.
    pub fn signature(&self) -> [Vec<TensorType>; 2] {
        let real = |&id: &Id| match &self.types[id] {
            Type::Tensor(ty) => Some(TensorType::new(ty.element, &ty.shape)),
            _ => None,
        };
        [&self.body.arguments, &self.body.results].map(|ids| ids.iter().filter_map(real).collect())
    }

    /// The same program, where every type states its real shape.
    pub fn with_static_types(mut self) -> Self {
        for ty in &mut self.types {
            if let Type::Tensor(tensor) = ty {
                tensor.hidden = Hidden::NOTHING;
            }
        }
        self
    }

    /// The same program, with `respell` applied to the properties of the ops at its top level.
    pub fn with_properties(mut self, respell: impl Fn(&str) -> String) -> Self {
        for (_, value) in self.body.ops.iter_mut().flat_map(|op| &mut op.properties) {
            *value = respell(value);
        }
        self
    }

    /// For each op, the program that computes only that op's results. The shortest come first.
    pub fn slices(&self) -> Vec<Program> {
        let is_returnable = |&id: &Id| !matches!(self.types[id], Type::Shape(_));
        let ends = self.body.ops.iter().filter(|op| !op.results.is_empty());
        let ends = ends.filter(|op| op.results.iter().all(is_returnable));
        let mut slices: Vec<_> = ends.map(|op| self.returning(&op.results)).collect();
        slices.sort_by_key(|slice| slice.body.ops.len());
        slices
    }

    fn returning(&self, results: &[Id]) -> Program {
        let mut body = Block { results: results.to_vec(), ..Block::default() };
        let mut needed = results.to_vec();
        for op in self.body.ops.iter().rev() {
            if op.results.iter().any(|result| needed.contains(result)) {
                op.walk(&mut |op| {
                    needed.extend(&op.operands);
                    needed.extend(op.regions.iter().flat_map(|block| &block.results));
                });
                body.ops.insert(0, op.clone());
            }
        }
        body.arguments =
            self.body.arguments.iter().copied().filter(|id| needed.contains(id)).collect();
        Program { seed: self.seed, types: self.types.clone(), body }
    }

    /// The text of the function's last op, and then that of the symbols that it uses.
    pub fn last_op(&self) -> String {
        let mut text = String::new();
        if let Some(op) = self.body.ops.last() {
            Writer(&self.types).op(&mut text, op, 0).expect("writing to a string succeeds");
            op.walk(&mut |op| text += &op.appendix);
        }
        text
    }
}

impl Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Writer(&self.types).function(f, &format!("@{}", self.name()), &self.body)
    }
}

/// Writes ops whose values have these types.
pub(crate) struct Writer<'a>(pub &'a [Type]);

impl Writer<'_> {
    /// `head` is what stands between `func.func` and the arguments.
    pub fn function(&self, out: &mut dyn Write, head: &str, body: &Block) -> fmt::Result {
        let (arguments, results) = (self.declare(&body.arguments), self.types(&body.results));
        writeln!(out, "func.func {head}({arguments}) -> ({results}) {{")?;
        self.block(out, body, "func.return", 2)?;
        let mut appendix = String::new();
        let mut append = |op: &Op| {
            if !appendix.contains(&op.appendix) {
                appendix += &op.appendix;
            }
        };
        body.ops.iter().for_each(|op| op.walk(&mut append));
        write!(out, "}}\n{appendix}")
    }

    fn block(
        &self,
        out: &mut dyn Write,
        block: &Block,
        end: &'static str,
        indent: usize,
    ) -> fmt::Result {
        let terminator = Op { name: end, operands: block.results.clone(), ..Op::default() };
        block.ops.iter().chain([&terminator]).try_for_each(|op| self.op(out, op, indent))
    }

    fn op(&self, out: &mut dyn Write, op: &Op, indent: usize) -> fmt::Result {
        let names = |ids: &[Id]| join(ids.iter().map(|id| format!("%{id}")));
        let equals = if op.results.is_empty() { "" } else { " = " };
        let (results, operands) = (names(&op.results), names(&op.operands));
        write!(out, "{:indent$}{results}{equals}\"{}\"({operands})", "", op.name)?;
        if !op.properties.is_empty() {
            let entries = op.properties.iter().map(|(name, value)| format!("{name} = {value}"));
            write!(out, " <{{{}}}>", join(entries))?;
        }
        for (position, block) in op.regions.iter().enumerate() {
            writeln!(out, "{}{{", if position == 0 { " (" } else { ", " })?;
            if !block.arguments.is_empty() {
                writeln!(out, "{:indent$}^bb0({}):", "", self.declare(&block.arguments))?;
            }
            let end = match op.name.split('.').next() {
                Some("linalg") => "linalg.yield",
                Some("tensor") => "tensor.yield",
                _ => "tosa.yield",
            };
            self.block(out, block, end, indent + 2)?;
            write!(out, "{:indent$}}}", "")?;
        }
        let close = if op.regions.is_empty() { "" } else { ")" };
        writeln!(out, "{close} : ({}) -> ({})", self.types(&op.operands), self.types(&op.results))
    }

    fn types(&self, ids: &[Id]) -> String {
        join(ids.iter().map(|&id| &self.0[id]))
    }

    fn declare(&self, ids: &[Id]) -> String {
        join(ids.iter().map(|&id| format!("%{id}: {}", self.0[id])))
    }
}
