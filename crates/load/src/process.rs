//! A server's process, and what it costs as Linux reports it.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, bail, ensure};

/// It is killed when dropped, with no chance to tidy up.
pub struct Process(Child);

impl Process {
    /// Returns once it has printed a line, with that line.
    pub fn start(command: &mut Command) -> anyhow::Result<(Process, String)> {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut process = Process(child.with_context(|| format!("cannot run {command:?}"))?);
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().expect("it is piped")).read_line(&mut line)?;
        if line.is_empty() {
            process.0.stderr.as_mut().expect("it is piped").read_to_string(&mut line)?;
            bail!("the server did not start: {line}");
        }
        Ok((process, line.trim().to_owned()))
    }

    /// Ends it cleanly.
    pub fn stop(mut self) -> anyhow::Result<()> {
        Command::new("sh").args(["-c", &format!("kill -s TERM {}", self.0.id())]).status()?;
        ensure!(self.0.wait()?.success(), "the server did not stop cleanly");
        Ok(())
    }

    /// User and system time of its threads. `stat` would count only hundredths of a second.
    pub fn cpu(&self) -> anyhow::Result<Duration> {
        let mut nanoseconds = 0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.0.id()))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    /// The same, once it has finished what it was doing.
    pub async fn cpu_at_rest(&self) -> anyhow::Result<Duration> {
        let mut cpu = self.cpu()?;
        for _ in 0..100 {
            tokio::time::sleep(Duration::from_millis(20)).await;
            let before = std::mem::replace(&mut cpu, self.cpu()?);
            if cpu.saturating_sub(before) < Duration::from_micros(200) {
                break;
            }
        }
        Ok(cpu)
    }

    /// The microseconds of CPU that it spends while `work` runs, for each of `count` things.
    pub async fn cost(
        &self,
        count: usize,
        work: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<f64> {
        let before = self.cpu_at_rest().await?;
        work.await?;
        let spent = self.cpu_at_rest().await?.checked_sub(before).context("a thread ended")?;
        Ok(spent.as_secs_f64() * 1e6 / count as f64)
    }

    /// Resident memory, in KiB.
    pub fn memory(&self) -> anyhow::Result<f64> {
        self.status("VmRSS:")
    }

    pub fn peak_memory(&self) -> anyhow::Result<f64> {
        self.status("VmHWM:")
    }

    fn status(&self, field: &str) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix(field));
        Ok(line.context("the server has died")?.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
