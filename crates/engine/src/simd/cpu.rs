//! Run-time detection of the processor's features, in one place.

/// The instructions that a kernel may use. Only detection can make one that claims any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu(Vectors);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Vectors {
    /// Whatever the compiler makes of plain arrays.
    Portable,
    /// With BMI1, BMI2 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// As on Skylake servers: with BW, DQ and VL, and all of the above.
    #[cfg(target_arch = "x86_64")]
    Avx512,
    /// As on Ice Lake and Zen 4: with VBMI2 and VPOPCNTDQ too.
    #[cfg(target_arch = "x86_64")]
    Avx512Popcount,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Cpu {
    /// The fastest path that this processor runs.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            macro_rules! has {
                ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
            }
            if has!("avx2", "bmi1", "bmi2", "popcnt") {
                let is_wide = has!("avx512f", "avx512bw", "avx512dq", "avx512vl");
                return Self(match (is_wide, has!("avx512vbmi2", "avx512vpopcntdq")) {
                    (true, true) => Vectors::Avx512Popcount,
                    (true, false) => Vectors::Avx512,
                    (false, _) => Vectors::Avx2,
                });
            }
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Vectors::Neon);
        }
        Self(Vectors::Portable)
    }

    /// Every path that this processor runs, so that tests cover them all.
    #[cfg(any(test, feature = "testing"))]
    pub fn all() -> Vec<Self> {
        let mut paths = vec![Self(Vectors::Portable), Self::detect()];
        #[cfg(target_arch = "x86_64")]
        paths.extend(
            [Vectors::Avx2, Vectors::Avx512]
                .into_iter()
                .filter(|&vectors| vectors < Self::detect().0)
                .map(Self),
        );
        paths.dedup();
        paths
    }

    pub(super) fn vectors(self) -> Vectors {
        self.0
    }

    /// Whether AVX2, BMI1, BMI2 and POPCNT are all there.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn has_avx2(self) -> bool {
        self.0 >= Vectors::Avx2
    }

    /// Runs portable code, compiled for this processor's vectors. Most of it counts bits, so it gets
    /// the widest ones only where they can.
    ///
    /// Only code that is inlined gains, so mark `work` and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn vectorised<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            // SAFETY: only detection of these features makes these variants.
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2 | Vectors::Avx512 => unsafe { with_avx2(work) },
            // SAFETY: likewise.
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512Popcount => unsafe { with_avx512_popcount(work) },
            _ => work(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
pub(super) fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(
    enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi2,avx512vpopcntdq"
)]
fn with_avx512_popcount<T>(work: impl FnOnce() -> T) -> T {
    work()
}
