//! Enums that stand for things which a mode loads by name, such as its clips, its sounds and its facts.

/// Declares an enum, with the name of each variant in a constant, `NAMES`, in the same order.
#[macro_export]
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $kind { $($variant),* }

        impl $kind {
            pub(crate) const NAMES: &[&str] = &[$($name),*];
        }
    };
}

/// The same, for the facts that a mode gives to [`Quest::load`](crate::Quest::load) before any others.
#[macro_export]
macro_rules! facts {
    ($(#[$doc:meta])* $kind:ident $variants:tt) => {
        $crate::named! { $(#[$doc])* $kind $variants }

        impl $kind {
            pub(crate) const fn fact(self) -> $crate::Fact {
                $crate::Fact::of_mode(self as usize)
            }
        }
    };
}

/// Has such enums index a struct, each into a list of what was loaded for its `NAMES`.
#[macro_export]
macro_rules! indexed {
    ($stock:ident { $($list:ident[$kind:ident]: $item:ty),* $(,)? }) => {
        $(impl std::ops::Index<$kind> for $stock {
            type Output = $item;

            fn index(&self, name: $kind) -> &$item {
                &self.$list[name as usize]
            }
        })*
    };
}
