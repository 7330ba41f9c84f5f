//! The chapters of wordings, built into the program.

macro_rules! chapter {
    ($name:literal) => {
        [
            include_str!(concat!("../catalogue/en/", $name, ".ftl")),
            include_str!(concat!("../catalogue/ko/", $name, ".ftl")),
        ]
    };
}

/// Each chapter in English and in Korean.
pub(crate) const CHAPTERS: &[[&str; 2]] = &[
    chapter!("common"),
    chapter!("limits"),
    chapter!("reading"),
    chapter!("lights"),
    chapter!("pictures"),
    chapter!("explain"),
    chapter!("package"),
    #[cfg(feature = "pipes")]
    chapter!("pipes"),
    #[cfg(feature = "screenshot")]
    chapter!("screenshot"),
    #[cfg(feature = "judge")]
    chapter!("judge"),
    #[cfg(feature = "judge")]
    chapter!("editorial"),
    #[cfg(feature = "command")]
    chapter!("command/common"),
    #[cfg(feature = "command")]
    chapter!("command/help"),
    #[cfg(feature = "command")]
    chapter!("command/input"),
    #[cfg(feature = "command")]
    chapter!("command/judge"),
    #[cfg(feature = "command")]
    chapter!("command/lights"),
    #[cfg(feature = "command")]
    chapter!("command/pipes"),
    #[cfg(feature = "command")]
    chapter!("command/python"),
];
