//! Running passes on several functions at once.
//!
//! A module has one set of arenas, which only one thread can change. So each other thread copies its
//! share of the functions to sibling modules, and the results are copied back.

use tosa_ir::{Diagnostic, InsertPoint, Module, Op, OpRef, Revision, threads};

use super::pipeline::PipelineStep;
use super::run::Run;
use super::{Failure, Observer};

/// This many ops are worth a thread, and being copied twice.
const THREAD_OPS: usize = 4 << 10;
/// A share is copied in batches of about this many ops, so that each is freed as the module grows.
const BATCH_OPS: usize = 256 << 10;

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
        let batch_count = module.op_capacity().div_ceil(shares.len() * BATCH_OPS);
        let mut batches = threads::map(&shares[1..], |share| {
            let batches = share.chunks(share.len().div_ceil(batch_count));
            batches.map(|functions| Batch::copy_out(module, functions)).collect::<Vec<_>>()
        });
        let (pipeline, reports_all_errors) = (self.pipeline, self.reports_all_errors);
        let settings = self.settings;
        let others = batches.iter_mut().map(|own| own.iter_mut().map(Batch::work).collect());
        let jobs = [vec![(&mut *module, shares[0].to_vec())]].into_iter().chain(others);
        let results = threads::map(jobs, |job| {
            let mut warnings = Warnings::default();
            let mut run = Run::new(pipeline, settings, &mut warnings);
            run.reports_all_errors = reports_all_errors;
            let each = |(module, functions): (_, Vec<Op>)| run.on_each(group, module, &functions);
            (job.into_iter().map(each).collect::<Vec<_>>(), warnings)
        });
        let mut errors = Vec::new();
        let mut batches = [None].into_iter().chain(batches.into_iter().flatten().map(Some));
        for (results, Warnings(warnings)) in results {
            warnings.into_iter().for_each(|warning| self.observer.diagnostic(warning));
            for (result, batch) in results.into_iter().zip(&mut batches) {
                match result {
                    Ok(()) => batch.into_iter().for_each(|batch| batch.copy_back(module)),
                    Err(Failure(more)) => errors.extend(more),
                }
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
    }
}

/// Some functions, and a sibling that holds their copies.
struct Batch<'f> {
    originals: &'f [Op],
    sibling: Module,
    /// The sibling's revision before the passes.
    revision: Revision,
}

impl<'f> Batch<'f> {
    fn copy_out(module: &Module, originals: &'f [Op]) -> Self {
        let mut sibling = module.sibling();
        // These name the target.
        sibling.set_attributes(sibling.root().id(), module.root().attributes().id());
        let end = InsertPoint::End(sibling.body().id());
        let mut import = sibling.import(module);
        originals.iter().for_each(|&function| import.op(function, end));
        import.finish();
        Self { originals, revision: sibling.revision(), sibling }
    }

    fn work(&mut self) -> (&mut Module, Vec<Op>) {
        let copies = self.sibling.body().ops().map(OpRef::id).collect();
        (&mut self.sibling, copies)
    }

    fn copy_back(self, module: &mut Module) {
        if self.sibling.revision() == self.revision {
            return;
        }
        let mut import = module.import(&self.sibling);
        for (copy, &original) in self.sibling.body().ops().zip(self.originals) {
            import.op(copy.id(), InsertPoint::Before(original));
        }
        import.finish();
        // Nothing outside a function refers to what is in it, so that needs no erasing.
        self.originals.iter().for_each(|&original| module.detach(original));
    }
}
