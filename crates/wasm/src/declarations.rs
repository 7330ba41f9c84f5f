//! The library's options and answers in TypeScript.

use std::collections::BTreeMap;

use gridmend_core::explain::Explained;
use gridmend_core::picture::Geometry;
use gridmend_core::pipes;
use gridmend_core::{Diagnostic, lights};
use gridmend_messages::Language;
use ts_rs::{Config, TS, TypeVisitor};

use crate::reader::{LightsReading, PipesReading, RuleOptions};

struct Declared {
    config: Config,
    /// The Rust type behind each name, and its declaration.
    types: BTreeMap<String, (&'static str, String)>,
}

impl TypeVisitor for Declared {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a name of its own has a file.
        if T::output_path().is_none() {
            return;
        }
        let (name, source) = (T::ident(&self.config), std::any::type_name::<T>());
        if let Some((first, _)) = self.types.get(&name) {
            return assert_eq!(*first, source, "two types are both called {name}");
        }
        let text = format!(
            "{}export {}\n\n",
            T::docs().unwrap_or_default(),
            T::decl(&self.config)
        );
        self.types.insert(name, (source, text));
        T::visit_dependencies(self);
    }
}

/// A module that declares every request and reply, and all that they hold.
pub fn declarations() -> String {
    let mut declared = Declared {
        config: Config::new().with_large_int("number"),
        types: BTreeMap::new(),
    };
    macro_rules! declare {
        ($($kind:ty),* $(,)?) => { $(declared.visit::<$kind>();)* };
    }
    declare!(
        Diagnostic,
        Explained,
        Geometry,
        Language,
        gridmend_core::format::Data,
        gridmend_core::format::ReadOptions,
        RuleOptions,
        LightsReading,
        PipesReading
    );
    declare!(
        lights::SolveOptions,
        lights::Hint,
        lights::Pressed,
        lights::ChaseStep,
        lights::Attempt,
        lights::Verification,
        lights::GenerateOptions,
        lights::Pack,
        lights::AnalyzeOptions,
        lights::Analysis,
        lights::Answers,
        lights::Rules,
        crate::lights::LightsShowOptions
    );
    declare!(
        pipes::SolveOptions,
        pipes::Checked,
        pipes::Drag,
        pipes::Review,
        pipes::GenerateOptions,
        pipes::Pack,
        crate::pipes::TextForm
    );
    declare!(
        crate::practice::Exercise,
        crate::practice::Lesson,
        crate::practice::Ran,
        crate::practice::Turn,
        crate::practice::Judgement
    );
    let types = declared.types.into_values().map(|(_, text)| text);
    types
        .chain(["/** A cell of a plan. */\nexport type CellPlace = Position;\n".into()])
        .collect()
}
