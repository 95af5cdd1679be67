//! The named colours of the dark and the light theme.

/// Red, green, blue and opacity, not premultiplied.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// Blends this colour with `other`. A `share` of 1 gives `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            f32::from(self.0[index]) * (1.0 - share) + f32::from(other.0[index]) * share
        };
        Self(std::array::from_fn(|index| channel(index).round() as u8))
    }
}

macro_rules! palette {
    ($($(#[$doc:meta])* $name:ident: $dark:literal, $light:literal;)+) => {
        /// Every colour that gridsmith draws with. Shades are mixed from these.
        #[derive(Debug, PartialEq, Eq)]
        pub struct Palette {
            $($(#[$doc])* pub $name: Colour,)+
        }

        #[allow(clippy::unreadable_literal, reason = "colours are known by their six digits")]
        impl Palette {
            pub const DARK: Self = Self { $($name: Colour::hex($dark),)+ };
            pub const LIGHT: Self = Self { $($name: Colour::hex($light),)+ };
        }
    };
}

palette! {
    /// This surrounds the board.
    backdrop: 0x101216, 0xe4e7ec;
    panel: 0x191c22, 0xf7f8fa;
    /// Buttons and cards on a panel use this.
    raised: 0x262a33, 0xe8ebf0;
    hovered: 0x323743, 0xdadee6;
    /// Text fields and code use this.
    sunken: 0x121419, 0xffffff;
    border: 0x2d323c, 0xd0d5de;
    text_strong: 0xf0f2f6, 0x14171d;
    text: 0xc3c9d4, 0x343a46;
    text_weak: 0x8e97a7, 0x5d6675;
    accent: 0x6aa5ff, 0x1f62d6;
    on_accent: 0x0b1424, 0xffffff;
    error: 0xff7b7b, 0xc42b35;
    warning: 0xf2bd57, 0x935d00;
    success: 0x5fd394, 0x15763f;

    /// Empty cells use this.
    floor: 0x1e222a, 0xffffff;
    grid_line: 0x2b303b, 0xe1e5eb;
    /// Barriers and stones use this.
    wall: 0x76829a, 0x667188;
    grass: 0x2c4a38, 0xcfe9c6;
    /// These two are near black and near white in both themes, for eyes, bombs and holes.
    ink: 0x0c0e12, 0x1b1f27;
    paper: 0xf7f8fa, 0xffffff;
    red: 0xf2606a, 0xe0404c;
    orange: 0xf79448, 0xe9741c;
    yellow: 0xf5cf52, 0xd9a406;
    green: 0x4fcb86, 0x23a05c;
    teal: 0x45cbd0, 0x109aa3;
    blue: 0x5c9dff, 0x2f74e8;
    purple: 0xb18bfa, 0x8654e0;
    pink: 0xf78bc4, 0xdb519c;
}
