//! blst runs in constant time, so the generators stand for every point.
use crate::Call;
use blst::*;
use std::ptr::null;

const SCALAR: [u8; 32] = [0x5b; 32];

macro_rules! group {
    ($find:ident, $generator:ident, $multiply:ident, $hash:ident, $compress:ident,
     $uncompress:ident, $is_member:ident) => {
        unsafe fn $find(call: &str, size: usize) -> Option<Call> {
            let (mut r, mut affine, mut bytes) = (Default::default(), Default::default(), [0; 96]);
            $compress(bytes.as_mut_ptr(), $generator());
            Some(match call {
                "multiply" | "multiply_vartime" => {
                    Box::new(move || $multiply(&mut r, $generator(), SCALAR.as_ptr(), 255))
                }
                "map_to_curve" => Box::new(move || {
                    $hash(&mut r, bytes.as_ptr(), 32, SCALAR.as_ptr(), 8, null(), 0)
                }),
                "decode" | "decode_many" => Box::new(move || {
                    for _ in 0..size {
                        let status = $uncompress(&mut affine, bytes.as_ptr());
                        assert!(status == BLST_ERROR::BLST_SUCCESS && $is_member(&affine));
                    }
                }),
                _ => return None,
            })
        }
    };
}

group! {
    find_in_g1, blst_p1_generator, blst_p1_mult, blst_hash_to_g1,
    blst_p1_compress, blst_p1_uncompress, blst_p1_affine_in_g1
}
group! {
    find_in_g2, blst_p2_generator, blst_p2_mult, blst_hash_to_g2,
    blst_p2_compress, blst_p2_uncompress, blst_p2_affine_in_g2
}

unsafe fn find_in_gt(call: &str, size: usize) -> Option<Call> {
    let p = vec![blst_p1_affine_generator(); size];
    let q = vec![blst_p2_affine_generator(); size];
    let (mut miller, mut result) = Default::default();
    match call {
        "pairing" | "pairing_product" | "pairing_check" => Some(Box::new(move || {
            blst_miller_loop_n(&mut miller, q.as_ptr(), p.as_ptr(), size);
            blst_final_exp(&mut result, &miller);
        })),
        _ => None,
    }
}

pub fn find(group: &str, call: &str, size: usize) -> Option<Call> {
    unsafe {
        match group {
            "G1" => find_in_g1(call, size),
            "G2" => find_in_g2(call, size),
            _ => find_in_gt(call, size),
        }
    }
}
