//! Where others can open the site that this program runs in.

use crate::gui::prelude::*;

/// The site's folder, with no query. A desktop has none, and neither has a page opened as a file.
#[derive(Resource, Default)]
pub struct SiteAddress(pub Option<String>);
