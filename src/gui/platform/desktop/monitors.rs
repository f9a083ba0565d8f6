//! Keeps each `Monitor` true to its place and size. Bevy reads them only when it first meets one,
//! and winit's own list is a cache that `xrandr` does not refresh, so the X server is asked.

use bevy::window::{Monitor, PrimaryMonitor};
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::gui::model::Scene;
use crate::gui::prelude::*;

const SECONDS_BETWEEN_LOOKS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    let unattended = |scene: Res<Scene>| scene.room.unattended;
    let systems = (
        connect.run_if(run_once),
        refresh.run_if(resource_exists::<Server>),
    );
    app.add_systems(Last, systems.chain().run_if(unattended));
}

#[derive(Resource)]
struct Server {
    connection: RustConnection,
    root: u32,
}

impl Server {
    /// The monitors that are on, with their names.
    fn monitors(&self) -> Result<Vec<(Vec<u8>, MonitorInfo)>, ReplyError> {
        let found = self
            .connection
            .randr_get_monitors(self.root, true)?
            .reply()?;
        let name = |atom| Ok::<_, ReplyError>(self.connection.get_atom_name(atom)?.reply()?.name);
        (found.monitors.into_iter())
            .map(|monitor| Ok((name(monitor.name)?, monitor)))
            .collect()
    }
}

/// A Wayland compositor fits full-screen windows to their monitors itself.
fn connect(mut commands: Commands) {
    if std::env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty())
        && let Ok((connection, screen)) = RustConnection::connect(None)
    {
        let root = connection.setup().roots[screen].root;
        commands.insert_resource(Server { connection, root });
    }
}

fn refresh(
    (time, server): (Res<Time>, Res<Server>),
    mut monitors: Query<(Entity, &mut Monitor)>,
    (mut commands, mut waited): (Commands, Local<f32>),
) {
    *waited += time.delta_secs();
    if *waited < SECONDS_BETWEEN_LOOKS {
        return;
    }
    *waited = 0.0;
    let current = server.monitors().unwrap_or_default();
    let has_primary = current.iter().any(|(_, now)| now.primary);
    for (entity, mut monitor) in &mut monitors {
        let name = monitor.name.as_deref().unwrap_or_default().as_bytes();
        let now = current
            .iter()
            .find(|(known, _)| known == name)
            .map(|(_, now)| now);
        if let Some(now) = now {
            monitor.physical_position = [now.x, now.y].map(i32::from).into();
            (monitor.physical_width, monitor.physical_height) =
                (now.width.into(), now.height.into());
        }
        if now.is_some_and(|now| now.primary) {
            commands.entity(entity).try_insert(PrimaryMonitor);
        } else if has_primary {
            commands.entity(entity).try_remove::<PrimaryMonitor>();
        }
    }
}
