//! The settings as `field=value` words.

use std::fmt;
use std::str::FromStr;

use super::Config;
use crate::{Error, time};

const FIELDS: &str = "one of device, max_boards, wait_for_board, allow_unconfined_dma, routing, \
                      costs, max_backlog, deadline, timeout, retry_after, check_every, dev_root, \
                      sysfs_root";

impl Config {
    /// Sets one field, or adds to it if it is a list. [`Config::check`] must follow.
    pub(super) fn set(&mut self, field: &str, value: &str) -> Result<(), Error> {
        let expected = |form| Error::expected(field, form, value);
        let time = || time::parse(field, value);
        let flag = || match value.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(expected("true or false")),
        };
        match field {
            "device" => self.devices.push(value.into()),
            "max_boards" => {
                self.max_boards = Some(value.parse().map_err(|_| expected("a positive number"))?);
            }
            "wait_for_board" => self.wait_for_board = flag()?,
            "allow_unconfined_dma" => self.allow_unconfined_dma = flag()?,
            "routing" => self.routing = value.parse()?,
            "costs" => self.costs.push(value.parse()?),
            "max_backlog" => self.max_backlog = time()?,
            "deadline" => self.deadline = Some(time()?),
            "timeout" => self.timeout = time()?,
            "retry_after" => self.retry_after = time()?,
            "check_every" => self.check_every = time()?,
            "dev_root" => self.dev_root = value.into(),
            "sysfs_root" => self.sysfs_root = value.into(),
            _ => return Err(Error::expected("field", FIELDS, field)),
        }
        Ok(())
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = Vec::from_iter(self.devices.iter().map(|name| ("device", name.clone())));
        fields.extend(
            self.max_boards
                .map(|count| ("max_boards", count.to_string())),
        );
        fields.push(("wait_for_board", self.wait_for_board.to_string()));
        fields.push((
            "allow_unconfined_dma",
            self.allow_unconfined_dma.to_string(),
        ));
        fields.push(("routing", self.routing.to_string()));
        fields.extend(self.costs.iter().map(|costs| ("costs", costs.to_string())));
        fields.push(("max_backlog", time::format(self.max_backlog)));
        fields.extend(self.deadline.map(|time| ("deadline", time::format(time))));
        fields.extend([
            ("timeout", time::format(self.timeout)),
            ("retry_after", time::format(self.retry_after)),
            ("check_every", time::format(self.check_every)),
            ("dev_root", self.dev_root.display().to_string()),
            ("sysfs_root", self.sysfs_root.display().to_string()),
        ]);
        fields
    }
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoter = shlex::Quoter::new().allow_nul(true);
        let quote = |part| quoter.quote(part).expect("even NUL is allowed");
        let fields = self.fields();
        let words = fields.iter().map(|(field, value)| {
            // A quote comes between a CR and an LF, which would be read as one line ending.
            let value = String::from_iter(value.split_inclusive('\r').map(quote));
            format!("{field}={value}")
        });
        f.write_str(&Vec::from_iter(words).join(" "))
    }
}

impl FromStr for Config {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let words = shlex::split(&plain);
        let mut config = Self::default();
        for word in words.ok_or_else(|| Error::expected("settings", "closed quotes", text))? {
            let parts = word.split_once('=');
            let (field, value) =
                parts.ok_or_else(|| Error::expected("settings", "field=value", &word))?;
            config.set(field, value)?;
        }
        config.check().map(|()| config)
    }
}
