//! The topics that rules name, on a connection of their own: telemetry then holds up no event, and no rule's
//! subscription overlaps our input.

use std::{convert::Infallible, time::Duration};

use rumqttc::v5::{
    AsyncClient, Event, EventLoop,
    mqttbytes::{
        QoS,
        v5::{Filter, Packet, SubscribeReasonCode},
    },
};
use tokio::{
    sync::{Notify, mpsc::UnboundedReceiver},
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    Bridge,
    broker::Role,
    connection::Connection,
    failure::Failure,
    inbox::{Arrival, Inbox},
    pump::patience,
};
use crate::{
    retry::Retry,
    rules::{Input, Kind},
};

const KEPT_FILTERS: &str = "mqtt-rule-filters";
/// Few enough that the other tasks of this thread do not wait long.
const BATCH: usize = 256;
/// For the retained and queued messages that follow a subscription.
const CATCHING_UP: Duration = Duration::from_secs(1);
/// How long a clean stop waits for its last acknowledgements to be written.
const FAREWELL: Duration = Duration::from_secs(2);

pub async fn listen(bridge: &Bridge, shutdown: &CancellationToken) {
    let (mut books, mut retry, mut broker) = (bridge.rules.watch_book(), Retry::default(), None);
    while !shutdown.is_cancelled() {
        let connect = async {
            // It has a sender for as long as we have the rules.
            let _ = books.wait_for(|book| book.of_kind(Kind::Mqtt).next().is_some()).await.map(drop);
            let found = bridge.find_broker(Role::Rules, broker.take()).await;
            Connection::open(broker.insert(found)).await
        };
        let Some(opened) = shutdown.run_until_cancelled(connect).await else { return };
        let ended = match opened {
            Ok(connection) => {
                retry.note_connection();
                converse(bridge, connection, shutdown).await
            }
            Err(failure) => Err(failure),
        };
        if let Err(failure) = ended {
            shutdown
                .run_until_cancelled(retry.after(format!("rules cannot hear the MQTT broker: {failure}")))
                .await;
        }
    }
}

async fn converse(
    bridge: &Bridge,
    connection: Connection,
    shutdown: &CancellationToken,
) -> Result<(), Failure> {
    let (Connection { client, event_loop, .. }, (inbox, mut arrivals)) = (connection, Inbox::new());
    let subscribed = Notify::new();
    let work = async {
        tokio::select! {
            Err(failure) = subscribe(bridge, &client, &subscribed) => return Err(failure),
            () = take(bridge, &client, &mut arrivals, shutdown) => {}
        }
        client.try_disconnect()?;
        sleep(FAREWELL).await;
        Ok(())
    };
    let ended = tokio::select! {
        ended = pump(event_loop, &inbox, &subscribed) => ended,
        ended = work => ended,
    };
    // The broker sends the others again.
    let left: Vec<_> = std::iter::from_fn(|| arrivals.try_recv().ok())
        .filter(|left| left.publish.qos == QoS::AtMostOnce)
        .collect();
    bridge.rules.take_all(inputs(bridge, &left)).await;
    ended
}

/// Ends well only after our own disconnect.
async fn pump(mut event_loop: EventLoop, inbox: &Inbox, subscribed: &Notify) -> Result<(), Failure> {
    let patience = patience(&event_loop);
    loop {
        match timeout(patience, event_loop.poll()).await.map_err(|_| Failure::Stalled)?? {
            Event::Incoming(Packet::Publish(publish)) => inbox.put(publish).await,
            Event::Incoming(Packet::SubAck(answer)) => {
                if !answer.return_codes.iter().all(|code| matches!(code, SubscribeReasonCode::Success(_))) {
                    tracing::error!(codes = ?answer.return_codes, "the MQTT broker refused a rule's subscription");
                }
                subscribed.notify_one();
            }
            Event::Outgoing(rumqttc::Outgoing::Disconnect) => return Ok(()),
            _ => {}
        }
    }
}

/// Subscribing again brings the retained messages again, for a new rule and for what changed while we were away.
async fn subscribe(
    bridge: &Bridge,
    client: &AsyncClient,
    subscribed: &Notify,
) -> Result<Infallible, Failure> {
    let (store, mut books) = (bridge.narrator.store(), bridge.rules.watch_book());
    loop {
        let filters: Vec<_> =
            books.borrow_and_update().topic_filters().iter().map(ToString::to_string).collect();
        let earlier: Vec<String> = store.kept(KEPT_FILTERS).await.ok().flatten().unwrap_or_default();
        if !filters.is_empty() {
            client.try_subscribe_many(filters.iter().map(|filter| Filter::new(filter, QoS::AtLeastOnce)))?;
        }
        for gone in earlier.iter().filter(|filter| !filters.contains(filter)) {
            client.try_unsubscribe(gone)?;
        }
        // The store logs its own faults.
        let _ = store.keep(KEPT_FILTERS, &filters).await;
        let be_present = async {
            subscribed.notified().await;
            tracing::info!("rules are listening on MQTT");
            sleep(CATCHING_UP).await;
            let _presence = bridge.rules.presence(Kind::Mqtt);
            std::future::pending::<Infallible>().await
        };
        tokio::select! {
            never = be_present => return Ok(never),
            _ = books.changed() => {}
        }
    }
}

/// Acknowledges each message once what it caused is stored.
async fn take(
    bridge: &Bridge,
    client: &AsyncClient,
    arrivals: &mut UnboundedReceiver<Arrival>,
    shutdown: &CancellationToken,
) {
    let mut batch = Vec::new();
    while shutdown.run_until_cancelled(arrivals.recv_many(&mut batch, BATCH)).await.is_some() {
        bridge.rules.take_all(inputs(bridge, &batch)).await;
        for arrival in batch.drain(..) {
            // Fails only once the pump has ended, and the pump knows why.
            let _ = client.try_ack(&arrival.publish);
        }
    }
}

fn inputs(bridge: &Bridge, arrivals: &[Arrival]) -> Vec<Input> {
    let input = |Arrival { publish, .. }: &Arrival| {
        let topic = str::from_utf8(&publish.topic).ok().filter(|topic| !bridge.topics.is_own(topic))?;
        Input::message(topic, &publish.payload, publish.retain)
    };
    arrivals.iter().filter_map(input).collect()
}
