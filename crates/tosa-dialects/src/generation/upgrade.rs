//! Bringing ops of TOSA 0.80 and LLVM 20 up to TOSA 1.0. Each op's own step is in
//! [`tosa::upgrade`](crate::tosa).
//!
//! This runs before the verifier, so nothing about an op can be taken for granted.

use std::fmt::Display;

use tosa_ir::{
    Attr, AttrRef, Diagnostic, InsertPoint, Location, Module, Op, OpRef, OpSpec, Type, Value,
};

use super::old_forms::{Sign, is_old, needs_step};
use crate::registry::retired_of;
use crate::view::{Field, PropertyType};
use crate::{
    Build, Builder, MAX_SHAPE_LEN, OpDef, OpExt, Property, PropertyKind, Sizes, Trait, ValueExt,
    tensor, tosa,
};

pub(crate) type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// Rewrites one op in its current form.
pub(crate) type UpgradeFn = fn(&mut Upgrader<'_>) -> Result;

/// Makes an op's window suit the sizes that are known.
pub(crate) type Fit = fn(&mut Upgrader<'_>);

/// An op that TOSA 1.0 does not have under this name.
pub(crate) struct Retired {
    pub name: &'static str,
    /// The op that takes its place, whose custom form it shares.
    pub successor: &'static OpDef,
    /// What there is to do besides renaming it.
    pub step: Option<UpgradeFn>,
}

/// The entries of `array<iN: 1, 2>` or `[1, 2]`.
pub(crate) fn integer_list(list: AttrRef<'_>) -> Option<Sizes> {
    match list.as_array() {
        Some(items) => items.iter().map(|&item| list.context().attr(item).as_i64()).collect(),
        None => list.as_integers().map(Sizes::from_slice),
    }
}

/// Whether an attribute cannot be a parameter of a TOSA op: its name has a dialect's prefix or a
/// leading underscore, or it is a mere label.
fn is_users_own(name: &str, value: AttrRef<'_>) -> bool {
    let is_label = || value.id() == Attr::UNIT || value.as_str().is_some_and(is_no_number);
    name.contains('.') || name.starts_with('_') || is_label() && !name.ends_with("mode")
}

fn is_no_number(text: &str) -> bool {
    text.parse::<f64>().is_err()
}

/// Upgrades every op of a module that has some old ones.
pub(super) fn upgrade(module: &mut Module) -> Result {
    let ops: Vec<Op> = module.root().walk().map(OpRef::id).collect();
    let mut superseded = Vec::new();
    for op in ops {
        Upgrader::new(module, op, &mut superseded).run()?;
    }
    let is_open = |op: OpRef<'_>| op.operands().take(2).any(|it| it.ty().static_shape().is_none());
    if windows(module.root()).any(|(op, _)| is_open(module.op(op))) {
        module.allow_loose_windows();
    }
    for constant in superseded {
        if !module.op(constant).is_erased() && !module.op(constant).has_uses() {
            module.erase(constant);
        }
    }
    Ok(())
}

/// Makes the windows under `root` end flush with their inputs, if they are from before TOSA 1.0 and
/// their sizes were not all known then. This follows whatever makes types more precise.
pub fn fit_windows(module: &mut Module, root: Op) {
    if !module.has_loose_windows() {
        return;
    }
    for (op, fit) in windows(module.op(root)).collect::<Vec<_>>() {
        fit(&mut Upgrader::new(module, op, &mut Vec::new()));
    }
}

fn windows(root: OpRef<'_>) -> impl Iterator<Item = (Op, Fit)> {
    root.walk().filter_map(|op| Some((op.id(), op.def()?.history.fit_window?)))
}

/// Edits one op. New ops go in front of it, and share its location.
pub(crate) struct Upgrader<'m> {
    pub module: &'m mut Module,
    op: Op,
    location: Location,
    /// Constants whose values have moved elsewhere, and which go if nothing else uses them.
    superseded: &'m mut Vec<Op>,
    /// Whether its lists were in brackets, which dates it to 2022 or before.
    pub had_brackets: bool,
}

impl Build for Upgrader<'_> {
    fn module(&self) -> &Module {
        self.module
    }

    fn insert(&mut self, spec: &OpSpec<'_>) -> Op {
        let op = self.module.create_op(spec);
        self.module.insert(op, InsertPoint::Before(self.op));
        op
    }
}

impl<'m> Upgrader<'m> {
    fn new(module: &'m mut Module, op: Op, superseded: &'m mut Vec<Op>) -> Self {
        let location = module.op(op).location();
        Self { module, op, location, superseded, had_brackets: false }
    }

    fn run(mut self) -> Result {
        let is_old = is_old(self.op());
        if let Some(retired) = retired_of(self.op().name_id()) {
            self.replace_retired(retired)?;
        }
        let Some(def) = self.op().def() else { return Ok(()) };
        if !def.has(Trait::Tosa) {
            return def.history.upgrade.map_or(Ok(()), |(_, step)| step(&mut self));
        }
        self.respell_properties(def);
        if self.is_rankless_copy(def) {
            self.become_copy(def);
        } else if let Some((sign, step)) = def.history.upgrade
            && (matches!(sign, Sign::Other(_)) || needs_step(self.op(), def))
        {
            step(&mut self)?;
        } else if let Some(fit) = def.history.fit_window {
            fit(&mut self);
        }
        self.broadcast_ranks();
        if is_old { self.account_for_attributes() } else { Ok(()) }
    }

    /// An attribute that no step has understood may have changed what the op computes.
    fn account_for_attributes(&self) -> Result {
        let op = self.op();

        let mut entries = op.attributes().named_entries();
        match entries.find(|&(name, value)| !op.has_property(name) && !is_users_own(name, value)) {
            None => Ok(()),
            Some((name, _)) => {
                let name = name.escape_debug();
                Err(self.refuse(format_args!("attribute '{name}' is unknown")).with_help(
                    format_args!("if it is your own, give it a prefix, as in 'my.{name}'"),
                ))
            }
        }
    }

    /// The table has no properties for a retired op, so the parser has kept them apart.
    fn replace_retired(&mut self, retired: &Retired) -> Result {
        let old = self.op();
        let properties = old.opaque_properties().map(|attr| old.module().attr(attr));
        let entries = properties.into_iter().flat_map(AttrRef::named_entries);
        let attributes =
            entries.fold(old.attributes(), |all, (name, value)| all.with(name, value.id())).id();
        let types: Vec<Type> = old.result_types().collect();
        if old.has_regions() || !old.successors().is_empty() {
            return Err(old.error("requires zero regions and zero successors"));
        }
        let spec = OpSpec::new(old.name_id(), self.location);
        let operands = self.operands();
        let new =
            self.insert(&OpSpec { operands: &operands, result_types: &types, attributes, ..spec });
        self.module.replace_op(std::mem::replace(&mut self.op, new), new);
        retired.step.map_or(Ok(()), |step| step(self))?;
        self.module.set_name(self.op, retired.successor.op_name());
        self.module
            .set_attributes(self.op, retired.successor.with_defaults(self.op().attributes()));
        Ok(())
    }

    /// Gives wide integers and lists in brackets the types that they have now.
    fn respell_properties(&mut self, def: &OpDef) {
        for Property { name, kind, .. } in def.properties {
            let Some(value) = self.op().attr(name) else { continue };
            if *kind == PropertyKind::I32
                && let Some(Ok(value)) = value.as_i64().map(i32::try_from)
            {
                self.set(name, self.module.integer_attr(Type::I32, value));
            } else if matches!(kind, PropertyKind::I64Array(_))
                && value.as_array().is_some()
                && let Some(entries) = integer_list(value)
            {
                self.had_brackets = true;
                self.set(name, self.module.dense_array_attr(Type::I64, &entries));
            }
        }
    }

    /// Whether the op works along the axes of a tensor that has none, which TOSA 1.0 forbids.
    fn is_rankless_copy(&self, def: &OpDef) -> bool {
        let op = self.op();
        let mut types = op.operand_types().take(1).chain(op.result_types());
        def.history.copied_scalars
            && op.operand_count() > 0
            && op.result_count() == 1
            && types.all(|ty| op.module().ty(ty).rank() == Some(0))
    }

    fn become_copy(&mut self, def: &OpDef) {
        let operands = self.operands();
        operands[1..].iter().for_each(|&unused| self.supersede(unused));
        let names = def.properties.iter().map(|property| property.name);
        for name in names.chain(def.operands.iter().map(|declared| declared.name)) {
            self.remove(name);
        }
        self.remove("quantization_info");
        self.remove("input_zp");
        self.module.set_operands(self.op, &operands[..1]);
        self.module.set_name(self.op, tosa::IDENTITY.op_name());
    }

    /// An operand of lower rank used to be given leading sizes of 1 without a word.
    fn broadcast_ranks(&mut self) {
        let count = self.op().def().map_or(0, |def| def.broadcast_operands);
        let mut operands = self.operands();
        if let Some(broadcast) = operands.get_mut(..count).filter(|_| count > 0) {
            self.equalize_ranks(self.location, broadcast);
            self.set_operands(&operands);
        }
    }

    pub fn op(&self) -> OpRef<'_> {
        self.module.op(self.op)
    }

    /// The error for an op that cannot be upgraded.
    pub fn refuse(&self, reason: impl Display) -> Diagnostic {
        self.op().error(format_args!("has no meaning in TOSA 1.0: {reason}"))
    }

    pub fn operands(&self) -> Vec<Value> {
        self.op().operands().map(|value| value.id()).collect()
    }

    pub fn set_operands(&mut self, operands: &[Value]) {
        self.module.set_operands(self.op, operands);
    }

    pub fn append_operands(&mut self, added: &[Value]) {
        self.set_operands(&[&self.operands(), added].concat());
    }

    /// The operands, which must be `N`, and the type of the one result.
    pub fn signature<const N: usize>(&self) -> Result<([Value; N], Type)> {
        let op = self.op();
        match (self.operands().try_into(), op.result_count()) {
            (Ok(operands), 1) => Ok((operands, op.result(0).type_id())),
            _ => {
                Err(op.error(format_args!("expected {N} operands and one result before TOSA 1.0")))
            }
        }
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.module.value(value).type_id()
    }

    /// The type of the numbers that a tensor stores.
    pub fn storage(&self, tensor: Type) -> Type {
        self.module.ty(tensor).element().storage().id()
    }

    /// A property that TOSA 1.0 still has. It must be a number, an array or a boolean, which read as
    /// zero, empty or false if they are wrong.
    pub fn get<T: PropertyType>(&self, field: Field<T>) -> T::Value<'_> {
        T::read(self.op().attr(field.name))
    }

    /// Sets a property of TOSA 1.0.
    pub fn put<T: PropertyType>(&mut self, field: Field<T>, value: T::Argument<'_>) {
        let attributes = field.set(self.module, self.op().attributes().id(), value);
        self.module.set_attributes(self.op, attributes);
    }

    pub fn set(&mut self, name: &str, value: Attr) {
        self.module.set_attribute(self.op, name, value);
    }

    pub fn remove(&mut self, name: &str) -> Option<Attr> {
        let value = self.op().attr(name)?.id();
        self.module.set_attributes(self.op, self.op().attributes().without(name).id());
        Some(value)
    }

    pub fn rename(&mut self, from: &str, to: &str) {
        if let Some(value) = self.remove(from) {
            self.set(to, value);
        }
    }

    /// Removes an attribute that the old form requires, and returns what `read` makes of it.
    pub fn take<T>(&mut self, name: &str, read: impl Fn(AttrRef<'_>) -> Option<T>) -> Result<T> {
        let Some(value) = self.remove(name).map(|value| self.module.attr(value)) else {
            return Err(self
                .op()
                .error(format_args!("requires attribute '{name}' before TOSA 1.0")));
        };
        read(value).ok_or_else(|| self.refuse(format_args!("attribute '{name}' is {value}")))
    }

    /// The same, for an attribute that may be absent.
    pub fn take_optional<T>(
        &mut self,
        name: &str,
        read: impl Fn(AttrRef<'_>) -> Option<T>,
    ) -> Result<Option<T>> {
        match self.op().attr(name) {
            Some(_) => self.take(name, read).map(Some),
            None => Ok(None),
        }
    }

    pub fn take_integers(&mut self, name: &str) -> Result<Sizes> {
        self.take(name, integer_list)
    }

    /// The entries of an operand that TOSA 1.0 fixes at compile time.
    pub fn constant_entries(&mut self, operand: Value, what: &str) -> Result<Sizes> {
        self.supersede(operand);
        let elements = self.module.value(operand).elements();
        let entries =
            elements.filter(|all| all.len() <= MAX_SHAPE_LEN).and_then(|all| all.integers());
        let entries = entries.map(Iterator::collect);
        entries.ok_or_else(|| self.refuse(format_args!("its {what} is not a constant list")))
    }

    /// Notes that the op no longer needs `value`.
    pub fn supersede(&mut self, value: Value) {
        let constant = self.module.value(value).defining_op().filter(|op| op.has(Trait::Constant));
        self.superseded.extend(constant.map(OpRef::id));
    }

    pub fn shape(&mut self, sizes: &[i64]) -> Value {
        self.const_shape(self.location, sizes)
    }

    pub fn constant(&mut self, values: Attr, ty: Type) -> Value {
        Build::constant(self, &tosa::CONST, self.location, values, ty)
    }

    /// A constant of rank 1 that holds the low bits of each of `values`. Floats must be zero.
    pub fn vector(&mut self, element: Type, values: &[i64]) -> Value {
        let ty = self.module.tensor_type(&[values.len() as i64], element);
        let stored = self.module.ty(ty).with_element(self.storage(ty));
        self.constant(self.module.dense_integers(stored, values), ty)
    }

    /// Creates an op that has no attributes.
    pub fn apply(&mut self, def: &OpDef, operands: &[Value], result: Type) -> Value {
        self.create_value(def, self.location, operands, Attr::EMPTY_DICTIONARY, result)
    }

    pub fn reshape(&mut self, value: Value, sizes: &[i64]) -> Value {
        self.create_reshape(self.location, value, sizes)
    }

    /// Gives the op's result these `sizes`, and its users a reshape of it to the `original` ones.
    pub fn reshape_result(&mut self, sizes: &[i64], original: &[i64]) {
        let mut after = Builder::new(self.module, InsertPoint::After(self.op));
        let shape = after.const_shape(self.location, original);
        let point = InsertPoint::after_definition(self.module.value(shape));
        self.convert_result(sizes, point, &tosa::RESHAPE, &[shape]);
    }

    /// Gives the op's result these `sizes`, and its users a cast of it to the type that they know.
    pub fn refine_result(&mut self, sizes: &[i64]) {
        self.convert_result(sizes, InsertPoint::After(self.op), &tensor::CAST, &[]);
    }

    fn convert_result(&mut self, sizes: &[i64], point: InsertPoint, def: &OpDef, rest: &[Value]) {
        let result = self.op().result(0);
        let (ty, inner) = (result.type_id(), result.ty().with_shape(Some(sizes)));
        let (result, none) = (result.id(), Attr::EMPTY_DICTIONARY);
        let operands = [&[result], rest].concat();
        let back =
            Builder::new(self.module, point).create(def, self.location, &operands, none, &[ty]);
        self.module.replace_uses(result, self.module.op(back).result(0).id());
        self.module.set_operand(back, 0, result);
        self.module.set_type(result, inner);
    }
}
