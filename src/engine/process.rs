//! A child process that is read line by line, with deadlines, and that cannot outlive us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

const LONGEST_LINE: u64 = 16 * 1024;

pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    watchdog: Option<Child>,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Process> {
        // An engine says why it gives up on either stream.
        let (output, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let watchdog = watch(&mut command);
        let mut child = match command.spawn() {
            Ok(child) => child,
            Err(error) => {
                release(watchdog);
                return Err(error);
            }
        };
        // The command holds the pipe open, which would hide the child's exit.
        drop(command);
        let input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = mpsc::sync_channel(256);
        let process = Process { child, input, lines, watchdog };
        std::thread::Builder::new().name("engine output".into()).spawn(move || {
            let mut output = BufReader::new(output);
            let mut bytes = Vec::new();
            while matches!(
                output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes),
                Ok(1..)
            ) {
                if sender.send(String::from_utf8_lossy(&bytes).trim().to_owned()).is_err() {
                    break;
                }
                bytes.clear();
            }
        })?;
        Ok(process)
    }

    /// A child that has died shows as such on the next read, with a better message than here.
    pub fn send(&mut self, line: &str) {
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    pub fn receive(&mut self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        self.lines.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        release(self.watchdog.take());
    }
}

/// Puts the command in a process group whose leader kills the group when its input closes. That
/// happens however we end, `kill -9` included, and it reaches an engine behind a wrapper script.
#[cfg(unix)]
fn watch(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    let watchdog = Command::new("/bin/sh")
        .args(["-c", "read -r _; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .ok()?;
    command.process_group(i32::try_from(watchdog.id()).ok()?);
    Some(watchdog)
}

/// Elsewhere an engine ends when it is dropped or its input closes.
#[cfg(not(unix))]
fn watch(_: &mut Command) -> Option<Child> {
    None
}

fn release(watchdog: Option<Child>) {
    if let Some(mut watchdog) = watchdog {
        // Waiting closes its input first.
        let _ = watchdog.wait();
    }
}
