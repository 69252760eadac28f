use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::*;
use crate::test_fork::take_turn;

/// The start of a public key, which is enough to tell keys apart.
type Name = [u8; 16];

fn name(public: &EncapsulationKey<Level>) -> Name {
    *public.as_bytes().first_chunk().unwrap()
}

/// Takes a key, and checks that it belongs to its public key.
fn take_checked(pool: &KeyPool) -> Name {
    let (key, public) = pool.take();
    let (ciphertext, sent) = public.encapsulate();
    assert_eq!(key.decapsulate(&ciphertext).unwrap(), sent);
    name(&public)
}

fn await_keys(pool: &KeyPool, count: usize) {
    let start = Instant::now();
    while pool.available() < count {
        assert!(start.elapsed().as_secs() < 120, "the pool did not refill");
        thread::sleep(Duration::from_millis(1));
    }
}

fn full_pool(capacity: usize) -> KeyPool {
    let pool = KeyPool::new(Level::L1, capacity).unwrap();
    await_keys(&pool, capacity);
    pool
}

#[test]
fn no_key_is_handed_out_twice_to_eight_threads() {
    const EACH: usize = 250;
    let _turn = take_turn();
    let pool = full_pool(64);
    let take_many = || Vec::from_iter((0..EACH).map(|_| take_checked(&pool)));
    let names: HashSet<Name> = thread::scope(|scope| {
        let threads = [(); 8].map(|()| scope.spawn(take_many));
        let names = threads.into_iter().map(|thread| thread.join().unwrap());
        names.flatten().collect()
    });
    assert_eq!(names.len(), 8 * EACH);
    assert!(pool.misses() < 8 * EACH as u64 - 64, "no refill was used");
}

#[test]
fn a_pool_refills_by_itself_and_never_exceeds_its_capacity() {
    let _turn = take_turn();
    for capacity in [1, 2, 7, 130] {
        let pool = KeyPool::new(Level::L1, capacity).unwrap();
        let settled = capacity - pool.shared.batch() + 1;
        for _ in 0..2 * capacity + 2 {
            await_keys(&pool, settled);
            assert!(pool.available() <= capacity);
            pool.take();
        }
        assert_eq!(pool.misses(), 0);
    }
}

#[test]
fn a_closed_pool_has_no_keys_and_no_thread_and_generates_on_the_spot() {
    let _turn = take_turn();
    // The second is closed in the middle of its first batch.
    for pool in [full_pool(4), KeyPool::new(Level::L5, 128).unwrap()] {
        pool.close();
        assert_eq!(pool.available(), 0);
        assert_eq!(Arc::strong_count(&pool.shared), 1);
        assert_ne!(take_checked(&pool), take_checked(&pool));
        assert_eq!(pool.misses(), 2);
    }
}

#[test]
fn a_capacity_out_of_range_is_refused() {
    for capacity in [0, KeyPool::MAX_CAPACITY + 1, usize::MAX] {
        let error = KeyPool::new(Level::L1, capacity).unwrap_err();
        let expected = format!("a key pool holds 1 to 16384 keys, not {capacity}");
        assert_eq!(error.to_string(), expected);
    }
}

#[cfg(unix)]
mod forks {
    use std::sync::Barrier;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::test_fork::{from_child, in_child};

    fn stocked(pool: &KeyPool) -> Vec<Name> {
        let stock = pool.shared.lock();
        stock.pairs.iter().map(|(_, public)| name(public)).collect()
    }

    #[test]
    fn nobody_uses_a_key_from_before_a_fork() {
        let _turn = take_turn();
        let pool = full_pool(4);
        let parents = stocked(&pool);
        let childs = from_child(|| take_checked(&pool));
        let grandchilds = from_child(|| from_child(|| take_checked(&pool)));
        assert!(!parents.contains(&childs) && !parents.contains(&grandchilds));
        assert_ne!(childs, grandchilds);
        for _ in &parents {
            await_keys(&pool, 1);
            assert!(!parents.contains(&take_checked(&pool)));
        }
        assert_eq!(pool.misses(), 0);
    }

    #[test]
    fn a_batch_that_was_in_the_making_at_a_fork_is_not_used() {
        let _turn = take_turn();
        let pool = full_pool(4);
        // The test takes the place of the pool's thread.
        pool.close();
        pool.shared.lock().closed = false;
        pool.shared.restock(|| {
            let batch = generate(Level::L1, 2);
            in_child(|| {});
            batch
        });
        assert_eq!(pool.available(), 0);
        pool.shared.restock(|| generate(Level::L1, 2));
        assert_eq!(pool.available(), 2);
    }

    #[test]
    fn a_childs_first_call_wipes_its_copy_of_the_stock() {
        let _turn = take_turn();
        let pool = full_pool(4);
        // Once the thread has ended, it cannot hold the lock at the fork.
        pool.close();
        pool.shared.lock().pairs.extend(generate(Level::L1, 4));
        in_child(|| {
            assert_eq!(stocked(&pool).len(), 4);
            assert_eq!(pool.available(), 0);
            assert_eq!(stocked(&pool).len(), 0);
        });
    }

    #[test]
    fn a_child_uses_and_drops_a_pool_that_another_thread_had_locked() {
        let _turn = take_turn();
        let mut pool = Some(full_pool(4));
        let parents = stocked(pool.as_ref().unwrap());
        let shared = pool.as_ref().unwrap().shared.clone();
        let step = Arc::new(Barrier::new(2));
        let holder = thread::spawn({
            let step = step.clone();
            move || {
                let _held = shared.lock();
                step.wait();
                step.wait();
            }
        });
        step.wait();
        let childs = from_child(|| {
            let pool = pool.take().unwrap();
            assert!(pool.shared.stock.try_lock().is_err());
            assert_eq!(pool.available(), 0);
            take_checked(&pool)
        });
        step.wait();
        holder.join().unwrap();
        assert!(!parents.contains(&childs));
    }

    #[test]
    fn no_key_is_handed_out_twice_across_forks_during_refills() {
        let _turn = take_turn();
        let pool = full_pool(16);
        let forking = AtomicBool::new(true);
        let mut names = Vec::new();
        thread::scope(|scope| {
            // This outruns the pool's thread, which is therefore always at work.
            let drain = scope.spawn(|| {
                let mut names = Vec::new();
                while forking.load(Relaxed) {
                    names.push(name(&pool.take().1));
                }
                names
            });
            let fork = || Vec::from_iter((0..100).map(|_| from_child(|| take_checked(&pool))));
            let childrens = scope.spawn(fork).join();
            forking.store(false, Relaxed);
            names = drain.join().unwrap();
            names.extend(childrens.unwrap());
        });
        await_keys(&pool, 9);
        names.extend((0..16).map(|_| take_checked(&pool)));
        assert_eq!(HashSet::<&Name>::from_iter(&names).len(), names.len());
    }
}

#[test]
#[cfg(feature = "metrics")]
fn misses_reach_a_metrics_recorder() {
    use metrics_util::debugging::{DebugValue, DebuggingRecorder};

    let recorder = DebuggingRecorder::new();
    let pool = metrics::with_local_recorder(&recorder, || KeyPool::new(Level::L1, 1)).unwrap();
    pool.close();
    pool.take();
    let [(key, _, Some(_), DebugValue::Counter(1))] =
        &recorder.snapshotter().snapshot().into_vec()[..]
    else {
        panic!("expected one described counter at 1");
    };
    assert_eq!(key.key().name(), "bike_key_pool_misses_total");
}
