//! How `blockcade host` reaches a running host: a port on loopback, and a secret in a file that only
//! the host's own account can read. No visitor can reach either, since nothing is forwarded.

use std::{
    fs,
    io::{Read, Write},
    net::{Ipv4Addr, TcpStream},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpListener,
};

use crate::{
    multiplayer::{Host, operator::Order},
    store,
};

const ANSWER_TIME: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize)]
enum ControlReply {
    Done(String),
    Refused(String),
}

/// The file that names the port. It goes with the host, so that nobody is sent to a port that
/// something else has taken.
pub struct ControlFile(PathBuf);

impl Drop for ControlFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// Opens the port and names it in `root`. Call it on the runtime.
pub async fn open(root: &Path, host: Arc<Host>) -> anyhow::Result<ControlFile> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let secret = format!("{:032x}", rand::random::<u128>());
    let path = root.join("control");
    let port = listener.local_addr()?.port();
    store::write_private(&path, format!("{port} {secret}").as_bytes())?;
    tokio::spawn(async move {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let answered = answer(stream, secret.clone(), host.clone());
            tokio::spawn(tokio::time::timeout(ANSWER_TIME, answered));
        }
    });
    Ok(ControlFile(path))
}

async fn answer(
    mut stream: tokio::net::TcpStream,
    secret: String,
    host: Arc<Host>,
) -> anyhow::Result<()> {
    let mut request = Vec::new();
    (&mut stream).take(4096).read_to_end(&mut request).await?;
    let (given, order): (String, Order) = serde_json::from_slice(&request)?;
    // Every byte is compared, so that the time taken says nothing.
    let difference = given.bytes().zip(secret.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    anyhow::ensure!(given.len() == secret.len() && difference == 0);
    let reply = match tokio::task::spawn_blocking(move || host.carry_out(&order)).await? {
        Ok(text) => ControlReply::Done(text),
        Err(error) => ControlReply::Refused(error.to_string()),
    };
    Ok(stream.write_all(&serde_json::to_vec(&reply)?).await?)
}

/// Gives the order to the host that is running in `root`, and returns what to print.
pub fn send(root: &Path, order: &Order) -> anyhow::Result<String> {
    let ask = || {
        let control = fs::read_to_string(root.join("control"))?;
        let (port, secret) = control.split_once(' ').context("its control file is damaged")?;
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port.parse()?))?;
        stream.set_read_timeout(Some(ANSWER_TIME))?;
        stream.write_all(&serde_json::to_vec(&(secret, order))?)?;
        stream.shutdown(std::net::Shutdown::Write)?;
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer)?;
        anyhow::Ok(serde_json::from_slice(&answer)?)
    };
    match ask().context("the host is running but did not answer; it may still be starting")? {
        ControlReply::Done(text) => Ok(text),
        ControlReply::Refused(why) => bail!(why),
    }
}
