//! Regions, blocks and their arguments.

use foldhash::HashMap;
use tosa_ir::{Attr, Block, Location, Module, Region, Type};

use super::locations::Located;
use super::values::Mark;
use super::{Builder, Result, Span, TrailingLocation};
use crate::errors::{error_at, quoted};
use crate::limits::MAX_REGION_DEPTH;

/// An argument or a result, as an op's header declares it.
pub(super) struct Parameter {
    pub(super) at: usize,
    pub(super) name: Option<Span>,
    pub(super) ty: Type,
    pub(super) attributes: Attr,
    pub(super) location: Option<TrailingLocation>,
}

/// A region that is being read.
pub(super) struct Scope<'s> {
    region: Region,
    /// The block that ops go in.
    block: Option<Block>,
    labels: HashMap<&'s [u8], Label>,
    values_mark: Mark,
    has_declared_arguments: bool,
}

struct Label {
    block: Block,
    first_mention: usize,
    is_defined: bool,
}

impl Scope<'_> {
    fn new(region: Region, block: Option<Block>, values_mark: Mark) -> Self {
        Self {
            region,
            block,
            labels: HashMap::default(),
            values_mark,
            has_declared_arguments: false,
        }
    }

    pub(super) fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    pub(super) fn top_level(module: &Module) -> Self {
        Self::new(module.root().region(0).id(), Some(module.body().id()), Mark::default())
    }
}

impl<'s> Builder<'s, '_> {
    #[inline]
    fn scope(&mut self) -> &mut Scope<'s> {
        self.scopes.last_mut().expect("the top level stays open")
    }

    pub fn open_region(&mut self, at: usize) -> Result<()> {
        if self.scopes.len() > MAX_REGION_DEPTH {
            let limit = MAX_REGION_DEPTH;
            return Err(error_at(
                at,
                format_args!("regions nest deeper than the limit of {limit}"),
            ));
        }
        let region = self.module.create_region();
        self.scopes.push(Scope::new(region, None, self.values.mark()));
        for parameter in std::mem::take(&mut self.entry_arguments) {
            if let Some(name) = parameter.name {
                self.scope().has_declared_arguments = true;
                self.block_argument(name, parameter.ty, parameter.location)?;
            }
        }
        Ok(())
    }

    pub fn close_region(&mut self) -> Result<Region> {
        let scope = self.scopes.pop().expect("a region is open");
        let undefined = scope.labels.values().filter(|label| !label.is_defined);
        if let Some(offset) = undefined.map(|label| label.first_mention).min() {
            return Err(error_at(offset, "reference to an undefined block"));
        }
        self.values.forget_since(scope.values_mark);
        Ok(scope.region)
    }

    pub fn push_region(&mut self, region: Region) {
        self.stacks.regions.push(region);
    }

    /// The block that ops go in. An entry block needs no label.
    #[inline]
    pub(super) fn current_block(&mut self) -> Block {
        self.scope().block.unwrap_or_else(|| {
            let block = self.module.create_block();
            self.enter(block);
            block
        })
    }

    fn enter(&mut self, block: Block) {
        self.scope().block = Some(block);
        let region = self.scope().region;
        self.module.append_block(region, block);
    }

    fn label(&mut self, name: Span) -> &mut Label {
        let text = self.text(name);
        let scope = self.scopes.last_mut().expect("the top level stays open");
        scope.labels.entry(text).or_insert_with(|| Label {
            block: self.module.create_block(),
            first_mention: name.start,
            is_defined: false,
        })
    }

    pub fn start_block(&mut self, name: Span) -> Result<()> {
        if let &mut Scope { has_declared_arguments: true, block: Some(block), .. } = self.scope()
            && self.module.block(block).first_op().is_none()
        {
            return Err(error_at(name.start, "invalid block name in region with named arguments"));
        }
        self.scope().has_declared_arguments = false;
        let label = self.label(name);
        let block = label.block;
        if std::mem::replace(&mut label.is_defined, true) {
            let text = quoted(self.text(name));
            return Err(error_at(name.start, format_args!("redefinition of block '{text}'")));
        }
        self.enter(block);
        Ok(())
    }

    pub fn push_successor(&mut self, name: Span) {
        let block = self.label(name).block;
        self.stacks.successors.push(block);
    }

    pub fn block_argument(
        &mut self,
        name: Span,
        ty: Type,
        location: Option<TrailingLocation>,
    ) -> Result<()> {
        let block = self.current_block();
        let value = self.module.add_argument(block, ty, Location::at(name.start));
        if let Some(location) = location {
            let position = self.module.block(block).argument_count() - 1;
            self.locate(Located::Argument(block, position), location);
        }
        let text = self.text(name);
        self.values.define(&mut self.module, text, name.start, value, 1)
    }

    pub fn push_parameter(
        &mut self,
        at: usize,
        name: Option<Span>,
        ty: Type,
        attributes: Attr,
        location: Option<TrailingLocation>,
    ) {
        self.stacks.parameters.push(Parameter { at, name, ty, attributes, location });
    }
}
