//! The library's modules stand in layers, so that no imports between them run in a circle.

use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest. A module may use those of earlier layers.
const LAYERS: [&[&str]; 9] = [
    &["limits", "random", "search"],
    &["simd"],
    &["algebra"],
    &["coset", "grid"],
    &["lights", "pipes"],
    &["format"],
    &["render"],
    &["schema"],
    &["lib"],
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn a_module_uses_only_lower_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let mut uses = 0;
    for file in sources(root.clone()) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap();
        let own = top.to_str().unwrap().trim_end_matches(".rs");
        let text = fs::read_to_string(&file).unwrap();
        // Released names are re-exported from where they were, which is no use of them.
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//") && !line.starts_with("pub use "));
        for path in code.flat_map(|line| line.split("crate::").skip(1)) {
            let used = path.split(|it: char| !it.is_alphanumeric()).next().unwrap();
            if used != own && layer(used).is_some() {
                assert!(layer(used) < layer(own), "{} uses {used}", file.display());
                uses += 1;
            }
        }
    }
    assert!(uses > 50);
}
