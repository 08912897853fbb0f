//! Times mcl and blst for main.ts, in the protocol of timers.ts. All points are affine.
use mcl_rust as mcl;
use std::hint::black_box;

const LIST_PAIRS: usize = 20;

/// Computes the product of the pairings of the first so many pairs.
type Product = Box<dyn Fn(usize)>;

extern "C" {
    // The crate links this function of mcl, but does not wrap it.
    fn mclBn_millerLoopVec(out: *mut mcl::GT, p: *const mcl::G1, q: *const mcl::G2, count: usize);
}

fn mcl_product(curve: &str) -> Product {
    assert!(mcl::init(match curve {
        "bls12-381" => mcl::CurveType::BLS12_381,
        "bn254" => mcl::CurveType::SNARK,
        _ => mcl::CurveType::BN254,
    }));
    let mut p = vec![mcl::G1::zero(); LIST_PAIRS];
    let mut q = vec![mcl::G2::zero(); LIST_PAIRS];
    for k in 0..LIST_PAIRS {
        let (mut g1, mut g2) = (mcl::G1::zero(), mcl::G2::zero());
        assert!(g1.set_hash_of(&[k as u8]) && g2.set_hash_of(&[k as u8]));
        mcl::G1::normalize(&mut p[k], &g1);
        mcl::G2::normalize(&mut q[k], &g2);
    }
    Box::new(move |count| {
        let (mut miller, mut result) = (mcl::GT::zero(), mcl::GT::zero());
        if count == 1 {
            mcl::pairing(&mut result, &p[0], &q[0]);
        } else {
            unsafe { mclBn_millerLoopVec(&mut miller, p.as_ptr(), q.as_ptr(), count) };
            mcl::final_exp(&mut result, &miller);
        }
        assert!(!result.is_zero());
    })
}

/// blst takes the same time on all points, so the generators stand for every pair.
fn blst_product() -> Product {
    Box::new(|count| unsafe {
        let p = [blst::blst_p1_affine_generator(); LIST_PAIRS];
        let q = [blst::blst_p2_affine_generator(); LIST_PAIRS];
        let (mut miller, mut result) = Default::default();
        blst::blst_miller_loop_n(&mut miller, q.as_ptr(), p.as_ptr(), count);
        blst::blst_final_exp(&mut result, &miller);
        black_box(result);
    })
}

fn nanoseconds() -> i64 {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    now.tv_sec * 1_000_000_000 + now.tv_nsec
}

fn main() {
    println!("bls12-381/mcl bn254/mcl bn254n/mcl bls12-381/blst");
    let blst = blst_product();
    // mcl has one curve at a time.
    let mut mcl_curve = String::from("bn254n");
    let mut mcl = mcl_product(&mcl_curve);
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let [curve, contender, operation, count] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("not a request: {line}");
        };
        if contender == "mcl" && curve != mcl_curve {
            (mcl_curve, mcl) = (curve.into(), mcl_product(curve));
        }
        let product = if contender == "mcl" { &mcl } else { &blst };
        let pairs = if operation == "product" {
            LIST_PAIRS
        } else {
            1
        };
        let start = nanoseconds();
        for _ in 0..count.parse::<u32>().unwrap() {
            product(pairs);
        }
        println!("{}", nanoseconds() - start);
    }
}
