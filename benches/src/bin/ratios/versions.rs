//! BIKE v5.2 beside v5.1.

use bike_core::{Handle, Level, Parameters, Spec, SysRng};
use bike_testkit::race::Race;

use crate::operations::{BATCH, NAMES};
use crate::{RACE, row, table};

/// Adds the operations of [`NAMES`].
fn enter(race: Race<'static>, set: Parameters) -> Race<'static> {
    let (handle, pairs) = (
        Handle::installed(),
        &*set.generate_batch(BATCH as usize).leak(),
    );
    let public_keys = || pairs.iter().map(|(_, public)| public);
    let encapsulate_all = move || handle.try_encapsulate_batch_with_rng(public_keys(), &mut SysRng);
    let sent = &*encapsulate_all().expect("the CPU has no faults").leak();
    let received = move || pairs.iter().zip(sent).map(|((key, _), (ct, _))| (key, ct));
    race.with(move || set.generate_keypair())
        .with(move || pairs[0].1.encapsulate())
        .with(move || pairs[0].0.decapsulate(&sent[0].0))
        .with_batch(BATCH, move || set.generate_batch(BATCH as usize))
        .with_batch(BATCH, encapsulate_all)
        .with_batch(BATCH, move || handle.try_decapsulate_batch(received()))
}

pub fn print() {
    let by_level = Level::ALL.map(|level| {
        let race = enter(
            enter(Race::default(), level.into()),
            Parameters::new(Spec::V5_2, level),
        );
        race.run(2 * RACE)
    });
    table(
        "The time of v5.2, as a multiple of that of v5.1",
        &["Operation", "Level 1", "Level 3", "Level 5"],
    );
    for (i, name) in NAMES.into_iter().enumerate() {
        let ratios = by_level
            .iter()
            .map(|times| times[NAMES.len() + i] / times[i]);
        row([name.to_owned()]
            .into_iter()
            .chain(ratios.map(|ratio| format!("{ratio:.2}"))));
    }
}
