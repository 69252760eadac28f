//! The settings through serde.

use std::path::PathBuf;
use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Config;
use crate::{JobCosts, Routing};

/// The fields of a [`Config`] before they are checked. The compiler keeps the two lists equal.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Config", rename = "Config")]
#[serde(default = "Config::default", deny_unknown_fields)]
struct Unchecked {
    devices: Vec<String>,
    max_boards: Option<usize>,
    wait_for_board: bool,
    allow_unconfined_dma: bool,
    routing: Routing,
    costs: Vec<JobCosts>,
    #[serde(with = "time")]
    max_backlog: Duration,
    #[serde(with = "optional_time")]
    deadline: Option<Duration>,
    #[serde(with = "time")]
    timeout: Duration,
    #[serde(with = "time")]
    retry_after: Duration,
    #[serde(with = "time")]
    check_every: Duration,
    dev_root: PathBuf,
    sysfs_root: PathBuf,
}

impl Serialize for Config {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Unchecked::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let config = Unchecked::deserialize(from)?;
        config.check().map(|()| config).map_err(D::Error::custom)
    }
}

mod time {
    use super::*;

    pub fn serialize<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
        crate::time::format(*time).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
        crate::time::parse("time", &String::deserialize(from)?).map_err(D::Error::custom)
    }
}

mod optional_time {
    use super::*;

    pub fn serialize<S: Serializer>(time: &Option<Duration>, to: S) -> Result<S::Ok, S::Error> {
        time.map(crate::time::format).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Duration>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        let time = text.map(|text| crate::time::parse("time", &text));
        time.transpose().map_err(D::Error::custom)
    }
}
