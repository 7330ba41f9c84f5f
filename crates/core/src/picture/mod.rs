//! Pictures of boards and plans.
