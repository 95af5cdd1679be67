//! Enums that users spell as one word, in files and on the command line.

/// Declares such an enum. It gets `ALL`, `name`, `Display`, and a `FromStr` and serde support that
/// ignore letter case and list the choices when a word is wrong.
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $enum:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, schemars::JsonSchema)]
        pub enum $enum {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant),+
        }

        impl $enum {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::language::Text;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word.trim()));
                found.ok_or_else(|| {
                    let word = $crate::core::words::quoted(word);
                    let choices = [$($name),+].join(", ");
                    $crate::language::tr!("{word} is not one of {choices}", word, choices)
                })
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = <String as serde::Deserialize>::deserialize(deserializer)?;
                word.parse().map_err(|cause| $crate::core::level::Complaint::Wrong(cause).raised())
            }
        }
    };
}

pub(crate) use named_enum;
