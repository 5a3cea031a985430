//! What clients ask for on a connection, beside a screen.

use std::sync::Arc;

use russh::{ChannelMsg, client, keys::PublicKeyOrCertificate};

use crate::{
    host::Host,
    terminal::{Process, eventually},
};

#[test]
fn sessions_that_share_a_connection_play_and_listen() {
    let host = Host::start("");
    let _master = Process(host.command("ann", "-M -N -S shared", "").spawn().unwrap());
    eventually("the master is in", || host.home.path().join("shared").exists().then_some(()));
    // Without a key, only the master's connection can make these Ann.
    let menu = host.connect_with("none:ann", "-S shared -t", "");
    menu.see("No audio");
    host.assert_is_new("none:ann", "-S shared");
    let _listener = host.listen("none:ann", "-S shared");
    menu.see("Music on");
    host.assert_is_known("ann", "");
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// plink sends no key until it has had them all.
#[tokio::test]
async fn every_request_that_wants_a_reply_gets_one() {
    let host = Host::start("");
    let address = format!("127.0.0.1:{}", host.port);
    let mut client = client::connect(Arc::default(), address, Trusting).await.unwrap();
    assert!(client.authenticate_none("guest").await.unwrap().success());
    let mut channel = client.channel_open_session().await.unwrap();
    channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
    channel.agent_forward(true).await.unwrap();
    channel.request_subsystem(true, "sftp").await.unwrap();
    channel.set_env(true, "LD_PRELOAD", "x").await.unwrap();
    channel.set_env(true, "LANG", "C").await.unwrap();
    channel.request_pty(true, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
    channel.exec(true, "scores").await.unwrap();
    let mut granted = Vec::new();
    while let Some(message) = channel.wait().await {
        if matches!(message, ChannelMsg::Success | ChannelMsg::Failure) {
            granted.push(matches!(message, ChannelMsg::Success));
        }
    }
    assert_eq!(granted, [false, false, false, false, true, true, true]);
}
