//! What recipes are written with: new ops, constants, and operands to go with a tensor.

use std::ops::Deref;

use fastrand::Rng;

use crate::numbers::{Bits, Spread, dense_of, draw_all};
use crate::program::{Block, Id, Op, Program, join};
use crate::types::{BLOCK, COMMON, EXTENDED, F32, Hidden, MX_FORMATS, RARE, Type};
use crate::{Element, Mode, TensorType};

/// No result has more elements.
const MAX_ELEMENTS: i64 = 400;

/// A value of tensor type. It dereferences to that type.
#[derive(Clone, Debug)]
pub(crate) struct Tensor {
    pub id: Id,
    pub ty: TensorType,
    /// Whether it depends on no argument.
    pub is_constant: bool,
}

impl Deref for Tensor {
    type Target = TensorType;

    fn deref(&self) -> &TensorType {
        &self.ty
    }
}

pub(crate) type Properties<'a> = &'a [(&'static str, String)];

pub(crate) struct Builder {
    pub rng: Rng,
    pub mode: Mode,
    pub seed: u64,
    pub types: Vec<Type>,
    /// By value: whether it depends on no argument.
    constancy: Vec<bool>,
    /// The function's body, and then the regions that are being built.
    blocks: Vec<Block>,
    /// The tensors that the next op may use, oldest first.
    pub visible: Vec<Tensor>,
    /// The innermost of `blocks` that may not use values from outside.
    scope: usize,
    /// Whether types may leave sizes and ranks open.
    blurs: bool,
}

impl Builder {
    pub fn new(seed: u64, mode: Mode) -> Self {
        let mut rng = Rng::with_seed(seed).fork();
        let blurs = match mode {
            Mode::Quantized => rng.u8(..10) == 0,
            _ => rng.u8(..3) == 0 && mode != Mode::Targeted,
        };
        let (types, constancy, visible) = Default::default();
        let blocks = vec![Block::default()];
        Self { rng, mode, seed, types, constancy, blocks, visible, scope: 0, blurs }
    }

    /// Returns most of the results that no op uses, and a few others.
    pub fn finish(mut self) -> Program {
        let mut body = self.blocks.swap_remove(0);
        let mut used: Vec<Id> = Vec::new();
        body.ops.iter().for_each(|op| op.walk(&mut |op| used.extend(&op.operands)));
        let last = self.visible.last().map(|tensor| tensor.id);
        for Tensor { id, .. } in self.visible {
            let percent = if used.contains(&id) { 4 } else { 92 };
            body.results.extend((Some(id) == last || self.rng.u8(..100) < percent).then_some(id));
        }
        Program { seed: self.seed, types: self.types, body }
    }

    pub fn is_runnable(&self) -> bool {
        matches!(self.mode, Mode::Runnable | Mode::Targeted | Mode::Quantized)
    }

    pub fn is_in_region(&self) -> bool {
        self.blocks.len() > 1
    }

    /// True this many times in a hundred.
    pub fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    /// Keeps what `build` adds only if it succeeds, and every new type suits its scales.
    pub fn attempt<T>(&mut self, build: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (types, visible) = (self.types.len(), self.visible.len());
        let lengths: Vec<_> =
            self.blocks.iter().map(|b| (b.arguments.len(), b.ops.len())).collect();
        let fits = |ty: &Type| !matches!(ty, Type::Tensor(tensor) if !tensor.fits_scales());
        let result = build(self).filter(|_| self.types[types..].iter().all(fits));
        if result.is_none() {
            self.types.truncate(types);
            self.constancy.truncate(types);
            self.visible.truncate(visible);
            for (block, (arguments, ops)) in self.blocks.iter_mut().zip(lengths) {
                block.arguments.truncate(arguments);
                block.ops.truncate(ops);
            }
        }
        result
    }

    pub fn element(&mut self) -> Element {
        if self.mode == Mode::Targeted && self.chance(15) {
            return self.pick(EXTENDED);
        }
        let is_rare = !self.is_runnable() && self.chance(25);
        self.pick(if is_rare { RARE } else { COMMON })
    }

    pub fn size(&mut self) -> i64 {
        self.pick(&[1, 1, 2, 2, 3, 3, 4])
    }

    /// An argument or a constant of any type.
    pub fn fresh(&mut self) -> Tensor {
        let (mut element, rank) =
            (self.element(), self.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5]));
        let mut shape: Vec<i64> = (0..rank).map(|_| self.size().min(8 - rank)).collect();
        if !self.is_runnable() && rank > 0 && self.chance(12) {
            element = self.scaled_element(&mut shape);
        }
        if self.chance(25) { self.constant(element, &shape) } else { self.input(element, &shape) }
    }

    /// An element type with scales for each index or block, and a `shape` to suit it.
    fn scaled_element(&mut self, shape: &mut [i64]) -> Element {
        if self.rng.bool() {
            let axis = self.rng.usize(..shape.len());
            return Element::PerAxis { axis, size: shape[axis] };
        }
        shape.iter_mut().skip(1).for_each(|size| *size = 2.min(*size));
        shape[shape.len() - 1] = self.pick(&[BLOCK, BLOCK, 2 * BLOCK]);
        Element::BlockScaled(self.pick(MX_FORMATS))
    }

    /// A new argument of the function, or a constant where those are out of reach.
    pub fn static_input(&mut self, element: Element, shape: &[i64]) -> Tensor {
        if self.scope > 0 {
            return self.constant(element, shape);
        }
        self.argument(0, TensorType::new(element, shape))
    }

    /// As [`Self::static_input`], but its type may leave sizes open.
    pub fn input(&mut self, element: Element, shape: &[i64]) -> Tensor {
        if self.scope > 0 || self.is_runnable() {
            return self.static_input(element, shape);
        }
        let ty = self.blur(TensorType::new(element, shape));
        self.argument(0, ty)
    }

    fn argument(&mut self, block: usize, ty: TensorType) -> Tensor {
        let id = self.value(Type::Tensor(ty.clone()), false);
        self.blocks[block].arguments.push(id);
        Tensor { id, ty, is_constant: false }
    }

    /// A tensor of this type: an earlier one, a constant or an argument.
    pub fn operand(&mut self, element: Element, shape: &[i64]) -> Tensor {
        let fits = |tensor: &&Tensor| tensor.element == element && tensor.shape == shape;
        let earlier: Vec<Tensor> = self.visible.iter().filter(fits).cloned().collect();
        match self.rng.u8(..10) {
            0..3 if !earlier.is_empty() => self.pick(&earlier),
            0..7 => self.constant(element, shape),
            _ => self.input(element, shape),
        }
    }

    /// `shape` with some sizes of 1, so that it broadcasts to `shape`.
    pub fn narrowed(&mut self, shape: &[i64]) -> Vec<i64> {
        let percent = self.pick(&[0, 0, 50, 100]);
        shape.iter().map(|&size| if self.chance(percent) { 1 } else { size }).collect()
    }

    /// A constant of any numbers, in any spelling.
    pub fn constant(&mut self, element: Element, shape: &[i64]) -> Tensor {
        let ty = TensorType::new(element, shape);
        let numbers = match self.rng.u8(..10) {
            0..3 => vec![element.bits(self.pick(&[0.0, 1.0]))],
            3 => vec![element.edge(&mut self.rng)],
            4 => vec![element.draw(&mut self.rng, Spread::Small)],
            5 | 6 => draw_all(&mut self.rng, &ty, Spread::Edges),
            _ => draw_all(&mut self.rng, &ty, Spread::Small),
        };
        let is_plain = element.is_float() || element.is_int();
        let has_bytes = is_plain && numbers.len() > 1 && element.width().is_multiple_of(8);
        let (mut op, hex) = (Op { name: "tosa.const", ..Op::default() }, element.hex(&numbers));
        let property = match self.rng.u8(..16) {
            0 if has_bytes => ("values", format!("dense<\"0x{hex}\"> : {ty}")),
            1 if has_bytes && element.width().is_power_of_two() => {
                let name = format!("data{}_{}", self.seed, self.types.len());
                let entry = format!("builtin: {{ {name}: \"0x08000000{hex}\" }}");
                op.appendix = format!("{{-# dialect_resources: {{ {entry} }} #-}}\n");
                ("values", format!("dense_resource<{name}> : {ty}"))
            }
            2 if is_plain && !self.is_runnable() => {
                op.name = "arith.constant";
                ("value", dense_of(&ty, &numbers))
            }
            _ => ("values", dense_of(&ty, &numbers)),
        };
        op.properties.push(property);
        Tensor { id: self.add_constant(op, Type::Tensor(ty.clone())), ty, is_constant: true }
    }

    /// A constant of every element, or of one to repeat.
    pub fn constant_of(&mut self, element: Element, shape: &[i64], numbers: &[Bits]) -> Tensor {
        let ty = TensorType::new(element, shape);
        let properties = vec![("values", dense_of(&ty, numbers))];
        let op = Op { name: "tosa.const", properties, ..Op::default() };
        Tensor { id: self.add_constant(op, Type::Tensor(ty.clone())), ty, is_constant: true }
    }

    /// A constant of numbers from `draw`, which are equal half of the time.
    pub fn constant_from(
        &mut self,
        element: Element,
        shape: &[i64],
        draw: impl Fn(&mut Rng) -> i64,
    ) -> Tensor {
        let count = if self.rng.bool() { 1 } else { shape.iter().product() };
        let numbers: Vec<_> =
            (0..count).map(|_| element.bits(draw(&mut self.rng) as f64)).collect();
        self.constant_of(element, shape, &numbers)
    }

    /// A constant of shape `[1]`.
    pub fn scalar(&mut self, element: Element, value: f64) -> Id {
        self.constant_of(element, &[1], &[element.bits(value)]).id
    }

    /// A zero point, which only 8-bit integers may have.
    pub fn zero_point(&mut self, element: Element) -> (Id, f64) {
        if let Element::BlockScaled(_) = element {
            return (self.scalar(F32, 0.0), 0.0);
        }
        let is_free = element.storage() == Element::Int(8);
        let value = if is_free { self.pick(&[0.0, 0.0, 3.0, -128.0, 127.0]) } else { 0.0 };
        (self.scalar(element.storage(), value), value)
    }

    pub fn const_shape(&mut self, entries: &[i64]) -> Id {
        let list = if entries.is_empty() { String::new() } else { format!("[{}]", join(entries)) };
        let properties =
            vec![("values", format!("dense<{list}> : tensor<{}xindex>", entries.len()))];
        let op = Op { name: "tosa.const_shape", properties, ..Op::default() };
        self.add_constant(op, Type::Shape(entries.len()))
    }

    /// LLVM would hoist a constant out of its region, so for a comparison it starts outside.
    fn add_constant(&mut self, mut op: Op, ty: Type) -> Id {
        let id = self.value(ty, true);
        op.results.push(id);
        let block = if matches!(self.mode, Mode::Comparable | Mode::Mixed) {
            self.scope
        } else {
            self.blocks.len() - 1
        };
        self.blocks[block].ops.push(op);
        id
    }

    fn value(&mut self, ty: Type, is_constant: bool) -> Id {
        self.types.push(ty);
        self.constancy.push(is_constant);
        self.types.len() - 1
    }

    /// `ty`, perhaps with sizes or its rank left open.
    pub fn blur(&mut self, ty: TensorType) -> TensorType {
        let hidden = match self.rng.u8(..10) {
            _ if !self.blurs || self.is_in_region() => Hidden::NOTHING,
            0 => Hidden::Rank,
            1..6 => Hidden::Sizes(self.rng.u32(..1 << ty.shape.len())),
            _ => Hidden::NOTHING,
        };
        TensorType { hidden, ..ty }
    }

    /// Adds an op whose results have exactly these types.
    pub fn add(&mut self, mut op: Op, types: impl IntoIterator<Item = Type>) -> Vec<Id> {
        let is_constant = op.operands.iter().all(|&operand| self.constancy[operand]);
        op.results = types.into_iter().map(|ty| self.value(ty, is_constant)).collect();
        let (results, open) = (op.results.clone(), self.blocks.len() - 1);
        self.blocks[open].ops.push(op);
        results
    }

    /// Adds an op whose results are tensors of exactly these types, which later ops may use.
    pub fn add_tensors(&mut self, op: Op, types: &[TensorType]) -> Vec<Tensor> {
        let ids = self.add(op, types.iter().cloned().map(Type::Tensor));
        let tensor = |(&id, ty): (&Id, &TensorType)| Tensor {
            id,
            ty: ty.clone(),
            is_constant: self.constancy[id],
        };
        let tensors: Vec<Tensor> = ids.iter().zip(types).map(tensor).collect();
        self.visible.extend(tensors.iter().cloned());
        tensors
    }

    /// Adds an op of one result, unless that would be empty or large.
    pub fn op(
        &mut self,
        name: &'static str,
        operands: &[Id],
        properties: Properties<'_>,
        element: Element,
        shape: &[i64],
    ) -> Option<Tensor> {
        let ty = self.blur(TensorType::new(element, shape));
        // What pays to rewrite depends on the size.
        let most = if self.mode == Mode::Quantized { 8 * MAX_ELEMENTS } else { MAX_ELEMENTS };
        let fits = shape.iter().all(|&size| size > 0) && ty.element_count() <= most;
        fits.then(|| self.add_tensors(op(name, operands, properties), &[ty]).remove(0))
    }

    /// A block with arguments of these scalar types, whose results `build` gives.
    pub fn scalar_region(
        &mut self,
        types: &[String],
        build: impl FnOnce(&mut Self, &[Id]) -> Vec<Id>,
    ) -> Block {
        let arguments: Vec<Id> =
            types.iter().map(|ty| self.value(Type::Other(ty.clone()), false)).collect();
        self.blocks.push(Block { arguments: arguments.clone(), ..Block::default() });
        let results = build(self, &arguments);
        Block { results, ..self.blocks.swap_remove(self.blocks.len() - 1) }
    }

    /// Adds an op whose one result is not a tensor.
    pub fn scalar_op(&mut self, op: Op, ty: impl ToString) -> Id {
        self.add(op, [Type::Other(ty.to_string())])[0]
    }

    pub fn index(&mut self, value: i64) -> Id {
        self.scalar_op(op("arith.constant", &[], &[("value", format!("{value} : index"))]), "index")
    }

    /// A block with arguments of these types, whose results `build` gives.
    pub fn region(
        &mut self,
        types: &[TensorType],
        is_isolated: bool,
        build: impl FnOnce(&mut Self, &[Tensor]) -> Vec<Id>,
    ) -> Block {
        let outer = (self.visible.clone(), self.scope);
        if is_isolated {
            self.scope = self.blocks.len();
            self.visible.clear();
        }
        self.blocks.push(Block::default());
        let open = self.blocks.len() - 1;
        let arguments: Vec<Tensor> =
            types.iter().map(|ty| self.argument(open, ty.clone())).collect();
        self.visible.extend(arguments.iter().cloned());
        let results = build(self, &arguments);
        (self.visible, self.scope) = outer;
        Block { results, ..self.blocks.swap_remove(open) }
    }
}

/// An op that has no results yet.
pub(crate) fn op(name: &'static str, operands: &[Id], properties: Properties<'_>) -> Op {
    Op { name, operands: operands.to_vec(), properties: properties.to_vec(), ..Op::default() }
}
