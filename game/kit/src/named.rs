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
