//! Checks the compiled library for constant time, wiping and stack use.
//!
//! Every operation on a secret is a [scenario](scenarios), and every [check](checks) is a way of
//! watching one. `scripts/evidence.sh` builds this program and starts it under the right tool.

// The command line.
mod options;

// The ways of watching a scenario.
mod checks;

// Every operation on a secret.
mod scenarios;

// Inputs, a painted stack, a watched heap, and the tracer.
mod harness;

// The kinds of check and the published bounds.
mod check;

use std::cell::LazyCell;
use std::error::Error;
use std::process::ExitCode;

use bike_core::{Backend, Level, Parameters, Spec};

use check::{Check, Verdict};
use checks::{Subject, answers, bare, selection};
use harness::cpu::Cpu;
use harness::inputs::Input;
use options::{Options, USAGE};
use scenarios::Scenario;

/// Prints verdicts and counts them.
#[derive(Default)]
struct Tally {
    /// Whether the right verdict is a failure.
    planted: bool,
    passed: usize,
    failed: usize,
}

impl Tally {
    fn add(&mut self, subject: &str, verdict: Verdict) {
        let (is_good, word, detail) = match (verdict, self.planted) {
            (Ok(detail), false) => (true, "ok", detail),
            (Err(detail), false) => (false, "FAILED", detail),
            (Err(detail), true) => (true, "caught", detail),
            (Ok(detail), true) => (false, "MISSED", detail),
        };
        println!("{word:6} {subject} {detail}");
        self.passed += usize::from(is_good);
        self.failed += usize::from(!is_good);
    }
}

/// The backends to check. It says which of them are emulated, and which cannot run.
fn choose_cpus(options: &Options) -> Result<Vec<Cpu>, String> {
    let mut cpus = Cpu::all();
    cpus.retain(|cpu| !(options.native && cpu.is_emulated));
    if let Some(names) = &options.backends {
        let find = |name: &String| {
            let found = cpus.iter().find(|cpu| cpu.name == name);
            found.copied().ok_or(format!("{name} does not run here"))
        };
        return names.iter().map(find).collect();
    }
    if !options.planted {
        for cpu in cpus.iter().filter(|cpu| cpu.is_emulated) {
            println!(
                "note   {}: the tracer computes the instructions that this CPU lacks",
                cpu.name
            );
        }
        for name in selection::names() {
            if !cpus.iter().any(|cpu| cpu.name == name) {
                println!("NOT CHECKED: {name}, which does not run here");
            }
        }
    }
    Ok(cpus)
}

/// The scenarios of a level that are to run.
fn choose_scenarios(
    options: &Options,
    check: Check,
    level: Level,
) -> Result<Vec<Scenario>, String> {
    let mut scenarios = if options.planted {
        scenarios::planted::for_check(check)
    } else {
        scenarios::all(level)
    };
    scenarios.retain(|scenario| !scenario.exempt.contains(&check));
    scenarios.retain(|scenario| !(options.quick && scenario.is_variant));
    let Some(names) = &options.only else {
        return Ok(scenarios);
    };
    let is_known = |name: &&String| scenarios.iter().any(|scenario| scenario.name == *name);
    if let Some(name) = names.iter().find(|name| !is_known(name)) {
        return Err(format!("there is no scenario {name}"));
    }
    scenarios.retain(|scenario| names.iter().any(|name| name == scenario.name));
    Ok(scenarios)
}

fn watch(options: &Options, check: Check, tally: &mut Tally) -> Result<(), String> {
    let cpus = choose_cpus(options)?;
    let detected = [Cpu::native(Backend::detect())];
    for &level in &options.levels {
        let classes = || check.classes().iter().copied();
        let of_v5_1 = Vec::from_iter(classes().map(|class| Input::new(level.into(), class)));
        let of_v5_2 = LazyCell::new(|| {
            Vec::from_iter(
                classes().map(|class| Input::new(Parameters::new(Spec::V5_2, level), class)),
            )
        });
        for scenario in choose_scenarios(options, check, level)? {
            let (spec, inputs) = match scenario.spec {
                Spec::V5_1 => ("", &of_v5_1),
                _ => ("v5.2 ", &*of_v5_2),
            };
            for &cpu in if scenario.takes_backend {
                &cpus[..]
            } else {
                &detected
            } {
                let subject = Subject {
                    scenario,
                    cpu,
                    inputs,
                };
                let name = format!(
                    "{level} {:14} {:28}",
                    cpu.name,
                    spec.to_owned() + scenario.name
                );
                tally.add(&name, check.run(&subject, options.samples));
            }
        }
    }
    Ok(())
}

fn run() -> Result<Tally, Box<dyn Error>> {
    let options = Options::parse()?;
    let mut tally = Tally {
        planted: options.planted,
        ..Tally::default()
    };
    match options.command.as_str() {
        "selection" => tally.add("the choice of backends:", selection::check()),
        "bare" => {
            let guest = options.guest.as_ref().ok_or("bare needs --guest")?;
            for (name, verdict) in bare::check(guest, options.planted) {
                tally.add(&format!("{name:16}"), verdict);
            }
        }
        "answers" => {
            let guest = options.guest.as_deref();
            let cpus = match guest {
                Some(_) => vec![Cpu::native(Backend::detect())],
                None => choose_cpus(&options)?,
            };
            for cpu in cpus {
                for set in Parameters::all().filter(|set| options.levels.contains(&set.level)) {
                    let verdict = answers::check(cpu, guest, set, !options.quick);
                    let name = guest.map_or(cpu.name, |guest| &guest[0]);
                    tally.add(&format!("{set} {name:14}"), verdict);
                }
            }
        }
        check => watch(&options, check.parse()?, &mut tally)?,
    }
    Ok(tally)
}

fn main() -> ExitCode {
    match run() {
        Ok(Tally { passed, failed, .. }) => {
            println!("{passed} passed, {failed} failed");
            ExitCode::from(u8::from(failed > 0 || passed == 0))
        }
        Err(error) => {
            eprintln!("{error}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}
