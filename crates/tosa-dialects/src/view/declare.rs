//! The macro that declares a view.

/// Declares a view: a struct with a method for each name, and the [`Schema`](super::Schema) that
/// entries take with [`OpDef::view`](crate::OpDef::view).
///
/// ```text
/// view! {
///     /// What has this view.
///     Name: Base {
///         operands { input: TENSOR, list[..]: TENSOR, zero_point[const]: ZERO_POINT }
///         results { output: TENSOR }
///         properties { pad: Array<4>, input_unsigned: Flag [since(Llvm23)] }
///         regions { body }
///     }
/// }
/// ```
///
/// Each part may be left out. Operands follow those of the base, and the other parts take the place
/// of its own. `[..]` marks a variadic list, and `[const]` an operand that the specification wants
/// constant. A property has a [`PropertyType`](super::PropertyType), and then any methods of
/// [`Property`](crate::Property).
macro_rules! view {
    ($(
        $(#[$doc:meta])*
        $View:ident $(: $Base:ident)? {
            $(operands { $($operand:ident $([$mark:tt])?: $operand_type:expr),+ $(,)? })?
            $(results { $($result:ident $([$many:tt])?: $result_type:expr),+ $(,)? })?
            $(properties {
                $($property:ident: $Type:ty $([$($method:ident($($argument:expr),*)),+])?),+ $(,)?
            })?
            $(regions { $($region:ident),+ })?
        }
    )+) => {$(
        $(#[$doc])*
        pub struct $View<'m, S = ::tosa_ir::OpRef<'m>>(
            view!(@inner 'm S $($Base)?),
            ::std::marker::PhantomData<&'m ()>,
        );

        impl<S: Copy> Clone for $View<'_, S> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<S: Copy> Copy for $View<'_, S> {}

        impl<'m, S> ::std::ops::Deref for $View<'m, S> {
            type Target = view!(@inner 'm S $($Base)?);

            #[inline(always)]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl<'m> $crate::View<'m> for $View<'m> {
            const SCHEMA: &'static $crate::view::Schema = {
                use $crate::def::ValueDecl;
                use $crate::view::*;

                const BASE: Option<&Schema> = view!(@base $($Base)?);
                const INHERITED: &Schema = if let Some(base) = BASE { base } else { Schema::EMPTY };
                const OWN: &[ValueDecl] = &[$($(view!(@declare $operand $operand_type, $($mark)?)),+)?];
                static SCHEMA: Schema = Schema {
                    base: BASE,
                    operands: &joined::<{ INHERITED.operands.len() + OWN.len() }>(INHERITED.operands, OWN),
                    results: own_or(
                        &const { [$($(view!(@declare $result $result_type, $($many)?)),+)?] },
                        INHERITED.results,
                    ),
                    properties: own_or(
                        &const {
                            [$($($crate::Property {
                                name: unraw(stringify!($property)),
                                ..<$Type as PropertyType>::DECLARATION
                            }$($(.$method($($argument),*))+)?),+)?]
                        },
                        INHERITED.properties,
                    ),
                    regions: own_or(&[$($(stringify!($region)),+)?], INHERITED.regions),
                };
                &SCHEMA
            };

            #[inline(always)]
            fn assume(op: ::tosa_ir::OpRef<'m>) -> Self {
                Self::new(op)
            }

            #[inline(always)]
            fn op(self) -> ::tosa_ir::OpRef<'m> {
                self.source()
            }
        }

        impl<'m, S: $crate::view::Operands> $View<'m, S> {
            /// The view of an op that is known to have it, or of what stands for its operands.
            #[inline(always)]
            pub fn new(source: S) -> Self {
                let schema = <$View as $crate::View>::SCHEMA;
                debug_assert!(source.entry().is_none_or(|def| def.has_view(schema)));
                Self::wrap(source)
            }

            #[inline(always)]
            pub(crate) const fn wrap(source: S) -> Self {
                Self($($Base::wrap)?(source), ::std::marker::PhantomData)
            }

            #[inline(always)]
            pub(crate) fn source(self) -> S {
                view!(@source self $($Base)?)
            }

            $($(view!(@operand $View $operand $($mark)?);)+)?
        }

        impl<'m> $View<'m> {
            /// Where the operands and properties are.
            pub const FIELDS: $View<'static, $crate::view::Fields> =
                $View::wrap($crate::view::Fields(<$View as $crate::View>::SCHEMA.operands.len()));

            $($(view!(@result $View $result $($many)?);)+)?

            $($(
                pub fn $region(self) -> ::tosa_ir::RegionRef<'m> {
                    const NAMES: &[&str] = <$View as $crate::View>::SCHEMA.regions;
                    self.source().region(const { $crate::view::region_number(NAMES, stringify!($region)) })
                }
            )+)?

            $(
                /// The dictionary for a new op.
                pub fn properties(
                    context: &::tosa_ir::Context,
                    $($property: <$Type as $crate::view::PropertyType>::Argument<'_>),+
                ) -> ::tosa_ir::Attr {
                    $crate::view::dictionary(context, &[$((
                        Self::FIELDS.$property().name,
                        <$Type as $crate::view::PropertyType>::write(context, $property),
                    )),+])
                }
            )?
        }

        $(
            impl<'m, S: $crate::view::Operands + $crate::Properties<'m>> $View<'m, S> {$(
                #[inline]
                pub fn $property(self) -> <$Type as $crate::view::PropertyType>::Value<'m> {
                    $View::FIELDS.$property().get(self.source())
                }
            )+}

            impl $View<'_, $crate::view::Fields> {$(
                #[inline(always)]
                pub fn $property(self) -> $crate::view::Field<$Type> {
                    $crate::view::Field::named(const { $crate::view::unraw(stringify!($property)) })
                }
            )+}
        )?
    )+};

    (@inner $m:lifetime $S:ident) => { $S };
    (@inner $m:lifetime $S:ident $Base:ident) => { $Base<$m, $S> };

    (@base) => { None };
    (@base $Base:ident) => { Some(<$Base as $crate::View>::SCHEMA) };

    (@source $view:ident) => { $view.0 };
    (@source $view:ident $Base:ident) => { $view.0.source() };

    (@declare $name:ident $ty:expr,) => { $crate::def::constraint::one(stringify!($name), $ty) };
    (@declare $name:ident $ty:expr, ..) => { $crate::def::constraint::many(stringify!($name), $ty) };
    (@declare $name:ident $ty:expr, const) => { view!(@declare $name $ty,).constant() };

    (@place $View:ident $list:ident $name:ident) => {{
        const PLACE: $crate::view::Place =
            $crate::view::Place::of(<$View as $crate::View>::SCHEMA.$list, stringify!($name));
        PLACE
    }};

    (@operand $View:ident $name:ident ..) => {
        #[inline]
        pub fn $name(self) -> impl ::tosa_ir::List<S::Operand> + use<'m, S> {
            let source = self.source();
            let positions = view!(@place $View operands $name).positions(source.operand_count());
            positions.map(move |position| source.operand(position))
        }
    };
    (@operand $View:ident $name:ident $(const)?) => {
        #[inline]
        pub fn $name(self) -> S::Operand {
            let source = self.source();
            source.operand(view!(@place $View operands $name).position(|| source.operand_count()))
        }
    };

    (@result $View:ident $name:ident ..) => {
        #[inline]
        pub fn $name(self) -> impl ::tosa_ir::List<::tosa_ir::ValueRef<'m>> + use<'m> {
            let op = self.source();
            view!(@place $View results $name).positions(op.result_count()).map(move |at| op.result(at))
        }
    };
    (@result $View:ident $name:ident) => {
        #[inline]
        pub fn $name(self) -> ::tosa_ir::ValueRef<'m> {
            let op = self.source();
            op.result(view!(@place $View results $name).position(|| op.result_count()))
        }
    };
}

pub(crate) use view;
