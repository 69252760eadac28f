//! The settings as `BIKE_*` variables.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

use super::Config;
use crate::{Error, time};

/// Each variable with its field, but for the devices.
const VARIABLES: [(&str, &str); 11] = [
    ("BIKE_MAX_BOARDS", "max_boards"),
    ("BIKE_WAIT_FOR_BOARD", "wait_for_board"),
    ("BIKE_ALLOW_UNCONFINED_DMA", "allow_unconfined_dma"),
    ("BIKE_ROUTING", "routing"),
    ("BIKE_MAX_BACKLOG_MS", "max_backlog"),
    ("BIKE_DEADLINE_MS", "deadline"),
    ("BIKE_JOB_TIMEOUT_MS", "timeout"),
    ("BIKE_RETRY_AFTER_MS", "retry_after"),
    ("BIKE_CHECK_EVERY_MS", "check_every"),
    ("BIKE_XDMA_DEV", "dev_root"),
    ("BIKE_XDMA_SYSFS", "sysfs_root"),
];

impl Config {
    /// The defaults, changed by these variables. An empty one counts as not set.
    ///
    /// | Variable | Sets |
    /// |---|---|
    /// | `BIKE_DEVICES` | [`devices`](Self::devices), with commas between them |
    /// | `BIKE_SERIAL_PORT` | The same, to that one port, if `BIKE_DEVICES` is not set |
    /// | `BIKE_MAX_BOARDS` | [`max_boards`](Self::max_boards) |
    /// | `BIKE_WAIT_FOR_BOARD` | [`wait_for_board`](Self::wait_for_board): `true` or `false` |
    /// | `BIKE_ALLOW_UNCONFINED_DMA` | [`allow_unconfined_dma`](Self::allow_unconfined_dma), likewise |
    /// | `BIKE_ROUTING` | [`routing`](Self::routing): `measured`, `save-cpu` or `always` |
    /// | `BIKE_MAX_BACKLOG_MS` | [`max_backlog`](Self::max_backlog), in milliseconds like the next four |
    /// | `BIKE_DEADLINE_MS` | [`deadline`](field@Self::deadline) |
    /// | `BIKE_JOB_TIMEOUT_MS` | [`timeout`](Self::timeout) |
    /// | `BIKE_RETRY_AFTER_MS` | [`retry_after`](Self::retry_after) |
    /// | `BIKE_CHECK_EVERY_MS` | [`check_every`](Self::check_every) |
    /// | `BIKE_XDMA_DEV`, `BIKE_XDMA_SYSFS` | [`dev_root`](Self::dev_root), [`sysfs_root`](Self::sysfs_root) |
    ///
    /// # Errors
    ///
    /// [`Error::Setting`], which names the variable and what it should hold.
    pub fn from_env() -> Result<Self, Error> {
        Self::from_variables(|name| env::var_os(name))
    }

    fn from_variables(lookup: impl Fn(&str) -> Option<OsString>) -> Result<Self, Error> {
        let text = |name: &str| {
            let value = lookup(name).filter(|value| !value.is_empty());
            let text = value.map(OsString::into_string).transpose();
            text.map_err(|value| Error::expected(name, "Unicode", &value.to_string_lossy()))
        };
        let mut config = Self {
            devices: match text("BIKE_DEVICES")? {
                Some(list) => (list.split(',').map(str::trim))
                    .filter(|name| !name.is_empty())
                    .map(String::from)
                    .collect(),
                None => Vec::from_iter(text("BIKE_SERIAL_PORT")?),
            },
            ..Self::default()
        };
        for (name, field) in VARIABLES {
            if let Some(value) = text(name)? {
                config.set_from_variable(name, field, value.trim())?;
            }
        }
        Ok(config)
    }

    fn set_from_variable(&mut self, name: &str, field: &str, value: &str) -> Result<(), Error> {
        let value = match (name.ends_with("_MS"), value.parse()) {
            (true, Ok(millis)) => &time::format(Duration::from_millis(millis)),
            (true, Err(_)) => return Err(Error::expected(name, "a number of milliseconds", value)),
            (false, _) => value,
        };
        let outcome = self.set(field, value).and_then(|()| self.check());
        outcome.map_err(|error| match error {
            Error::Setting { reason, .. } => Error::Setting {
                name: name.into(),
                reason,
            },
            other => other,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(variables: &[(&str, &str)]) -> Result<Config, Error> {
        let find = |wanted: &str| variables.iter().find(|(name, _)| *name == wanted);
        Config::from_variables(|name| find(name).map(|(_, value)| value.into()))
    }

    #[test]
    fn each_variable_sets_its_field() {
        let config = read(&[
            ("BIKE_DEVICES", "01:00.0, COM3,"),
            ("BIKE_SERIAL_PORT", "COM4"),
            ("BIKE_MAX_BOARDS", "2"),
            ("BIKE_WAIT_FOR_BOARD", "1"),
            ("BIKE_ALLOW_UNCONFINED_DMA", "yes"),
            ("BIKE_ROUTING", "SaveCpu\r"),
            ("BIKE_MAX_BACKLOG_MS", "3"),
            ("BIKE_DEADLINE_MS", " 4 "),
            ("BIKE_JOB_TIMEOUT_MS", "5"),
            ("BIKE_RETRY_AFTER_MS", "0"),
            ("BIKE_CHECK_EVERY_MS", "7"),
            ("BIKE_XDMA_DEV", "/d"),
            ("BIKE_XDMA_SYSFS", "/s"),
        ]);
        assert_eq!(
            config.unwrap().to_string(),
            "device=01:00.0 device=COM3 max_boards=2 wait_for_board=true allow_unconfined_dma=true \
             routing=save-cpu max_backlog=3ms deadline=4ms timeout=5ms retry_after=0s \
             check_every=7ms dev_root=/d sysfs_root=/s"
        );
    }

    #[test]
    fn an_empty_variable_is_not_set() {
        let empty = Config::from_variables(|_| Some("".into())).unwrap();
        assert_eq!(empty.to_string(), Config::default().to_string());
    }

    #[test]
    fn a_bad_value_is_named_with_its_variable() {
        for (name, _) in VARIABLES
            .iter()
            .filter(|(_, field)| !field.ends_with("_root"))
        {
            let message = read(&[(name, "2s")]).unwrap_err().to_string();
            assert!(
                message.starts_with(&format!("{name}: expected ")),
                "{message}"
            );
            assert!(message.ends_with(r#", not "2s""#), "{message}");
        }
        for name in ["BIKE_MAX_BOARDS", "BIKE_DEADLINE_MS", "BIKE_JOB_TIMEOUT_MS"] {
            for value in ["0", "-1", "18446744073709551616"] {
                let message = read(&[(name, value)]).unwrap_err().to_string();
                assert!(
                    message.starts_with(&format!("{name}: expected ")),
                    "{message}"
                );
            }
        }
    }
}
