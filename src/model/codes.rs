//! Enums whose variants each have a stable code.

/// Declares each variant once, with the code that it is stored and shown as.
macro_rules! codes {
    ($(#[$doc:meta])* pub enum $enum:ident { $($name:ident = $code:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $enum {
            $(#[serde(rename = $code)] $name),*
        }

        impl $enum {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn code(self) -> &'static str {
                match self { $(Self::$name => $code),* }
            }
        }
    };
}

pub(crate) use codes;
