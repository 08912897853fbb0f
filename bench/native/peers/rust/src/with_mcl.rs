use crate::{list, Call};
use mcl_rust::{self as mcl, Fr, G1, G2, GT};
use std::hint::black_box;
use std::sync::Mutex;

extern "C" {
    // The crate links these functions of mcl, but does not wrap them.
    fn mclBn_millerLoopVec(out: *mut GT, p: *const G1, q: *const G2, count: usize);
    fn mclBn_setMapToMode(mode: i32) -> i32;
    fn mclBn_verifyOrderG1(verify: i32);
    fn mclBn_verifyOrderG2(verify: i32);
    fn mclBnG1_mulCT(out: *mut G1, point: *const G1, scalar: *const Fr);
    fn mclBnG2_mulCT(out: *mut G2, point: *const G2, scalar: *const Fr);
}

const RFC_9380: i32 = 5;

/// mcl has one curve at a time.
fn choose(curve: &str) {
    static CURRENT: Mutex<String> = Mutex::new(String::new());
    let mut current = CURRENT.lock().unwrap();
    if *current == curve {
        return;
    }
    *current = curve.into();
    assert!(mcl::init(match curve {
        "bls12-381" => mcl::CurveType::BLS12_381,
        "bn254" => mcl::CurveType::SNARK,
        _ => mcl::CurveType::BN254,
    }));
    unsafe {
        assert!(curve != "bls12-381" || mclBn_setMapToMode(RFC_9380) == 0);
        mclBn_verifyOrderG1((curve == "bls12-381").into());
        mclBn_verifyOrderG2(1);
    }
}

fn scalar(k: usize) -> Fr {
    let mut value = Fr::zero();
    assert!(value.set_hash_of(&k.to_le_bytes()));
    value
}

macro_rules! group {
    ($points:ident, $find:ident, $G:ident, $secret_multiply:ident) => {
        fn $points(size: usize) -> Vec<$G> {
            list(size, |k| {
                let (mut hashed, mut affine) = ($G::zero(), $G::zero());
                assert!(hashed.set_hash_of(&k.to_le_bytes()));
                $G::normalize(&mut affine, &hashed);
                affine
            })
        }

        fn $find(curve: &str, call: &str, size: usize) -> Option<Call> {
            let p = $points(size);
            let k: Vec<Fr> = (0..size).map(scalar).collect();
            let bytes: Vec<Vec<u8>> = p.iter().map(|point| point.serialize()).collect();
            let mut r = $G::zero();
            let a = &p[0] + &p[0];
            let b = &a + &a;
            Some(match call {
                "is_identity" => Box::new(move || _ = black_box(a.is_zero())),
                "equals" => Box::new(move || _ = black_box(a == b)),
                "add" => Box::new(move || $G::add(&mut r, &a, &b)),
                "subtract" => Box::new(move || $G::sub(&mut r, &a, &b)),
                "negate" => Box::new(move || $G::neg(&mut r, &a)),
                "double" => Box::new(move || $G::dbl(&mut r, &a)),
                "multiply" => Box::new(move || unsafe { $secret_multiply(&mut r, &p[0], &k[0]) }),
                "multiply_vartime" => Box::new(move || $G::mul(&mut r, &p[0], &k[0])),
                "sum" => Box::new(move || p.iter().for_each(|point| r += point)),
                "msm_vartime" => Box::new(move || $G::mul_vec(&mut r, &p, &k)),
                "map_to_curve" if curve == "bls12-381" => {
                    Box::new(move || assert!(r.set_hash_of(b"message")))
                }
                "encode" => Box::new(move || _ = black_box(a.serialize())),
                "decode" | "decode_many" => {
                    Box::new(move || assert!(bytes.iter().all(|one| r.deserialize(one))))
                }
                _ => return None,
            })
        }
    };
}

group!(points_of_g1, find_in_g1, G1, mclBnG1_mulCT);
group!(points_of_g2, find_in_g2, G2, mclBnG2_mulCT);

fn find_in_gt(call: &str, size: usize) -> Option<Call> {
    let (p, q, k) = (points_of_g1(size), points_of_g2(size), scalar(0));
    let (mut miller, mut a, mut r) = (GT::zero(), GT::zero(), GT::zero());
    mcl::miller_loop(&mut miller, &p[0], &q[0]);
    mcl::final_exp(&mut a, &miller);
    let finishes = call != "miller_loop";
    Some(match call {
        "add" => Box::new(move || GT::mul(&mut r, &a, &a)),
        "negate" => Box::new(move || GT::inv(&mut r, &a)),
        "double" => Box::new(move || GT::sqr(&mut r, &a)),
        "multiply_vartime" => Box::new(move || GT::pow(&mut r, &a, &k)),
        "encode" => Box::new(move || _ = black_box(a.serialize())),
        "final_exponentiate" => Box::new(move || mcl::final_exp(&mut r, &miller)),
        "pairing" | "pairing_each" => {
            Box::new(move || (0..size).for_each(|i| mcl::pairing(&mut r, &p[i], &q[i])))
        }
        "pairing_product" | "pairing_check" | "miller_loop" => Box::new(move || {
            unsafe { mclBn_millerLoopVec(&mut miller, p.as_ptr(), q.as_ptr(), size) };
            if finishes {
                mcl::final_exp(&mut r, &miller);
            }
        }),
        _ => return None,
    })
}

pub fn find(curve: &str, group: &str, call: &str, size: usize) -> Option<Call> {
    choose(curve);
    match group {
        "G1" => find_in_g1(curve, call, size),
        "G2" => find_in_g2(curve, call, size),
        _ => find_in_gt(call, size),
    }
}
