//! Helpers shared by the `service` and `live` test binaries, each of which uses only some of them.
#![allow(dead_code, unused_imports)]

mod client;
mod home_assistant_peer;
mod mqtt_client;
mod mqtt_peer;
mod port;
mod process;
mod provider;
mod service;
mod sse;
mod wait;

pub use client::{Reply, Request, client, client_from};
pub use home_assistant_peer::{HA_TOKEN, HomeLink, ScriptedHome};
pub use mqtt_client::{MqttClient, MqttMessage};
pub use mqtt_peer::Peer;
pub use port::ReservedPort;
pub use process::{Finished, command, run};
pub use provider::{Call, Provider, Scripted, pseudo};
pub use service::{Service, ServiceBuilder};
pub use sse::{SseEvent, SseStream};
pub use wait::{PATIENCE, eventually, within};
