//! Whole programs fit the published thread, with the values that they hold between calls.

use bike_core::ring::{Inverter, Ring};
use bike_core::{Backend, Bike5, DecapsulationKey, Kem, Level, v5_2};
use bike_testkit::in_smallest_thread;

#[test]
fn the_largest_ring_fits_the_smallest_thread() {
    for backend in Backend::available() {
        for inverter in [Inverter::Fermat, Inverter::Safegcd] {
            in_smallest_thread(move || {
                let ring = Ring::new(65521).unwrap().with_backend(backend);
                let [mut a, mut inverse, mut product] = [(); 3].map(|()| vec![0; 8191]);
                ring.sparse_element(&[0, 1, 2], &mut a);
                assert!(bool::from(ring.invert_with(inverter, &a, &mut inverse)));
                ring.multiply(&a, &inverse, &mut product);
                assert!(product[0] == 1 && product[1..].iter().all(|&byte| byte == 0));
            });
        }
    }
}

#[test]
fn the_life_of_a_level_5_key_fits_the_smallest_thread() {
    macro_rules! life {
        ($generate:expr, $scheme:ty) => {
            in_smallest_thread(|| {
                let (key, public) = $generate;
                let again = DecapsulationKey::<$scheme>::from_bytes(&key.to_bytes()).unwrap();
                let (ciphertext, sent) = public.encapsulate();
                assert_eq!(again.decapsulate(&ciphertext), sent);
            })
        };
    }
    life!(Bike5::generate_keypair(), Bike5);
    life!(v5_2::Bike5::generate_keypair(), v5_2::Bike5);
    in_smallest_thread(|| {
        let (key, public) = Level::L5.generate_keypair();
        let again = DecapsulationKey::<Level>::from_der(&key.to_der()).unwrap();
        let (ciphertext, sent) = public.encapsulate();
        assert_eq!(again.decapsulate(&ciphertext), Ok(sent));
    });
}
