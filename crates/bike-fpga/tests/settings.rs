//! The settings, costs and causes as text, and through serde.

use std::time::Duration;

use bike_core::{Bike1, Handle, Level};
use bike_fpga::{Cause, Config, Cost, JobCosts, Kind, Routing};
use bike_testkit::fake::{self, FakeBoard};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const YEAR: Duration = Duration::from_secs(31_557_600);

/// Any time from a nanosecond to `most`, and often one of those two.
fn time(most: Duration) -> impl Strategy<Value = Duration> {
    let least = Duration::from_nanos(1);
    let any =
        (any::<u64>(), 0..64, 0..1_000_000_000_u32).prop_map(move |(seconds, shift, nanos)| {
            Duration::new(seconds >> shift, nanos).clamp(least, most)
        });
    prop_oneof![any, select(vec![least, most])]
}

/// Names that would break a careless format.
fn name() -> impl Strategy<Value = String> {
    let pieces = &[
        "\r\n", "\r", "\n", " ", "'", "\"", "\\", "#", "$", "^", "=", "\0", "é", "\u{feff}", "a",
    ];
    vec(select(pieces), 0..6).prop_map(|pieces| pieces.concat())
}

prop_compose! {
    fn costs()(
        kind in select(Kind::ALL),
        level in select(&Level::ALL),
        parts in proptest::array::uniform3((time(YEAR), time(YEAR))),
    ) -> JobCosts {
        let [cpu, board, host] = parts.map(|(fixed, per_job)| Cost { fixed, per_job });
        JobCosts::new(kind, level, cpu, board, host)
    }
}

prop_compose! {
    fn config()(
        devices in vec(name(), 0..3),
        max_boards in option::of(1..=usize::MAX),
        flags in any::<[bool; 2]>(),
        routing in select(&[Routing::Measured, Routing::SaveCpu, Routing::Always]),
        costs in vec(costs(), 0..3),
        deadline in option::of(time(Duration::MAX)),
        timeout in time(Duration::MAX),
        times in vec(prop_oneof![time(Duration::MAX), Just(Duration::ZERO)], 3),
        roots in (name(), name()),
    ) -> Config {
        let mut config = Config::default();
        (config.devices, config.max_boards) = (devices, max_boards);
        [config.wait_for_board, config.allow_unconfined_dma] = flags;
        (config.routing, config.costs) = (routing, costs);
        (config.deadline, config.timeout) = (deadline, timeout);
        [config.max_backlog, config.retry_after, config.check_every] = times.try_into().unwrap();
        (config.dev_root, config.sysfs_root) = (roots.0.into(), roots.1.into());
        config
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_configuration_reads_back_from_its_text_and_through_serde(config in config()) {
        prop_assert_eq!(&config.to_string().parse::<Config>()?, &config);
        let json = serde_json::to_string(&config)?;
        prop_assert_eq!(serde_json::from_str::<Config>(&json)?, config);
    }
}

#[test]
fn a_time_is_the_sum_of_its_terms_up_to_the_longest() {
    for (text, time) in [
        (" 1m 30 s ", Duration::from_secs(90)),
        ("1.5ms2µs", Duration::from_micros(1502)),
        ("500ms500ms", Duration::from_secs(1)),
        ("18446744073709551615s999999999ns", Duration::MAX),
    ] {
        let config: Config = format!("timeout='{text}'").parse().unwrap();
        assert_eq!(config.timeout, time);
    }
}

/// The text and the JSON that give a field this value are both refused, for this reason.
fn assert_refused(field: &str, value: serde_json::Value, reason: &str) {
    let word = value.get(0).unwrap_or(&value);
    let from_text = format!("{field}={word}").parse::<Config>().unwrap_err();
    let from_json = serde_json::from_value::<Config>(serde_json::json!({ field: value }));
    for message in [from_text.to_string(), from_json.unwrap_err().to_string()] {
        assert!(message.contains(reason), "{field}: {message}");
    }
}

#[test]
fn a_time_that_overflows_is_refused_wherever_it_stands() {
    for time in [
        "18446744073709551615s1000000000ns",
        "18446744073709551615s 500ms 500ms",
        "18446744073709551615.5s0.5s",
        "18446744073709551616s",
        "999999999999years",
    ] {
        for field in [
            "max_backlog",
            "deadline",
            "timeout",
            "retry_after",
            "check_every",
        ] {
            assert_refused(field, time.into(), "expected a time");
        }
        let costs = format!("decaps L1 cpu=0s+1s board=0s+{time} host=0s+0s");
        assert_refused("costs", [costs].into(), "costs: expected");
    }
}

#[test]
fn text_serde_and_opening_refuse_the_same_values() {
    let check = |field, value, reason, set: fn(&mut Config)| {
        let reason = format!("{field}: expected {reason}");
        assert_refused(field, value, &reason);
        let mut config = Config::default();
        set(&mut config);
        let error = fake::open(&config, None, &[FakeBoard::new("board")]).unwrap_err();
        assert!(error.to_string().starts_with(&reason), "{error}");
    };
    check("max_boards", 0.into(), "a positive number", |config| {
        config.max_boards = Some(0)
    });
    check("timeout", "0s".into(), "a time above zero", |config| {
        config.timeout = Duration::ZERO
    });
    check("deadline", "0s".into(), "a time above zero", |config| {
        config.deadline = Some(Duration::ZERO)
    });
    let costs = ["decaps L1 cpu=0s+1year1ns board=0s+0s host=0s+0s"];
    check("costs", costs.into(), "no time above a year", |config| {
        let [free, mut endless] = [Cost::default(); 2];
        endless.per_job = Duration::MAX;
        config.costs = vec![JobCosts::new(Kind::Decaps, Level::L1, free, endless, free)];
    });
}

#[test]
fn a_board_works_under_the_largest_settings() {
    let most = "18446744073709551615s999999999ns";
    let times = [
        "max_backlog",
        "deadline",
        "timeout",
        "retry_after",
        "check_every",
    ];
    let times = times.map(|field| format!("{field}={most}")).join(" ");
    let costs = "cpu=1year+1year board=0s+1year host=0s+0s";
    let costs = Kind::ALL
        .iter()
        .map(|kind| format!("costs='{kind} L1 {costs}' "));
    let settings = format!(
        "{} {times} max_boards={} wait_for_board=true",
        String::from_iter(costs),
        usize::MAX
    );
    for routing in ["measured", "save-cpu", "always"] {
        let config = format!("routing={routing} {settings}").parse().unwrap();
        let fpga = fake::open(&config, None, &[FakeBoard::new("board")]).unwrap();
        Handle::new(&fpga).keypair_from_seed(Bike1, &[1; 64]);
        let counters = fpga.counters();
        assert!(counters.total_on_board() > 0, "{routing}");
        assert_eq!(counters.total_fallbacks(), 0, "{routing}");
    }
}

#[test]
fn a_file_may_have_a_byte_order_mark_comments_and_any_line_ending() {
    let file = "\u{feff}# ours\r\nrouting=Save_CPU\r\n\r\n\ttimeout=500ms # short\r\n";
    let json = r#"{"routing": "save-cpu", "timeout": "500ms"}"#;
    for config in [
        file.parse::<Config>().unwrap(),
        serde_json::from_str(json).unwrap(),
    ] {
        assert!(matches!(config.routing, Routing::SaveCpu));
        assert_eq!(
            (config.timeout.as_millis(), config.retry_after.as_secs()),
            (500, 1)
        );
    }
}

#[test]
fn a_bad_setting_is_named() {
    for (text, message) in [
        (
            "routing=modelled",
            r#"routing: expected one of measured, save-cpu, always, not "modelled""#,
        ),
        (
            "timeout=500",
            r#"timeout: expected a time such as 250ms, not "500""#,
        ),
        (
            "timeout=",
            r#"timeout: expected a time such as 250ms, not """#,
        ),
        (
            "max_boards=18446744073709551616",
            "max_boards: expected a positive number",
        ),
        (
            "timeout = 1s",
            r#"settings: expected field=value, not "timeout""#,
        ),
        ("device='COM3", "settings: expected closed quotes"),
        ("costs=decaps", "costs: expected a form like"),
        ("time_out=1s", "field: expected one of device, "),
    ] {
        let error = text.parse::<Config>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(serde_json::from_str::<Config>(r#"{"time_out": "1s"}"#).is_err());
}

#[test]
fn causes_and_kinds_are_read_back_from_their_names() {
    for &cause in Cause::ALL {
        assert_eq!(cause.to_string().parse::<Cause>().unwrap(), cause);
        assert_eq!(format!("{cause:?}").parse::<Cause>().unwrap(), cause);
    }
    for &kind in Kind::ALL {
        assert_eq!(kind.to_string().parse::<Kind>().unwrap(), kind);
    }
    assert_eq!(
        serde_json::to_string(&Cause::TimeOut).unwrap(),
        r#""time-out""#
    );
}
