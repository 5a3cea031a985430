//! What a private arcade makes of a key list with faults in it.

use std::fs;

use crate::{
    host::{Host, key, public_key},
    terminal::Home,
};

#[test]
fn a_fault_shuts_out_its_own_line_only_and_the_log_names_it() {
    let home = Home::fresh();
    let list = home.path().join("list");
    let lines = [
        b"# Jos\xe9\n".to_vec(),
        public_key(&home, "ann").into_bytes(),
        format!("from=\"127.0.0.1/0\" {}", public_key(&home, "bob")).into_bytes(),
    ];
    fs::write(&list, lines.concat()).unwrap();
    let host = Host::start_in(home, "--authorized-keys list");
    host.see_in_log("list, line 3: \"127.0.0.1/0\" is not an address");
    assert!(host.run("ann", "scores").status.success());
    assert!(host.turned_away("bob", "").contains("not on its list"));

    let mut export = host.home.command("ssh-keygen");
    let putty = export.arg("-ef").arg(key(&host.home, "cat")).output().unwrap().stdout;
    fs::write(&list, [lines.concat(), putty].concat()).unwrap();
    assert!(host.turned_away("cat", "").contains("not on its list"));
    host.see_in_log("list, line 4: this key is in the SSH2 form");
    assert!(host.run("ann", "scores").status.success());
    let refusal =
        host.home.refusal("serve --listen localhost:0 --data-dir other --authorized-keys list");
    assert!(refusal.contains("line 4") && refusal.contains("ssh-keygen -i"), "{refusal}");

    fs::remove_file(&list).unwrap();
    assert!(host.turned_away("ann", "").contains("cannot read its list of keys"));
    host.see_in_log("cannot read the key list");
}
