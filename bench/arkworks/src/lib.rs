//! arkworks for JavaScript. Values stay in this module's memory, so that no timed call converts any.

use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{BigInteger, Field, PrimeField};
use std::any::Any;
use wasm_bindgen::prelude::*;

/// A point, a scalar, an element of GT, or a list of these.
#[wasm_bindgen]
pub struct Value(Box<dyn Any>);

impl Value {
    fn new<T: Any>(content: T) -> Value {
        Value(Box::new(content))
    }

    fn get<T: Any>(&self) -> &T {
        self.0
            .downcast_ref()
            .expect_throw("a value of another kind")
    }
}

/// Elements of any field, from their coefficients as big-endian integers of equal length.
fn read<F: Field>(bytes: &[u8]) -> Vec<F> {
    let size = (F::BasePrimeField::MODULUS_BIT_SIZE as usize).div_ceil(8);
    let element = |bytes: &[u8]| {
        let coefficients = bytes.chunks(size).map(PrimeField::from_be_bytes_mod_order);
        F::from_base_prime_field_elems(coefficients).unwrap_throw()
    };
    bytes
        .chunks(size * F::extension_degree() as usize)
        .map(element)
        .collect()
}

fn write<F: Field>(elements: &[F]) -> Vec<u8> {
    let coefficients = elements.iter().flat_map(F::to_base_prime_field_elements);
    coefficients
        .flat_map(|c| c.into_bigint().to_bytes_be())
        .collect()
}

/// G1 or G2. Points come as lists, and one point is a list of one.
#[wasm_bindgen]
pub struct Group {
    points: fn(&[u8]) -> Value,
    append: fn(&mut Value, &Value),
    coordinates: fn(&Value) -> Vec<u8>,
    scalars: fn(&[u8]) -> Value,
    multiply: fn(&Value, &Value) -> Value,
    msm: fn(&Value, &Value) -> Value,
}

fn group<C: SWCurveConfig>() -> Group {
    Group {
        points: |bytes| {
            let point = |xy: &[C::BaseField]| Affine::<C>::new_unchecked(xy[0], xy[1]);
            Value::new(read(bytes).chunks(2).map(point).collect::<Vec<_>>())
        },
        append: |list, more| {
            let list = list.0.downcast_mut::<Vec<Affine<C>>>().unwrap_throw();
            list.extend(more.get::<Vec<Affine<C>>>())
        },
        coordinates: |result| {
            let (x, y) = result
                .get::<Projective<C>>()
                .into_affine()
                .xy()
                .unwrap_throw();
            write(&[x, y])
        },
        scalars: |bytes| Value::new(read::<C::ScalarField>(bytes)),
        multiply: |point, scalar| {
            let point = point.get::<Vec<Affine<C>>>()[0].into_group();
            Value::new(point * scalar.get::<Vec<C::ScalarField>>()[0])
        },
        msm: |points, scalars| {
            let (points, scalars) = (points.get::<Vec<_>>(), scalars.get::<Vec<_>>());
            Value::new(Projective::<C>::msm_unchecked(points, scalars))
        },
    }
}

#[wasm_bindgen]
impl Group {
    pub fn points(&self, coordinates: &[u8]) -> Value {
        (self.points)(coordinates)
    }
    pub fn append(&self, list: &mut Value, more: &Value) {
        (self.append)(list, more)
    }
    pub fn scalars(&self, bytes: &[u8]) -> Value {
        (self.scalars)(bytes)
    }
    /// Of a result of `multiply` or `msm`.
    pub fn coordinates(&self, result: &Value) -> Vec<u8> {
        (self.coordinates)(result)
    }
    pub fn multiply(&self, point: &Value, scalar: &Value) -> Value {
        (self.multiply)(point, scalar)
    }
    pub fn msm(&self, points: &Value, scalars: &Value) -> Value {
        (self.msm)(points, scalars)
    }
}

/// The pairing of one curve. Its points are made by the curve's two groups.
#[wasm_bindgen]
pub struct Curve {
    groups: [fn() -> Group; 2],
    product: fn(&Value, &Value) -> Value,
    prepare: fn(&Value) -> Value,
    prepared_pairing: fn(&Value, &Value) -> Value,
    pow: fn(&Value, &Value) -> Value,
    coefficients: fn(&Value) -> Vec<u8>,
}

fn curve<E: Pairing>(groups: [fn() -> Group; 2]) -> Curve {
    Curve {
        groups,
        product: |g1s, g2s| {
            let (g1s, g2s) = (g1s.get::<Vec<E::G1Affine>>(), g2s.get::<Vec<E::G2Affine>>());
            Value::new(E::multi_pairing(g1s.iter().copied(), g2s.iter().copied()))
        },
        prepare: |g2| Value::new(E::G2Prepared::from(g2.get::<Vec<E::G2Affine>>()[0])),
        prepared_pairing: |g1, lines| {
            let g1 = g1.get::<Vec<E::G1Affine>>()[0];
            Value::new(E::pairing(g1, lines.get::<E::G2Prepared>().clone()))
        },
        pow: |element, exponent| {
            Value::new(
                *element.get::<PairingOutput<E>>() * exponent.get::<Vec<E::ScalarField>>()[0],
            )
        },
        coefficients: |element| write(&[element.get::<PairingOutput<E>>().0]),
    }
}

#[wasm_bindgen]
impl Curve {
    /// By pairkit's name of the curve.
    pub fn named(name: &str) -> Option<Curve> {
        use {ark_bls12_381 as bls, ark_bn254 as bn};
        match name {
            "bls12-381" => Some(curve::<bls::Bls12_381>([
                group::<bls::g1::Config>,
                group::<bls::g2::Config>,
            ])),
            "bn254" => Some(curve::<bn::Bn254>([
                group::<bn::g1::Config>,
                group::<bn::g2::Config>,
            ])),
            _ => None,
        }
    }
    /// G1 for 1, G2 for 2.
    pub fn group(&self, number: usize) -> Group {
        self.groups[number - 1]()
    }
    pub fn product(&self, g1s: &Value, g2s: &Value) -> Value {
        (self.product)(g1s, g2s)
    }
    pub fn prepare(&self, g2: &Value) -> Value {
        (self.prepare)(g2)
    }
    pub fn prepared_pairing(&self, g1: &Value, lines: &Value) -> Value {
        (self.prepared_pairing)(g1, lines)
    }
    pub fn pow(&self, element: &Value, exponent: &Value) -> Value {
        (self.pow)(element, exponent)
    }
    pub fn coefficients(&self, element: &Value) -> Vec<u8> {
        (self.coefficients)(element)
    }
}
