//! An SSH agent that signs as a FIDO security key does, by OpenSSH's `PROTOCOL.u2f`.

use std::{
    fs,
    io::{self, Read, Write},
    os::unix::net::{UnixListener, UnixStream},
    path::PathBuf,
    thread,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use russh::keys::{HashAlg, signature::Signer, ssh_key::private::Ed25519Keypair};

use crate::terminal::Home;

const KIND: &str = "sk-ssh-ed25519@openssh.com";
const APPLICATION: &[u8] = b"ssh:";
/// It was touched, and has signed once.
const FLAGS_AND_COUNT: &[u8] = &[1, 0, 0, 0, 1];

fn string(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

fn read_string(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    from.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_be_bytes(length) as usize];
    from.read_exact(&mut bytes).map(|()| bytes)
}

fn serve(mut client: UnixStream, key: &Ed25519Keypair, public: &[u8]) -> io::Result<()> {
    loop {
        let answer = match read_string(&mut client)?.as_slice() {
            [11] => [vec![12, 0, 0, 0, 1], string(public), string(b"")].concat(),
            [13, request @ ..] => {
                let data = read_string(&mut &request[4 + public.len()..])?;
                let [application, data] =
                    [APPLICATION, &data].map(|bytes| HashAlg::Sha256.digest(bytes));
                let signed = key.sign(&[&application, FLAGS_AND_COUNT, &data].concat());
                let signature =
                    [&string(KIND.as_bytes()), &string(signed.as_bytes()), FLAGS_AND_COUNT];
                [vec![14], string(&signature.concat())].concat()
            }
            _ => vec![5],
        };
        client.write_all(&string(&answer))?;
    }
}

/// Writes the public key as `name`, and returns the agent's socket.
pub fn plug_in(home: &Home, name: &str) -> PathBuf {
    let key = Ed25519Keypair::from_seed(&[7; 32]);
    let socket = home.path().join("agent");
    let public = [KIND.as_bytes(), &key.public.0, APPLICATION].map(string).concat();
    fs::write(home.path().join(name), format!("{KIND} {}\n", STANDARD.encode(&public))).unwrap();
    let listener = UnixListener::bind(&socket).unwrap();
    thread::spawn(move || {
        listener.incoming().flatten().for_each(|client| drop(serve(client, &key, &public)));
    });
    socket
}
