//! Running passes on several functions at once.
//!
//! A module has one set of arenas, which only one thread can change. So each other thread copies its
//! share of the functions to a sibling module, which is then absorbed.

use tosa_ir::{Diagnostic, InsertPoint, Module, Op, OpRef, Revision, threads};

use super::pipeline::PipelineStep;
use super::run::Run;
use super::{Failure, Observer};

/// This many ops are worth a thread, and being copied.
const THREAD_OPS: usize = 4 << 10;

/// What the passes on another thread have said.
#[derive(Default)]
struct Warnings(Vec<Diagnostic>);

impl Observer for Warnings {
    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0.push(diagnostic);
    }
}

impl Run<'_> {
    /// Divides `functions` among threads, if `group` can run on them side by side.
    pub(super) fn shares<'f>(
        &self,
        group: &[PipelineStep],
        module: &Module,
        functions: &'f [Op],
    ) -> Vec<&'f [Op]> {
        let is_in_root = |&function: &Op| module.op(function).parent() == Some(module.root());
        let may_divide = functions.get(1).is_some_and(is_in_root)
            && !self.observer.follows_passes()
            && self.settings.rewrite_limit.is_none()
            && self.equalizer.is_none()
            && self.are_function_local(group);
        let count =
            if may_divide { threads::count_for(module.op_capacity(), THREAD_OPS) } else { 1 };
        if count == 1 {
            return vec![functions];
        }
        // The last functions are copied, up to the size of a share. The first thread keeps the rest.
        let (mut rest, mut shares) = (functions, Vec::new());
        for _ in 1..count {
            let mut size = 0;
            let overflows = |&function: &Op| {
                size += module.op(function).walk().count();
                size > module.op_capacity() / count
            };
            let share;
            (rest, share) = rest.split_at(rest.iter().rposition(overflows).map_or(1, |at| at + 1));
            shares.extend((!share.is_empty()).then_some(share));
        }
        shares.push(rest);
        shares.reverse();
        shares
    }

    fn are_function_local(&self, steps: &[PipelineStep]) -> bool {
        steps.iter().all(|step| match step {
            PipelineStep::Pass(index) => self.pipeline.invocations()[*index].pass.is_function_local,
            PipelineStep::Nested(_, steps) | PipelineStep::UntilStable(steps) => {
                self.are_function_local(steps)
            }
        })
    }

    /// Runs `group` on each share of functions, with the same effect as on one after another.
    pub(super) fn in_parallel(
        &mut self,
        group: &[PipelineStep],
        module: &mut Module,
        shares: &[&[Op]],
    ) -> Result<(), Failure> {
        let mut copies = threads::map(&shares[1..], |share| ShareCopy::of(module, share));
        let (pipeline, reports_all_errors) = (self.pipeline, self.reports_all_errors);
        let settings = self.settings;
        let others = copies.iter_mut().map(|copy| (&mut copy.sibling, &copy.functions[..]));
        let jobs = [(&mut *module, shares[0])].into_iter().chain(others);
        let results = threads::map(jobs, |(module, functions)| {
            let mut warnings = Warnings::default();
            let mut run = Run::new(pipeline, settings, &mut warnings);
            run.reports_all_errors = reports_all_errors;
            (run.on_each(group, module, functions), warnings)
        });
        let mut errors = Vec::new();
        let copies = [None].into_iter().chain(copies.into_iter().map(Some));
        for ((result, Warnings(warnings)), copy) in results.into_iter().zip(copies) {
            warnings.into_iter().for_each(|warning| self.observer.diagnostic(warning));
            match result {
                Ok(()) => copy.into_iter().for_each(|copy| copy.replace_originals(module)),
                Err(Failure(more)) => errors.extend(more),
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
    }
}

/// Some functions, and a sibling that holds their copies.
struct ShareCopy<'f> {
    originals: &'f [Op],
    sibling: Module,
    functions: Vec<Op>,
    /// The sibling's revision before the passes.
    revision: Revision,
}

impl<'f> ShareCopy<'f> {
    fn of(module: &Module, originals: &'f [Op]) -> Self {
        let mut sibling = module.sibling();
        // These name the target.
        sibling.set_attributes(sibling.root().id(), module.root().attributes().id());
        let end = InsertPoint::End(sibling.body().id());
        let mut import = sibling.import(module);
        originals.iter().for_each(|&function| import.op(function, end));
        import.finish();
        let functions = sibling.body().ops().map(OpRef::id).collect();
        Self { originals, functions, revision: sibling.revision(), sibling }
    }

    fn replace_originals(self, module: &mut Module) {
        if self.sibling.revision() == self.revision {
            return;
        }
        let shift = module.absorb(self.sibling, module.body().id());
        for (copy, &original) in self.functions.into_iter().zip(self.originals) {
            module.insert(shift.op(copy), InsertPoint::Before(original));
            // Nothing outside a function refers to what is in it, so that needs no erasing.
            module.detach(original);
        }
    }
}
