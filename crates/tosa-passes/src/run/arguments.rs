//! Giving a function's arguments the user's arrays.

use tosa_dialects::{evaluate, func};
use tosa_ir::{AttrData, Diagnostic, LocationData, OpRef, ValueRef};
use tosa_kernels::Tensor;
use tosa_numpy::Array;

use crate::symbols::functions::{chosen_function, list, spelled_name};

/// A function, and the values to run it on.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    /// Without a name it is `main`, or the only public function, or the only one.
    pub function: Option<String>,
    /// One with a name goes to the argument of that name. The others fill the rest in order.
    pub arrays: Vec<Array>,
}

impl Arguments {
    /// The function under `root` that is meant.
    pub(crate) fn function<'m>(&self, root: OpRef<'m>) -> Result<OpRef<'m>, Diagnostic> {
        chosen_function(root, self.function.as_deref(), "--run=NAME")
    }

    /// A tensor for each argument of `function`.
    pub(crate) fn bind(&self, function: OpRef<'_>) -> Result<evaluate::Tensors, Diagnostic> {
        let parameters: Vec<_> = func::arguments(function).collect();
        let stated = func::argument_names(function);
        let names: Vec<_> =
            parameters.iter().zip(stated).map(|(&it, stated)| names(it, stated)).collect();
        let describe = |position: usize| {
            format!("argument {position} ('{}') of {}", names[position][0], spelled_name(function))
        };
        let error = |message| Diagnostic::error(function.location(), message);

        let mut given = vec![None; parameters.len()];
        for (array, name) in self.arrays.iter().filter_map(|it| Some((it, it.name.as_ref()?))) {
            // A name that the model states counts before one that another argument has by position.
            let ranks = names.iter().map(|own| own.iter().position(|it| it == name));
            let ranks = ranks.enumerate().filter_map(|(position, rank)| Some((rank?, position)));
            let Some((_, position)) = ranks.min() else {
                let known = list(names.iter().map(|own| format!("'{}'", own[0])));
                let function = spelled_name(function);
                return Err(error(format!("{function} has no argument '{name}'; it has {known}")));
            };
            if given[position].replace(array).is_some() {
                return Err(error(format!("{} has two inputs", describe(position))));
            }
        }
        if self.arrays.len() > parameters.len() {
            let (wanted, found, function) =
                (parameters.len(), self.arrays.len(), spelled_name(function));
            return Err(error(format!(
                "{function} has {wanted} argument(s), but {found} input(s)"
            )));
        }
        let mut unnamed = self.arrays.iter().filter(|array| array.name.is_none());
        let bind = |(position, (&parameter, given)): (usize, (&ValueRef<'_>, Option<&Array>))| {
            let problem = match given.or_else(|| unnamed.next()) {
                Some(array) => match to_tensor(array, parameter) {
                    Ok(tensor) => return Ok(tensor),
                    Err(why) => format!("but its input is {array}: {why}"),
                },
                None => "but no input".to_owned(),
            };
            Err(error(format!("{} has type '{}', {problem}", describe(position), parameter.ty())))
        };
        parameters.iter().zip(given).enumerate().map(bind).collect()
    }
}

fn to_tensor(array: &Array, parameter: ValueRef<'_>) -> Result<Tensor, String> {
    let element = evaluate::element_type(parameter.ty()).map_err(|error| error.to_string())?;
    let tensor = array.to_tensor(element).map_err(|error| error.to_string())?;
    match evaluate::has_type(&tensor, parameter.ty()) {
        true => Ok(tensor),
        false => Err("the shapes differ".to_owned()),
    }
}

/// All that an argument may be called, the most telling first.
fn names(parameter: ValueRef<'_>, stated: Option<&[u8]>) -> Vec<String> {
    let (module, location) = (parameter.module(), parameter.location());
    let located = location.attr().and_then(|attr| match module.attr(attr).data() {
        AttrData::Location(LocationData::Name { name, .. }) => Some(&name[..]),
        _ => None,
    });
    let text =
        location.offset().and_then(|at| module.source().bytes().get(at..)?.strip_prefix(b"%"));
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte);
    let written = text.and_then(|text| text.split(|byte| !is_in_name(byte)).next());
    let own = [stated, written, located].into_iter().flatten();
    // As MLIR, `numpy.savez` and Arm's serializer number them.
    let numbered =
        ["arg", "arr_", "TosaInput_"].map(|stem| format!("{stem}{}", parameter.position()));
    own.map(|name| String::from_utf8_lossy(name).into_owned()).chain(numbered).collect()
}
