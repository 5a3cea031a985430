//! The player's calls to a host. In local play they do nothing or give the local answer, so that
//! screens need not ask where they are.

use std::{path::Path, sync::Arc};

use super::{
    Player,
    settings::{HOSTED, Setting, TRACKS},
};
use crate::{
    engine::{Leaderboard, Millis, NAME_LENGTH, Options, Record, Seed, Setup},
    multiplayer::{
        BoardId, Feed, HostError, LobbyView, Mail, NAME_COLUMNS, NameOffer, Period, RoomError,
        Visit, Whereabouts,
    },
};

/// Who the player is.
impl Player {
    pub fn is_hosted(&self) -> bool {
        self.visit.is_some()
    }

    pub fn is_guest(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.player.is_guest())
    }

    /// How a friend reaches this arcade.
    pub fn program(&self) -> &str {
        self.visit.as_ref().map_or("blockcade", |visit| &visit.host.config.command)
    }

    pub fn name(&self) -> String {
        match (&self.visit, self.store.profile().name.as_str()) {
            (Some(visit), _) => visit.own_name(),
            (None, "") => "PLAYER".into(),
            (None, name) => name.into(),
        }
    }

    /// The name that a host's other players see.
    pub fn public_name(&self) -> Option<String> {
        self.visit.as_ref().map(Visit::name)
    }

    /// How many characters a name may have here.
    pub fn name_length(&self) -> usize {
        if self.is_hosted() { NAME_COLUMNS } else { NAME_LENGTH }
    }

    /// What to ask a visitor who has yet to accept a name.
    pub fn name_offer(&self) -> Option<NameOffer> {
        self.visit.as_ref().and_then(Visit::name_offer)
    }

    /// Makes `name` the player's own from now on. Only a host can refuse one.
    pub fn accept_name(&mut self, name: &str) -> Result<(), HostError> {
        let name = match &self.visit {
            Some(visit) => visit.rename(name).map(|()| visit.own_name())?,
            None => name.into(),
        };
        let remembered = self.store.update_profile(|profile| profile.name.clone_from(&name));
        self.report(remembered);
        Ok(())
    }
}

/// What the player shows to a host and hears from it. Without a host, these do nothing.
impl Player {
    /// Says what the player is doing, for the Lobby.
    pub fn announce(&self, doing: &'static str) {
        if let Some(visit) = &self.visit {
            visit.announce(doing);
        }
    }

    /// Offers the game that the player is playing to watchers, or withdraws it.
    pub fn broadcast(&self, feed: Option<Arc<Feed>>) {
        if let Some(visit) = &self.visit {
            visit.broadcast(feed);
        }
    }

    /// The names of those who watch this player now.
    pub fn watchers(&self) -> Vec<String> {
        self.visit.as_ref().map(Visit::watchers).unwrap_or_default()
    }

    pub fn take_mail(&self) -> Vec<Mail> {
        self.visit.as_ref().map(Visit::take_mail).unwrap_or_default()
    }

    /// The clock that races and watched games run on.
    pub fn host_time(&self) -> Millis {
        self.visit.as_ref().map_or(0, |visit| visit.host.now())
    }

    pub fn lobby(&self) -> Result<Arc<LobbyView>, RoomError> {
        self.visit.as_ref().map(Visit::lobby).ok_or(RoomError::NoHost)
    }

    /// The code of a room in which the player has a seat.
    pub fn own_room(&self) -> Option<String> {
        self.visit.as_ref().and_then(Visit::own_room)
    }

    /// The code of a room that is waiting for the player to come back.
    pub fn room_to_rejoin(&self) -> Option<String> {
        self.visit.as_ref().and_then(Visit::room_to_rejoin)
    }

    pub fn decline_challenge(&mut self) {
        if let Some((visit, challenge)) = self.visit.as_ref().zip(self.challenge.take()) {
            visit.decline(&challenge);
        }
    }

    pub fn is_being_raced(&self, seed: Seed) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.is_being_raced(seed))
    }

    /// Returns another player's name as they spell it, and what they are doing.
    pub fn watch(&self, name: &str) -> Result<(String, Whereabouts), RoomError> {
        self.visit.as_ref().ok_or(RoomError::NoHost)?.watch(name)
    }

    pub fn stop_watching(&self) {
        if let Some(visit) = &self.visit {
            visit.stop_watching();
        }
    }

    /// Asks to be woken by each of a watched game's moves.
    pub fn follow(&self, feed: &Feed) {
        if let Some(visit) = &self.visit {
            visit.follow(feed);
        }
    }

    /// Asks the player's other windows to let go of this game.
    pub fn ask_release(&self, setup: &Setup) {
        if let Some(visit) = &self.visit {
            visit.ask_release(setup);
        }
    }

    /// A game that is open in another window, which a host can hand over to this one.
    pub fn game_to_take_over(&mut self, game: &str, options: Option<&Options>) -> Option<Record> {
        self.is_hosted().then(|| self.store.find_open_save(game, options))?
    }

    /// The host's board for a game in one period.
    pub fn shared_board(&self, setup: &Setup, period: Period) -> Option<Leaderboard> {
        let visit = self.visit.as_ref()?;
        let board = BoardId::of(&setup.game, &setup.board);
        Some(visit.host.leaderboard(&board, period, &visit.player).board)
    }

    /// The settings that only this place has, under their heading. A visitor may not name a file.
    pub fn settings_of_place(&self) -> (&'static str, Vec<Setting>) {
        if self.is_hosted() {
            ("On this host", Setting::all_of(HOSTED).collect())
        } else {
            ("Your own music (Ogg, MP3, FLAC, WAV)", Setting::all_of(TRACKS).collect())
        }
    }

    /// The config file, if the player can reach it.
    pub fn editable_config(&self) -> Option<&Path> {
        (!self.is_hosted()).then(|| self.settings.file())
    }

    /// How to get sound, for a player who has none.
    pub fn audio_advice(&self) -> String {
        if !self.is_hosted() {
            return "No audio device answers. Over SSH, forward PulseAudio. `blockcade doctor` says how.".into();
        }
        let command = self.program().replace(" -t", "");
        format!(
            "No audio comes over SSH by itself. For music, pipe `{command} listen` to an audio player."
        )
    }
}
