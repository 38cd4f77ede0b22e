//! An op's attributes. They share one dictionary, which each form divides in its own way.

use smallvec::SmallVec;
use tosa_dialects::generation::entries_as_written;
use tosa_dialects::{OpDef, OpExt};
use tosa_ir::spelling::{Output, write_name};
use tosa_ir::{Attr, Generation, NamedAttr, OpRef};

use crate::printer::Printer;

/// Longer text belongs to a constant, which is rarely written twice.
const MAX_KEPT_BYTES: usize = 512;

/// The entries that are, or are not, properties of the op in the generation that is written.
fn entries(op: OpRef<'_>, properties: bool) -> impl Iterator<Item = NamedAttr> + Clone {
    entries_as_written(op).filter(move |entry| entry.1 == properties).map(|(entry, _)| entry)
}

impl Printer<'_> {
    /// Calls `write`, whose text must depend only on the op's name and attributes, or repeats what
    /// it wrote before.
    #[inline]
    pub(crate) fn with_kept_attributes(&mut self, op: OpRef<'_>, write: impl FnOnce(&mut Self)) {
        let (name, attributes) = (op.name_id(), op.attributes().id());
        if attributes == Attr::EMPTY_DICTIONARY
            && op.def().is_none_or(|def| def.properties.is_empty())
        {
            return;
        }
        if !self.kept_attributes.see(attributes) {
            return write(self);
        }
        if let Some(kept) = self.kept_attributes.get(attributes, name) {
            return self.out.repeat(kept);
        }
        let start = self.out.position();
        write(self);
        if self.out.position() - start <= MAX_KEPT_BYTES
            && let Some(kept) = self.out.keep_since(start)
        {
            self.kept_attributes.insert(attributes, name, kept);
        }
    }

    pub(crate) fn properties(&mut self, op: OpRef<'_>) {
        if entries(op, true).next().is_some() {
            self.put(" <");
            self.spell().dictionary(entries(op, true));
            self.put(">");
        }
    }

    /// From `since` on, writes ` <name = value, ...>` for the properties that the form has not
    /// `shown`, and adds them to that list.
    pub(crate) fn angled_properties<'m>(
        &mut self,
        op: OpRef<'m>,
        since: Generation,
        shown: &mut SmallVec<[&'m str; 4]>,
    ) {
        let name_of = |entry: &NamedAttr| op.module().text(entry.name);
        let others: Vec<_> = entries(op, true).filter(|it| !shown.contains(&name_of(it))).collect();
        if self.generation() >= since && !others.is_empty() {
            shown.extend(others.iter().map(name_of));
            self.put(" <");
            self.list(others, |this, entry| this.spell().entry(entry));
            self.put(">");
        }
    }

    pub(crate) fn discardable_attributes(&mut self, op: OpRef<'_>) {
        if entries(op, false).next().is_some() {
            self.put(" ");
            self.spell().dictionary(entries(op, false));
        }
    }

    /// Writes `prefix` and the dictionary of a custom form, unless it is empty. It leaves out
    /// defaults, and the entries that the form has `shown` in its own way.
    pub(crate) fn custom_attributes(
        &mut self,
        prefix: &str,
        op: OpRef<'_>,
        def: &OpDef,
        shown: &[&str],
    ) {
        let module = self.module;
        let is_written = |entry: &NamedAttr| {
            let name = module.text(entry.name);
            !shown.contains(&name)
                && !def
                    .property(name)
                    .is_some_and(|property| property.is_default(module.attr(entry.value)))
        };
        let mut written: SmallVec<[NamedAttr; 8]> =
            op.attributes().entries().iter().copied().filter(is_written).collect();
        if written.is_empty() {
            return;
        }
        // Ops with bare enums have a printer of their own in LLVM, with habits of its own.
        let has_bare_enums = def.has_bare_enums() && self.generation() > Generation::Llvm21;
        let is_property = |entry: &NamedAttr| def.property(module.text(entry.name)).is_some();
        if has_bare_enums && self.generation() == Generation::Llvm23 {
            written.sort_by_key(is_property);
        }
        self.put(prefix);
        self.put("{");
        self.list(written, |this, entry| {
            let bare = match module.attr(entry.value).as_enum() {
                Some((_, case)) if is_property(&entry) => Some(case),
                _ => (entry.value == Attr::UNIT).then_some("unit"),
            };
            let Some(bare) = bare.filter(|_| has_bare_enums) else {
                return this.spell().entry(entry);
            };
            write_name(module.text(entry.name), this.out.buffer());
            this.put(" = ");
            this.put(bare);
        });
        self.put("}");
    }
}
