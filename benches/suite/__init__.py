"""The benchmarks: each target beside its peer, with every answer checked."""
